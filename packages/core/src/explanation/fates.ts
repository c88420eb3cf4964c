// What became of each line in a display. This is worked out afterwards, and only for those who ask.
import type { Analysis } from "../display/analysis.js";
import { gatherEvidence } from "../display/evidence.js";
import type { DisplayPart, OmissionKind } from "../display/parts.js";
import { squeeze } from "../display/roles.js";
import type { ScoreTerms } from "../rank/score.js";
import type { Line } from "../read/line.js";
import { cleanLine } from "../text/clean.js";
import { SpanSet } from "../text/spans.js";
import { reportedLines } from "./reported.js";

export interface LineFate {
  /** Among the lines that were read. */
  readonly number: number;
  /** The line without colour, and with any prefix that rules do not see. */
  readonly printed: string;
  /** How many characters of `printed` are a prefix that the run's lines share, such as a timestamp. */
  readonly prefixLength: number;
  /** `summarised`: the display has its name, place, message or numbers. A blank line is never counted as left out. */
  readonly fate: "shown" | "summarised" | "omitted" | "blank";
  /** It is left out, but another line with the same text is shown. */
  readonly isRepeat?: boolean | undefined;
  /** What an omission counts it as. */
  readonly countedAs?: OmissionKind | undefined;
  /** Its rank among the lines that no rule settled. */
  readonly score?: number | undefined;
  /** What the score is made of. Absent in text that was asked for, which is ranked by position. */
  readonly terms?: ScoreTerms | undefined;
}

type Ranking = Pick<LineFate, "countedAs" | "score" | "terms">;

/** Returns a test of whether a line gave the display its totals, or a heading such as a file or a step. */
function totalsAndHeadings({ assessment }: Analysis, parts: readonly DisplayPart[]): (line: Line) => boolean {
  const inHeadline = new Set(assessment.inHeadline.map(({ pattern }) => pattern.name));
  const files = new Set(
    parts.flatMap((part) => ("places" in part ? part.places.map(({ file }) => file) : [])),
  );
  const steps = new Set(parts.map((part) => (part.kind === "step" ? part.title : "")));
  const outlined = new Set(
    parts.flatMap((part) => (part.kind === "outline" ? part.entries.map(({ from }) => from) : [])),
  );
  return ({ id, text, role, block, step }) => {
    if (block?.kind === "tally") return inHeadline.has(block.pattern) && step?.outcome !== "outdated";
    if (step?.title && step.span.from === id) return steps.has(step.title);
    return outlined.has(id) || (!block && role === "routine" && files.has(text.trim()));
  };
}

function rankingsOf(analysis: Analysis, reports: readonly DisplayPart[]): Map<number, Ranking> {
  const { displayCap } = analysis.limits;
  const evidence = gatherEvidence(analysis, reports, displayCap);
  return new Map(
    evidence.rows.map(({ line, omission: countedAs }, index): [number, Ranking] => {
      const score = evidence.candidates[index]?.score;
      if (!Number.isFinite(score)) return [line.id, { countedAs }];
      return [
        line.id,
        { countedAs, score, terms: analysis.kind === "failure" ? evidence.termsOf(index) : undefined },
      ];
    }),
  );
}

/** A line of a long run that was only counted, and not held. */
function unranked({ role }: Line, isCommon: boolean): Ranking {
  if (role === "unknown") return { countedAs: isCommon ? "similar" : "other" };
  return role === "blank" || role === "reported" || role === "detail" ? {} : { countedAs: role };
}

function describe({ raw, text }: Line, number: number, fate: LineFate["fate"]): LineFate {
  const printed = cleanLine(raw);
  const prefixLength = printed.endsWith(text) ? printed.length - text.length : 0;
  return { number, printed, prefixLength, fate: text.trim() === "" ? "blank" : fate };
}

/** The spans of `parts` are of ids. Without `parts`, the output is shown whole. */
export function fatesOf(
  lines: readonly Line[],
  common: ReadonlySet<Line>,
  analysis: Analysis,
  parts: readonly DisplayPart[] | undefined,
): LineFate[] {
  const { numberOf } = analysis.results;
  if (!parts) return lines.map((line) => describe(line, numberOf(line.id), "shown"));
  const excerpts = new SpanSet(parts.flatMap((part) => (part.kind === "excerpt" ? part.span : [])));
  const reportParts = parts.filter(({ kind }) => ["verdict", "problem", "more", "note"].includes(kind));
  const reported = reportedLines(lines, reportParts);
  const isTotalsOrHeading = totalsAndHeadings(analysis, parts);
  const rankings = rankingsOf(analysis, reportParts);
  const fateOf = (line: Line): LineFate["fate"] => {
    if (excerpts.contains(line.id)) return "shown";
    return reported.get(line) ?? (isTotalsOrHeading(line) ? "summarised" : "omitted");
  };
  const shownTexts = new Set(
    lines.filter((line) => fateOf(line) === "shown").map(({ text }) => squeeze(text)),
  );
  return lines.map((line) => {
    const described = describe(line, numberOf(line.id), fateOf(line));
    const isRepeat = described.fate === "omitted" && shownTexts.has(squeeze(line.text));
    return { ...described, isRepeat, ...(rankings.get(line.id) ?? unranked(line, common.has(line))) };
  });
}
