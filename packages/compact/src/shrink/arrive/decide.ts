// The one rule for which results are condensed, and as what. The hooks, the library and the audit all ask here.
import { type Category, type Command, describeCommand, type Registry, variablesSetBy } from "@pith/core";
import { recallIdOf } from "../../session/marks.js";
import { printsOutput, toolKindOf } from "../../session/tools.js";
import { isProse } from "./prose.js";

interface CommonResult {
  /** The text, or its first part if it is in a file. */
  readonly text: string;
  /** What the model reads if pith does nothing: the output, a cut of it, or a stub that names a file. */
  readonly form: "whole" | "cut" | "stub";
}

interface CommandResult extends CommonResult {
  readonly command: string;
  /** Part of the output was lost before pith saw it. */
  readonly partial?: boolean | undefined;
}

interface OtherResult extends CommonResult {
  readonly tool: string;
  readonly input: Readonly<Record<string, unknown>>;
  /** For a tool that runs a script, the tools that the script called. */
  readonly innerTools?: readonly string[] | undefined;
}

/** How a result is handed to the engine. */
export interface Reading {
  readonly command: Command;
  readonly category?: Category | undefined;
}

/** So much of a result's start tells what kind of text it is. */
export const SAMPLE_SIZE = 64 * 1024;
const LONGEST_ARGUMENT = 200;

/** Nothing when the output is to be left as it is. `excluded` is the user's setting `exclude`. */
export function readingOfCommand(
  { command, text, form, partial }: CommandResult,
  registry: Registry,
  excluded: readonly string[],
): Reading | undefined {
  // pith may be set up both for the user and for the project, and then sees its own display.
  if (recallIdOf(text) || variablesSetBy(command).PITH?.toLowerCase() === "off") return undefined;
  const { programs, category } = describeCommand(command, registry);
  if (isExcluded(programs, ["pith", ...excluded])) return undefined;
  // Agents edit by exact text. With a piece missing, pith's line numbers would not be the file's.
  return category === "content" && (form === "whole" || partial) ? undefined : { command };
}

/** The same, for a tool that is not a shell. */
export function readingOfTool(result: OtherResult, excluded: readonly string[]): Reading | undefined {
  const { tool, innerTools = [], input, text, form } = result;
  const tools = [tool, ...innerTools];
  const kind = toolKindOf(tool);
  if (kind === "shell" || recallIdOf(text) || !tools.every(printsOutput) || isExcluded(tools, excluded))
    return undefined;

  const words = argumentsOf(input);
  // Under these names, the packs outline the hits by file and by folder.
  if (kind === "search") return { command: ["grep", ...words], category: "data" };
  if (kind === "listing") return { command: ["find", ...words], category: "data" };
  const command = [tool, ...words];
  if (!isProse(text.slice(0, SAMPLE_SIZE))) return { command };
  // Any sentence may be the one that was wanted, so a display is better only than a stub.
  return form === "stub" ? { command, category: "content" } : undefined;
}

/** In an excluded name, `*` stands for any characters, and letter case makes no difference. */
function isExcluded(names: readonly string[], excluded: readonly string[]): boolean {
  return excluded.some((entry) => {
    const pieces = entry.split(/\*+/).map((piece) => piece.replace(/[\\^$.+?()[\]{}|]/g, "\\$&"));
    const pattern = new RegExp(`^${pieces.join(".*")}$`, "i");
    return names.some((name) => pattern.test(name));
  });
}

/** As `name=value` words, the form in which the store masks credentials. A long value is left out whole. */
function argumentsOf(input: OtherResult["input"]): string[] {
  return Object.entries(input)
    .filter(([, value]) => typeof value !== "object")
    .map(([name, value]) => `${name}=${value}`)
    .filter((word) => word.length <= LONGEST_ARGUMENT);
}
