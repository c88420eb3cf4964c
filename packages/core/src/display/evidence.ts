// Turns the lines that no problem or note shows into rows, and ranks them for what the command was run for.
import { isLineOfText } from "../input/records/flatten.js";
import type { RecordRow } from "../input/records/row.js";
import { type Scores, type ScoreTerms, scoreLines } from "../rank/score.js";
import type { Candidate } from "../rank/select.js";
import { strongestLines } from "../rank/strongest.js";
import { HEAD_SHARE, REPETITIVE_SHARE, STRONG_SCORE, WEIGHTS } from "../rank/weights.js";
import { type Line, opensError } from "../read/line.js";
import { cleanLine } from "../text/clean.js";
import { clip } from "../text/size.js";
import { isNamed } from "../verdict/trust.js";
import { type Analysis, areWarningsWanted } from "./analysis.js";
import type { ExcerptOptions, Row } from "./excerpts.js";
import type { DisplayPart, OmissionKind } from "./parts.js";
import { asText, quotedBy, saidBy, withFinalRoles } from "./roles.js";
import { parseJsonLine } from "./tables.js";

/** After a failure, a line is cut to this, unless the run has too few lines to fill the budget. */
const LINE_WIDTH = 1200;
/** The share of the room that one long line may take. The rest is a margin for multi-byte characters. */
const LONG_LINE_SHARE = 0.85;
/** Added to each line's size, since even a short line costs a few tokens. */
const LINE_OVERHEAD = 8;
const FEW_ODD_LINES = 30;

export interface Evidence extends Pick<Scores, "termsOf"> {
  readonly rows: readonly Row[];
  readonly candidates: readonly Candidate[];
  /** Nearly every line is one of many like it. */
  readonly isRepetitive: boolean;
  /** Indexes of the rows to show whatever their score: a failure's strongest lines, or else the few odd ones. */
  readonly strongest: readonly number[];
  readonly options: ExcerptOptions;
}

function omissionOf(kind: string, { step }: Line, hasFailedStep: boolean): OmissionKind | undefined {
  if (kind === "blank") return undefined;
  if (step?.outcome === "outdated") return "outdated";
  if (hasFailedStep && step?.outcome !== "failed") return "otherStep";
  if (kind === "reported") return undefined;
  return kind === "unknown" || kind === "detail" ? "other" : (kind as OmissionKind);
}

/** 1 at either end of the text, and less the further in a line stands. */
function nearnessToEnds(rows: readonly Row[]): number[] {
  const total = rows.reduce((sum, { text }) => sum + text.length + 1, 0);
  let before = 0;
  return rows.map(({ text }) => {
    const after = total - before - text.length;
    const distance = Math.min(before / HEAD_SHARE, after / (1 - HEAD_SHARE));
    before += text.length + 1;
    return 1 - distance / total;
  });
}

/** The width that long lines are cut to. Unless the run failed, they are cut only to leave room for other lines. */
function widthOf({ kind, limits, size }: Analysis, lines: readonly Line[], room: number): number {
  if (kind === "failure")
    return Math.floor(Math.min(room / 2, Math.max(LINE_WIDTH, limits.dataBudget / 2 / lines.length)));
  if (size <= limits.displayCap) return size;
  const lengths = lines.map(({ raw }) => raw.length + 1).sort((a, b) => b - a);
  const others = lengths.slice(1).reduce((sum, length) => sum + length, 0);
  return Math.floor(Math.max(room / 4, room * LONG_LINE_SHARE - others));
}

