import type { DisplayPart } from "./display/parts.js";
import type { Limits } from "./limits.js";
import type { Category } from "./pack.js";
import type { Problem, Verdict } from "./problem.js";

/** A shell line, or a program and its arguments. */
export type Command = string | readonly string[];

/** What a complete run found, kept so that the next run can say what changed. Holds hashes, not text. */
export interface Snapshot {
  readonly patterns: readonly string[];
  /** How many lines of totals it printed. A later run with fewer probably skipped suites, so it is not compared. */
  readonly tallies: number;
  readonly problems: readonly string[];
}

/** What every variant carries. */
export interface Findings {
  /** The text for the agent. */
  readonly display: string;
  /** What `display` was printed from. Absent when it is the output itself. */
  readonly parts?: readonly DisplayPart[] | undefined;
  /** The first line of the condensed display. It is set even when the output is shown whole. */
  readonly headline: string;
  readonly verdict: Verdict;
  readonly problems: readonly Problem[];
  /**
   * False when `display` leaves something out, so the output must be stored. When true, pass on the original bytes:
   * `display` has U+FFFD for any that are not text.
   */
  readonly whole: boolean;
  /** The patterns that recognised the command or its output. */
  readonly patterns: readonly string[];
  /** One line for each pattern that broke and was skipped. */
  readonly notices: readonly string[];
  /** Present when the run completed and passed its checks. */
  readonly snapshot?: Snapshot | undefined;
}

/** A non-zero exit. `output` is the filtered output. */
export interface Failure extends Findings {
  readonly kind: "Failure";
  readonly label: string;
  readonly output: string;
}

/** Exit 0 and small: shown as it is. */
export interface Passthrough extends Findings {
  readonly kind: "Passthrough";
  readonly output: string;
}

/** Exit 0, large, and a pattern gave a summary. */
export interface Success extends Findings {
  readonly kind: "Success";
  readonly label: string;
  readonly summary: string;
}

/** Exit 0, large, no summary: content, or output that no pattern knows. */
export interface Bounded extends Findings {
  readonly kind: "Bounded";
  readonly label: string;
  readonly output: string;
  readonly size: number;
}

/** Exit 0, large, no summary: a listing or search results. */
export interface Large extends Findings {
  readonly kind: "Large";
  readonly label: string;
  readonly output: string;
  readonly size: number;
}

export type Classification = Failure | Passthrough | Success | Bounded | Large;

/** A classification made in bounded memory: the full `output` is wherever the caller stored it. */
export type StreamedClassification =
  Failure | Passthrough | Success | Omit<Bounded, "output"> | Omit<Large, "output">;

/** What is known of a run before it prints anything. */
export interface RunStart {
  readonly command: Command;
  /** Sets the kind of output when the command cannot tell, as for an agent's built-in tool. */
  readonly category?: Category | undefined;
  /** The places of problems are shown relative to this folder. */
  readonly cwd?: string | undefined;
  readonly limits?: Partial<Limits> | undefined;
}

/** What is known of a run once it is over. */
export interface RunEnd {
  /** `null` when it is not known. No verdict is then drawn from it. */
  readonly exitCode: number | null;
  /** The name of the signal that ended it. */
  readonly signal?: string | undefined;
  /** The id under which the output is stored. The display says how to recall it. */
  readonly runId?: string | undefined;
  /** Part of the output was lost before pith saw it, so no totals are worked out. */
  readonly partial?: boolean | undefined;
  /** A few words for the display's last line, such as that the store kept only the two ends. */
  readonly remark?: string | undefined;
  /** The last complete run of the same command in the same folder. */
  readonly previous?: { readonly runId: string; readonly snapshot: Snapshot } | undefined;
}

export interface Run extends RunStart, RunEnd {
  /** stdout and stderr, merged. */
  readonly output: string | Uint8Array;
}

/** What the command line alone says. It holds none of the command's arguments. */
export interface CommandDescription {
  readonly label: string;
  /** The programs whose output it prints, seen through wrappers. */
  readonly programs: readonly string[];
  readonly category: Category | undefined;
  readonly patterns: readonly string[];
}

/** What is known of a run that goes on. */
export interface Progress {
  readonly problems: readonly Problem[];
  /** The number of the line that is being printed. */
  readonly lastLine: number;
}

/** The engine, fed chunk by chunk. */
export interface Condenser {
  readonly description: CommandDescription;
  write(chunk: Uint8Array): void;
  /** The problems found so far. Calling this does not affect the final result. */
  soFar(): Progress;
  finish(end: RunEnd): StreamedClassification;
}
