// What the page and its worker say to each other.
import type { DisplayPart, ExplainedPattern, LineFate, RuleReference, Span } from "@pith/core";
import type { PackInUse, TextRun } from "../data.js";

export interface Question {
  readonly run: TextRun;
  /** The display that the agent was given. */
  readonly given: string | undefined;
  readonly packs: readonly PackInUse[];
  /** The pack whose rules' claims are counted. */
  readonly edited: string;
}

/** What became of a line, and why. Many lines share one `Reason`. */
export interface Reason {
  readonly fate: LineFate["fate"];
  /** A word or two, for the column beside the line. */
  readonly label: string;
  readonly sentence: string;
  readonly rule: RuleReference | undefined;
}

export interface PrintedPart {
  readonly kind: DisplayPart["kind"] | "footer" | "whole";
  readonly text: string;
  readonly span?: Span | undefined;
}

/** Each field of the lines is one array, which reaches the page far faster than an object for each line would. */
export interface Answer {
  readonly text: string;
  readonly numbers: Uint32Array;
  /** For each line, how many of its characters are a prefix that lines share. */
  readonly prefixLengths: Uint32Array;
  /** For each line, an index into `reasons`. */
  readonly reasonIndexes: Uint32Array;
  readonly reasons: readonly Reason[];
  readonly parts: readonly PrintedPart[];
  /** The display that the agent was given, if it differs from `parts`. */
  readonly otherDisplay: string | undefined;
  /** The lines of the first problem or, if there is none, the line that says most about the failure. */
  readonly firstProblem: Span | undefined;
  readonly whyWhole: string | undefined;
  /** Some lines stand for the records of a document. */
  readonly hasRecords: boolean;
  readonly tokens: { readonly output: number; readonly display: number };
  readonly patterns: readonly ExplainedPattern[];
  /** By each rule's `file:line`. */
  readonly claims: ReadonlyMap<string, number>;
  readonly notices: readonly string[];
}
