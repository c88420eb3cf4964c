// What a run is found to hold: its verdict, and its problems with their places.

/**
 * - `passed`: exit 0, the tool's own summary, and no error found.
 * - `failed`: a non-zero exit.
 * - `answered`: a non-zero exit that the tool uses as an answer, such as "no match".
 * - `problems`: exit 0, but errors were printed.
 * - `unknown`: nothing in the output supports a claim.
 */
export type Verdict = "passed" | "failed" | "answered" | "problems" | "unknown";

export type Severity = "error" | "warning";

/** Line numbers of the output, from 1, both ends included. */
export interface Span {
  readonly from: number;
  readonly to: number;
  /** Inside a JSON document, which the lines span: the part of it, for `pith recall --path`. */
  readonly path?: string;
}

export interface Frame {
  readonly file: string;
  readonly line?: number | undefined;
  readonly function?: string | undefined;
}

/** One failing test, diagnostic or crash, whatever tool printed it. */
export interface Problem {
  readonly severity: Severity;
  /** The test or task that failed. */
  readonly name?: string | undefined;
  /** The lint rule or error code. */
  readonly code?: string | undefined;
  readonly file?: string | undefined;
  readonly line?: number | undefined;
  readonly column?: number | undefined;
  readonly message: string;
  /** Facts of this problem alone, such as expected and actual values. */
  readonly lines: readonly string[];
  /** Source lines and advice, which problems of one cause can share. */
  readonly source: readonly string[];
  /** What the test printed. */
  readonly printed: readonly string[];
  /** The user's own stack frames, innermost first. */
  readonly frames: readonly Frame[];
  /** The package or service whose prefix the lines carried. */
  readonly stream?: string | undefined;
  /** The step or the package, where a run has several with problems. */
  readonly step?: string | undefined;
  readonly span: Span;
  /** Other lines that tell of it, such as what its test printed earlier or its line in a closing list. At most 20. */
  readonly mentions?: readonly Span[] | undefined;
  /** How many times it was printed. */
  readonly count: number;
  /** The pattern that read it. */
  readonly pattern: string;
}
