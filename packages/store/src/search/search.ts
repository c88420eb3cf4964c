import { describeRun } from "../describe.js";
import {
  ByteBudget,
  type Excerpt,
  type ExcerptLine,
  joinLines,
  numbered,
  type Recalled,
} from "../excerpt.js";
import { currentEntriesOf, type StoredRun } from "../runs.js";
import { type Store, StoreError } from "../store.js";
import { type Candidates, findCandidates } from "./candidates.js";
import { passagesOf, type SearchProgress } from "./passages.js";
import { type Query, type RunHits, rankRuns } from "./ranking.js";
import { parseQuery } from "./terms.js";

const HITS_IN_ALL = 12;
const HITS_IN_EACH = 3;
const RUNS_SHOWN = 6;
const LONGEST_ECHO = 60;

export interface SearchRequest {
  readonly query: string;
  /** Search this run alone. */
  readonly run?: StoredRun | undefined;
  readonly context?: number | undefined;
  readonly cap: number;
  readonly onProgress?: SearchProgress | undefined;
}

/** Takes the best hits that fit, and merges those that overlap. */
function excerptOf({ run, hits }: RunHits, most: number, budget: ByteBudget): Excerpt | undefined {
  if (!budget.take(describeRun(run), "")) return undefined;
  const lines = new Map<number, ExcerptLine>();
  const bestScore = hits[0]?.score ?? 0;
  for (const hit of hits.filter(({ score }) => score > bestScore / 2).slice(0, most)) {
    const fresh = hit.lines.filter((line) => line.match || !lines.has(line.number));
    const choices = [fresh, fresh.filter((line) => line.match)];
    const fitting = choices.find((choice) => budget.take(...choice.map(numbered)));
    for (const line of fitting ?? []) lines.set(line.number, line);
  }
  return lines.size > 0 ? { run, lines: [...lines.values()].sort((a, b) => a.number - b.number) } : undefined;
}

function nothingFound({ query, run }: SearchRequest, searched: number): Recalled {
  const words = JSON.stringify(query.length > LONGEST_ECHO ? `${query.slice(0, LONGEST_ECHO)}…` : query);
  const place = run ? describeRun(run) : `this project's runs (${searched} stored)`;
  return { text: `Nothing matches ${words} in ${place}.\n`, excerpts: [] };
}

function formatResults(
  ranked: readonly RunHits[],
  candidates: Candidates,
  query: Query,
  cap: number,
): Recalled {
  const budget = new ByteBudget(cap);
  const shown = ranked.slice(0, RUNS_SHOWN);
  const each = Math.max(HITS_IN_EACH, Math.floor(HITS_IN_ALL / shown.length));
  const excerpts = shown.flatMap((found) => excerptOf(found, each, budget) ?? []);
  const others = candidates.passages.size > RUNS_SHOWN ? "; other runs match too" : "";
  const id = excerpts.length === 1 ? excerpts[0]?.run.id : "ID";
  const text = joinLines([
    !candidates.holdAllWords && query.terms.length > 1 && "No passage holds all the words. The nearest:",
    ...excerpts.flatMap(({ run, lines }) => [describeRun(run), ...lines.map(numbered), ""]),
    `[best matches${others}. Read on: pith recall ${id} [FROM-TO | WORDS | --grep RE]]`,
  ]);
  return { text, excerpts };
}

/** Ranked search over the project's runs and archives, or over one of them. */
export function search(store: Store, request: SearchRequest): Recalled {
  const { run, context = 2, cap } = request;
  const query: Query = { text: request.query, terms: parseQuery(request.query), context, isMasked: !run };
  if (query.terms.length === 0) {
    throw new StoreError("search needs a letter or a digit; to find punctuation, use --grep");
  }
  const entries = run ? [run] : currentEntriesOf(store, [store.project.key]);
  const candidates = findCandidates(passagesOf(entries, request.onProgress), query.terms);
  const ranked = rankRuns(candidates, query);
  return ranked.length > 0
    ? formatResults(ranked, candidates, query, cap)
    : nothingFound(request, entries.length);
}
