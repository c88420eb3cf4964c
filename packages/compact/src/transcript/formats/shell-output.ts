import { asObject, asObjects, asString, type Json } from "../../json.js";
import { type ResultPart, resultPart, textPart } from "./format.js";

/** OpenAI's shell tool answers with `{ stdout, stderr, outcome }` for each command. */
export function isShellOutput(value: unknown): boolean {
  return Array.isArray(value) && value.length > 0 && value.every((run) => "outcome" in asObject(run));
}

export function shellResultPart(block: Json, id: unknown, output: unknown): ResultPart {
  const runs = asObjects(output);
  const text = runs.flatMap(({ stdout, stderr }) => [asString(stdout), asString(stderr)]).filter(Boolean);
  const outcomes = runs.map(({ outcome }) => asObject(outcome));
  const codes = outcomes.map((outcome) => Number(outcome.exit_code ?? outcome.exitCode ?? 0));
  const isTimedOut = outcomes.some(({ type }) => type === "timeout");
  const exitCode = codes.find((code) => code !== 0) ?? (isTimedOut ? undefined : 0);
  return { ...resultPart(block, id, [textPart({ text: text.join("\n") })], exitCode !== 0), exitCode };
}

/** Every command keeps its outcome, and the first one carries the text. */
export function withShellText(output: unknown, text: string): Json[] {
  return asObjects(output).map((run, at) => ({ ...run, stdout: at === 0 ? text : "", stderr: "" }));
}
