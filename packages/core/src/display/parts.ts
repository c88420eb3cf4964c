// A display as data. `fit.ts` makes it, and `print.ts` turns it into text.
import type { Frame, Problem, Severity, Span, Verdict } from "../problem.js";

export type OmissionKind =
  "error" | "passed" | "routine" | "frame" | "printed" | "similar" | "otherStep" | "outdated" | "other";

export type Place = Pick<Problem, "name" | "file" | "line">;

/** The first line, and what has changed since the last run. */
export interface VerdictPart {
  readonly kind: "verdict";
  /** Absent where nothing supports a mark. */
  readonly mark: Extract<Verdict, "passed" | "failed" | "problems"> | undefined;
  readonly text: string;
  /** The first error, where `text` does not say what failed. */
  readonly cause?: Place | undefined;
  /** After a failure, the totals of what went well. */
  readonly after?: string | undefined;
  /** The exit status and the signal. */
  readonly status: string | undefined;
  readonly change: string | undefined;
}

/** Problems that one explanation serves. */
export interface ProblemPart
  extends Pick<Problem, "severity" | "message" | "source" | "lines" | "printed" | "span"> {
  readonly kind: "problem";
  /** Its step and its stream. */
  readonly origin: string | undefined;
  readonly places: readonly Place[];
  /** The lines that it was made from: those of each problem in `places`. */
  readonly sources: readonly Span[];
  /** How many times it was printed, at these places and others. */
  readonly count: number;
  /** How many more problems have this cause, and are not among `places`. */
  readonly unnamed: number;
  /** It is past the first 20, and gets one line. */
  readonly isBrief: boolean;
  /** The callers. `undefined` stands for some that were left out. */
  readonly frames: readonly (Frame | undefined)[];
  /** Its lines hold a good deal more than is shown. */
  readonly isAbridged: boolean;
}

/** Problems for whose messages there was no room. */
export interface MoreProblemsPart {
  readonly kind: "more";
  /** Absent where the generic reader, which may not know the tool's word for a warning, took them for errors. */
  readonly severity: Severity | undefined;
  readonly count: number;
  readonly total: number;
  readonly span: Span | undefined;
  readonly codes: readonly (readonly [code: string, count: number])[];
  readonly places: readonly Place[];
  /** The lines of each problem in `places`. */
  readonly sources: readonly Span[];
}

/** A tool's note, or lines of the output in their order. */
export interface TextPart {
  readonly kind: "note" | "excerpt";
  readonly lines: readonly string[];
  readonly span: Span;
}

/** The step that the next excerpts are from. */
export interface StepPart {
  readonly kind: "step";
  readonly title: string;
}

export interface OutlineEntry {
  readonly title: string;
  readonly from: number;
  readonly count: number;
}

export interface OutlinePart {
  readonly kind: "outline";
  readonly entries: readonly OutlineEntry[];
  /** How many smaller entries there was no room for. */
  readonly more: number;
}

/** Lines between two excerpts, or all the routine lines of a run. Those that are blank, or are part of a problem or a note, are not counted. */
export interface OmissionPart {
  readonly kind: "omission";
  readonly span: Span;
  readonly counts: Readonly<Partial<Record<OmissionKind, number>>>;
  /** Opens the gap, so that the tool which reads this format refuses a cut copy. */
  readonly marker?: string | undefined;
}

export type DisplayPart =
  VerdictPart | ProblemPart | MoreProblemsPart | TextPart | StepPart | OutlinePart | OmissionPart;

/** The parts with their lines counted another way. */
export function withSpans(parts: readonly DisplayPart[], convert: (span: Span) => Span): DisplayPart[] {
  const lineOf = (from: number): number => convert({ from, to: from }).from;
  return parts.map((part): DisplayPart => {
    switch (part.kind) {
      case "verdict":
      case "step":
        return part;
      case "outline":
        return { ...part, entries: part.entries.map((entry) => ({ ...entry, from: lineOf(entry.from) })) };
      case "problem":
        return { ...part, span: convert(part.span), sources: part.sources.map(convert) };
      case "more":
        return { ...part, span: part.span && convert(part.span), sources: part.sources.map(convert) };
      default:
        return { ...part, span: convert(part.span) };
    }
  });
}