/** `shown` is what the display has already. */
export function gatherEvidence(analysis: Analysis, shown: readonly DisplayPart[], room: number): Evidence {
  const { commandInfo, results, assessment, kind } = analysis;
  const isText = kind === "text" || kind === "records";
  const isFailure = kind === "failure";
  const hasFailedStep = isFailure && results.hasFailedStep;
  const lines = isText ? asText(analysis, shown) : withFinalRoles(analysis, shown);
  const isNoiseDoubted = isFailure && !assessment.isExplained;
  const { scores, isRepetition, termsOf } = scoreLines(lines, {
    hasFailedStep,
    isNoiseDoubted,
    areWarningsWanted: areWarningsWanted(analysis),
  });

  const width = widthOf(analysis, lines, room);
  const textOf = ({ raw, text }: Line): string => {
    if (isFailure || (!isText && results.hasSteps)) return text;
    return commandInfo.category === "content" ? raw : cleanLine(raw);
  };
  const texts = lines.map((line) => clip(textOf(line), width));
  const hasPaths = analysis.documents?.hasPaths === true;
  const areLinesExact = isFailure || analysis.fits || (commandInfo.printsFiles && !hasPaths);
  // A line that had to be cut is no row, since a table would print all of its cells.
  const recordOf = ({ row, raw }: Line, text: string): RecordRow | undefined =>
    row && raw.length <= width ? row : parseJsonLine(text);
  const isReport = analysis.documents?.isReport === true;
  const rows = lines.map((line, index): Row => {
    const unknownKind = opensError(line)
      ? "error"
      : isRepetition[index] && !analysis.fits
        ? "similar"
        : "unknown";
    return {
      line,
      text: texts[index] as string,
      record: areLinesExact ? undefined : recordOf(line, texts[index] as string),
      mayBeShown:
        line.role !== "reported" && !(isReport && (line.role === "routine" || line.role === "passed")),
      omission: omissionOf(line.role === "unknown" ? unknownKind : line.role, line, hasFailedStep),
    };
  });

  const isRepetitive =
    isRepetition.filter(Boolean).length > scores.filter(Number.isFinite).length * REPETITIVE_SHARE;
  let ranks = scores;
  if (kind === "records") ranks = ranksOfRecords(rows, scores, isRepetition);
  else if (!isFailure)
    ranks = ranksOfWantedText(analysis, rows, scores, isRepetitive ? isRepetition : undefined);
  const candidates = rows.map(({ line, text, mayBeShown }, index): Candidate => {
    const length = line.role === "blank" ? 1 : text.length + LINE_OVERHEAD;
    const size = mayBeShown ? length : Number.POSITIVE_INFINITY;
    return { score: ranks[index] as number, size, isAfterGap: line.skipped !== undefined };
  });
  const options: ExcerptOptions = {
    lastId: results.lastId,
    isExact: isText,
    isDense: commandInfo.category === "data" && !analysis.fits,
    isNamed: (step) => results.hasSeveralSteps || (hasFailedStep && step.outcome !== "failed"),
    marker: isFailure ? undefined : results.active.find(({ pattern }) => pattern.marker)?.pattern.marker,
    omissionOfSkipped: (role, line) =>
      omissionOf(isText && role !== "similar" && role !== "error" ? "unknown" : role, line, hasFailedStep),
  };
  // In a JSON or XML report, only unclaimed lines came from the tool. pith wrote the others from its records.
  const isPrinted = (index: number): boolean => !isReport || rows[index]?.line.role === "unknown";
  const strongest = isFailure
    ? strongestUnsaid(analysis, shown).filter(isPrinted)
    : oddOnes(analysis, scores, termsOf);
  return { rows, candidates, isRepetitive, strongest, options, termsOf };
}

/**
 * The lines that are unlike the rest, if there are few. They are forced in, as a short one would lose to the gap cost.
 */
function oddOnes({ kind }: Analysis, scores: readonly number[], termsOf: Scores["termsOf"]): number[] {
  const ifFew = (isOdd: (terms: ScoreTerms) => boolean): number[] => {
    const odd = scores.flatMap((score, index) =>
      Number.isFinite(score) && isOdd(termsOf(index)) ? index : [],
    );
    return odd.length <= FEW_ODD_LINES ? odd : [];
  };
  const rare = ifFew(({ rarity }) => rarity >= WEIGHTS.odd);
  // Records all look alike, so one with a word of trouble is odd too.
  return kind === "records" ? [...rare, ...ifFew(({ signal }) => signal >= WEIGHTS.trouble)] : rare;
}

/**
 * The run's strongest lines, except those that the display already covers. They are ranked without the packs, so that a
 * pack's mistake cannot hide the cause of a failure.
 */
function strongestUnsaid(analysis: Analysis, shown: readonly DisplayPart[]): number[] {
  const { commandInfo, assessment, results, size, limits } = analysis;
  const { lines, hasSteps } = results;
  // Trust the pack's summary of a line only if one tool ran. A script or a CI job may have run others too.
  const isOneTool = !hasSteps && assessment.tools.some((report) => isNamed(commandInfo, report));
  const isSaid = isOneTool || size <= limits.smallThreshold ? saidBy(analysis, shown) : quotedBy(shown);
  const current = lines.filter(({ step }) => step?.outcome !== "outdated");
  const strongest = strongestLines(current);
  return lines.flatMap((line, index) => (strongest.has(line) && !isSaid(line) ? index : []));
}

/** Ranks text that the agent asked for: lines that stand out come first, then the others by nearness to either end. */
function ranksOfWantedText(
  { assessment }: Analysis,
  rows: readonly Row[],
  scores: readonly number[],
  isRepetition: readonly boolean[] | undefined,
): number[] {
  const nearness = nearnessToEnds(rows);
  return rows.map(({ line }, index) => {
    const score = scores[index] as number;
    const position = WEIGHTS.textEnd * (nearness[index] as number);
    if (!Number.isFinite(score)) return score;
    if (line.role === "detail" && line.block?.problem)
      return score >= STRONG_SCORE ? position : Number.NEGATIVE_INFINITY;
    const standsOut = isRepetition ? !isRepetition[index] : !assessment.isPlainText && score >= STRONG_SCORE;
    return standsOut ? WEIGHTS.textEnd + Math.max(score, position / WEIGHTS.textEnd) : position;
  });
}

/** Ranks a document's rows: records that stand out, then records near either end, then lines of long strings. */
function ranksOfRecords(
  rows: readonly Row[],
  scores: readonly number[],
  isRepetition: readonly boolean[],
): number[] {
  const hasRepetition = isRepetition.filter(Boolean).length > rows.filter(({ record }) => record).length / 2;
  return nearnessToEnds(rows).map((nearness, index) => {
    const score = scores[index] as number;
    const isLongString = isLineOfText(rows[index]?.text ?? "");
    const standsOut = isLongString || !hasRepetition ? score >= STRONG_SCORE : !isRepetition[index];
    const position = standsOut ? WEIGHTS.textEnd + Math.max(score, nearness) : WEIGHTS.textEnd * nearness;
    return position + (standsOut || !isLongString ? WEIGHTS.record : 0);
  });
}
