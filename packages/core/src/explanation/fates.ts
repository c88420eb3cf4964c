// What became of each line in a display. This is worked out afterwards, and only for those who ask.
import { type Analysis, areWarningsWanted } from "../display/analysis.js";
import { gatherEvidence } from "../display/evidence.js";
import type { DisplayPart, OmissionKind, Place } from "../display/parts.js";
import { printDisplay } from "../display/print.js";
import { COMPARED_WIDTH, lastWordOf, squeeze } from "../display/roles.js";
import type { ScoreTerms } from "../evidence/score.js";
import type { Line } from "../lines/line.js";
import { cleanLine } from "../text/clean.js";
import { SpanSet } from "../text/spans.js";

export interface LineFate {
  /** Among the lines that were read. */
  readonly number: number;
  /** The line without colour, and with any prefix that rules do not see. */
  readonly printed: string;
  /** `summarised`: the display has its name, place or numbers, in other words. */
  readonly fate: "shown" | "summarised" | "omitted";
  /** What an omission counts it as. */
  readonly countedAs?: OmissionKind | undefined;
  /** Its rank among the lines that no rule settled. */
  readonly score?: number | undefined;
  /** What the score is made of. Absent in text that was asked for, which is ranked by position. */
  readonly terms?: ScoreTerms | undefined;
}

/** Fewer words than this could all be in a display by chance. */
const TELLING_WORDS = 4;

type Ranking = Pick<LineFate, "countedAs" | "score" | "terms">;

function keyOf(place: Place): string {
  return lastWordOf(place) ?? `${place.file}:${place.line}`;
}

function wordsOf(text: string): string[] {
  return text.match(/[\p{L}\p{N}_]+/gu) ?? [];
}

/** Tells whether the verdict, a problem or a note stands for a line. */
class Reports {
  readonly #text: string;
  readonly #words: ReadonlySet<string>;
  readonly #files: ReadonlySet<string | undefined>;
  readonly #inFull: SpanSet;
  readonly #places: ReadonlySet<string>;
  readonly #lineNumbers: ReadonlySet<number | undefined>;
  readonly #inHeadline: readonly string[];

  constructor({ assessment }: Analysis, parts: readonly DisplayPart[]) {
    const places = parts.flatMap((part) => ("places" in part ? part.places : []));
    const frames = parts.flatMap((part) => (part.kind === "problem" ? part.frames : []));
    const inFull = parts.flatMap((part) =>
      part.kind === "problem" || part.kind === "note" ? part.span : [],
    );
    this.#text = ` ${squeeze(printDisplay(parts))} `;
    this.#words = new Set(wordsOf(this.#text));
    this.#files = new Set(places.map(({ file }) => file));
    this.#inFull = new SpanSet(inFull);
    this.#places = new Set(places.map(keyOf));
    this.#lineNumbers = new Set([...places, ...frames].map((place) => place?.line));
    this.#inHeadline = assessment.inHeadline.map(({ pattern }) => pattern.name);
  }

  fateOf({ number, text, body, role, genericRole, block }: Line): LineFate["fate"] {
    if (block?.kind === "tally") return this.#inHeadline.includes(block.pattern) ? "summarised" : "omitted";
    // A scope's header gave its problems their file.
    if (!block && this.#files.has(text.trim())) return "summarised";
    const isInFull = this.#inFull.contains(Math.floor(number));
    const isNamed = block?.problem !== undefined && this.#places.has(keyOf(block.problem));
    const use = genericRole ?? role;
    if (!(isInFull || isNamed) || use === "blank" || use === "frame") return "omitted";
    if (this.#holds(text)) return isInFull ? "shown" : "summarised";
    if (block?.problem && number === block.from) return "summarised";
    if (use === "routine" || use === "passed") return "omitted";
    // A `find` leaves a line no body but its message.
    const gaveFields = use === "reported" && (body === "" || this.#hasShownPlace(text));
    return gaveFields || this.#holdsWordsOf(body) ? "summarised" : "omitted";
  }

  #holdsWordsOf(text: string): boolean {
    const words = wordsOf(text);
    return (
      this.#holds(text) || (words.length >= TELLING_WORDS && words.every((word) => this.#words.has(word)))
    );
  }

  #holds(text: string): boolean {
    return this.#text.includes(` ${squeeze(text)} `.slice(0, COMPARED_WIDTH));
  }

  #hasShownPlace(text: string): boolean {
    return (text.match(/(?<=[:(]|line )\d+/g) ?? []).some((digits) => this.#lineNumbers.has(Number(digits)));
  }
}

function rankingsOf(analysis: Analysis, reports: readonly DisplayPart[]): Map<number, Ranking> {
  const { displayCap } = analysis.limits;
  const evidence = gatherEvidence(analysis, reports, displayCap, areWarningsWanted(analysis));
  return new Map(
    evidence.rows.map(({ line, omission: countedAs }, index): [number, Ranking] => {
      const score = evidence.candidates[index]?.score;
      if (!Number.isFinite(score)) return [line.number, { countedAs }];
      return [
        line.number,
        { countedAs, score, terms: evidence.isFailure ? evidence.termsOf(index) : undefined },
      ];
    }),
  );
}

/** A line of a long run that was only counted, and not held. */
function unranked({ role, isCommon }: Line): Ranking {
  if (role === "unknown") return { countedAs: isCommon ? "similar" : "other" };
  return role === "blank" || role === "reported" || role === "detail" ? {} : { countedAs: role };
}

/** Without `parts`, the output is shown whole. */
export function fatesOf(
  lines: readonly Line[],
  analysis: Analysis,
  parts: readonly DisplayPart[] | undefined,
): LineFate[] {
  if (!parts)
    return lines.map(({ number, raw }) => ({
      number: Math.floor(number),
      printed: cleanLine(raw),
      fate: "shown",
    }));
  const excerpts = new SpanSet(parts.flatMap((part) => (part.kind === "excerpt" ? part.span : [])));
  const reportParts = parts.filter(({ kind }) => ["verdict", "problem", "more", "note"].includes(kind));
  const reports = new Reports(analysis, reportParts);
  const rankings = rankingsOf(analysis, reportParts);
  return lines.map((line) => ({
    number: Math.floor(line.number),
    printed: cleanLine(line.raw),
    fate: excerpts.contains(Math.floor(line.number)) ? "shown" : reports.fateOf(line),
    ...(rankings.get(line.number) ?? unranked(line)),
  }));
}
