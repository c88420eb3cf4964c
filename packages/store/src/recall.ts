import type { Span } from "@pith/core";
import { DISPLAY_CAP } from "@pith/core/internal";
import { markUsed } from "./archive.js";
import type { Recalled } from "./excerpt.js";
import { recallGrep } from "./grep.js";
import { looksLikeRunId } from "./ids.js";
import { ALL_LINES, parseSpan, recallRange } from "./range.js";
import { findEntry, getRun, listRuns, type StoredRun } from "./runs.js";
import type { SearchProgress } from "./search/passages.js";
import { search } from "./search/search.js";
import { type Store, StoreError } from "./store.js";

export interface RecallRequest {
  /** Without it, `query` searches the whole project, and all else reads its latest run. */
  readonly id?: string | undefined;
  readonly span?: Span | undefined;
  /** Words for a ranked search. */
  readonly query?: string | undefined;
  /** A regular expression: every line that matches it. */
  readonly grep?: string | undefined;
  readonly ignoreCase?: boolean | undefined;
  /** Lines on each side of a match. */
  readonly context?: number | undefined;
  /** The most bytes to answer with. */
  readonly cap?: number | undefined;
  readonly onProgress?: SearchProgress | undefined;
}

/**
 * Parses the words of `pith recall [ID] [FROM-TO | WORDS…]`. Set `idExpected` when an option rules out a search, so
 * that an unknown first word is reported as a wrong id.
 */
export function parseRecallWords(store: Store, words: readonly string[], idExpected = false): RecallRequest {
  const [first, second, ...others] = words;
  if (first === undefined) return {};
  const spanAlone = second === undefined ? parseSpan(first) : undefined;
  if (spanAlone) return { span: spanAlone };
  const endsInSpan = second !== undefined && others.length === 0 && parseSpan(second) !== undefined;
  if (!(idExpected || endsInSpan || looksLikeRunId(first) || findEntry(store, first))) {
    return { query: words.join(" ") };
  }
  if (second === undefined) return { id: first };
  const span = others.length === 0 ? parseSpan(second, true) : undefined;
  return span ? { id: first, span } : { id: first, query: words.slice(1).join(" ") };
}

/** The run with this id or, without one, the project's latest. */
export function chooseRun(store: Store, id: string | undefined): StoredRun {
  if (id !== undefined) {
    const run = getRun(store, id);
    markUsed(run);
    return run;
  }
  const [latest] = listRuns(store, { kind: "run", limit: 1 });
  if (latest) return latest;
  throw new StoreError("no run is stored for this project: output that is shown whole is not kept");
}

/** Answers with bounded text. Throws a `StoreError` for a request that cannot be served. */
export function recall(store: Store, request: RecallRequest): Recalled {
  const { id, span = ALL_LINES, query, grep, ignoreCase, context, cap = DISPLAY_CAP, onProgress } = request;
  if (query !== undefined) {
    if (grep !== undefined) throw new StoreError("give words or --grep, not both");
    const run = id === undefined ? undefined : chooseRun(store, id);
    return search(store, { query, run, context, cap, onProgress });
  }
  const run = chooseRun(store, id);
  if (grep !== undefined) return recallGrep(run, { pattern: grep, ignoreCase, context, span, cap });
  return recallRange(run, span, cap);
}
