// A line's fate, in words.
import type { ExplainedLine, LineFate, OmissionKind, ScoreTerms } from "@pith/core";
import type { Reason } from "./messages.js";

const COUNTED_AS: Readonly<Record<OmissionKind, string>> = {
  error: "an error line",
  passed: "a line of a passing test",
  routine: "a routine line",
  frame: "a frame of a library",
  printed: "a line that a test printed",
  similar: "one of many similar lines",
  otherStep: "a line of a step that did not fail",
  outdated: "a line of an earlier cycle",
  other: "",
};

const TERMS: Readonly<Record<keyof ScoreTerms, readonly [raising: string, lowering: string]>> = {
  signal: ["signs of trouble", "only a warning"],
  role: ["", "a detail of a test or a report"],
  rarity: ["rare", "common"],
  repeats: ["", "repeated"],
  near: ["near trouble", ""],
  position: ["late or near an end", "in another step"],
};
/** A smaller term of a score would round to 0.0. */
const NOTICEABLE = 0.05;

function signed(value: number): string {
  return `${value < 0 ? "−" : "+"}${Math.abs(value).toFixed(1)}`;
}

function describeScore(score: number, terms: ScoreTerms | undefined): string {
  if (!terms)
    return "No rule calls it routine, so it is ranked by its nearness to an end and by how it stands out.";
  const named = (Object.keys(TERMS) as (keyof ScoreTerms)[]).map((key) => ({
    name: TERMS[key][Number(terms[key] < 0)],
    value: terms[key],
  }));
  const context = {
    name: "beside a stronger line",
    value: named.reduce((rest, { value }) => rest - value, score),
  };
  const parts = [...named, context]
    .filter(({ value }) => Math.abs(value) >= NOTICEABLE)
    .map(({ name, value }) => `${name} ${signed(value)}`);
  return `It scores ${signed(score)}${parts.length > 0 ? `: ${parts.join(", ")}` : ""}.`;
}

function describeFate({ fate, countedAs }: LineFate): string {
  if (fate === "blank") return "A blank line, which is not counted as left out.";
  if (fate === "shown") return "Shown.";
  if (fate === "summarised") return "Summarised: the display gives it in its own form.";
  const kind = countedAs && COUNTED_AS[countedAs];
  return kind ? `Left out, as ${kind}.` : "Left out.";
}

function labelOf({ rule, generic, text }: ExplainedLine, { score, countedAs, isRepeat }: LineFate): string {
  if (isRepeat && !rule) return "repeats a shown line";
  if (rule) return `${rule.kind} ${rule.at.split(/[\\/]/).at(-1)}`;
  if (score !== undefined) return `score ${signed(score)}`;
  if (generic) return `${generic.kind} (generic)`;
  return text.trim() !== "" && countedAs === "similar" ? "similar" : "";
}

export function reasonFor(line: ExplainedLine, fate: LineFate): Reason {
  const { rule, generic } = line;
  const sentences = [
    describeFate(fate),
    fate.isRepeat && "Another line with the same text is shown.",
    rule && `A “${rule.kind}” rule of ${rule.pattern} claimed it.`,
    generic && `The generic reader took it for “${generic.kind}”.`,
    fate.score !== undefined && describeScore(fate.score, fate.terms),
  ];
  return { fate: fate.fate, label: labelOf(line, fate), sentence: sentences.filter(Boolean).join(" "), rule };
}
