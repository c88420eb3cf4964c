import { cleanLine, maskLines } from "@pith/core/internal";
import { clipAround, type ExcerptLine } from "../excerpt.js";
import { type Line, linesOf, readOutputAt } from "../output.js";
import type { StoredRun } from "../runs.js";
import type { Candidates } from "./candidates.js";
import { type Passage, unlessDeleted } from "./passages.js";
import { scoreLine, type Term, withoutAccents } from "./terms.js";

const MOST_RUNS = 8;
const MOST_PASSAGES = 16;

export interface Hit {
  /** The matching line with its context. */
  readonly lines: readonly ExcerptLine[];
  readonly number: number;
  readonly score: number;
}

export interface RunHits {
  readonly run: StoredRun;
  /** Best first. */
  readonly hits: readonly Hit[];
}

export interface Query {
  readonly text: string;
  readonly terms: readonly Term[];
  readonly context: number;
  /** Mask credentials. A search across runs could otherwise show a secret from a run that was not asked for. */
  readonly isMasked: boolean;
}

function readPassage({ run, offset, length, firstLine }: Passage, isMasked: boolean): Line[] {
  const bytes = readOutputAt(run, offset, length);
  const lines = linesOf({ offset, firstLine, bytes, encoding: run.encoding });
  const texts = lines.map(({ text }) => cleanLine(text));
  return (isMasked ? maskLines(texts) : texts).map((text, index) => ({ number: firstLine + index, text }));
}

function hitsIn(passage: Passage, query: Query): Hit[] {
  const lines = readPassage(passage, query.isMasked);
  const excerpt = ({ number, text }: Line, match: boolean): ExcerptLine => {
    const positions = query.terms.map((term) => term.indexIn(withoutAccents(text)));
    const position = match ? positions.find((at) => at >= 0) : 0;
    return { number, text: clipAround(text, position), match };
  };
  return lines.flatMap(({ number, text }, index) => {
    const score = scoreLine(text, query.terms, query.text);
    if (score === 0) return [];
    const nearby = lines.slice(Math.max(0, index - query.context), index + query.context + 1);
    // Most hits are never shown, so their lines are made on demand.
    return {
      number,
      score,
      get lines() {
        return nearby.map((near) => excerpt(near, near.number === number));
      },
    };
  });
}

/** Reorders the runs of each command so that the newest is first, within the positions that those runs had. */
function newestFirstPerCommand(ranked: readonly StoredRun[]): StoredRun[] {
  const keyOf = (run: StoredRun): string => JSON.stringify(run.command);
  const queues = new Map<string, StoredRun[]>();
  for (const run of ranked.toSorted((a, b) => a.startedAt - b.startedAt)) {
    const queue = queues.get(keyOf(run)) ?? [];
    queues.set(keyOf(run), queue);
    queue.push(run);
  }
  return ranked.map((run) => queues.get(keyOf(run))?.pop() ?? run);
}

/** Reads the best passages again, and puts lines that hold more of the query first. */
export function rankRuns({ passages }: Candidates, query: Query): RunHits[] {
  const ranked = [...passages.keys()];
  const newest = newestFirstPerCommand(ranked).slice(0, MOST_RUNS);
  // The run with the best passage is always read, however many newer runs its command has.
  const best = [...new Set([...newest, ...ranked.slice(0, 1)])];
  const passagesEach = Math.ceil(MOST_PASSAGES / best.length);
  const found = best.map((run) => {
    const chosen = passages.get(run)?.slice(0, passagesEach) ?? [];
    const hits = unlessDeleted(() => chosen.flatMap((passage) => hitsIn(passage, query))) ?? [];
    return { run, hits: hits.sort((a, b) => b.score - a.score) };
  });
  const bestScore = ({ hits }: RunHits): number => hits[0]?.score ?? 0;
  return found.filter((item) => bestScore(item) > 0).sort((a, b) => bestScore(b) - bestScore(a));
}
