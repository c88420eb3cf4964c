import { cleanLine, maskLines } from "@pith/core/internal";
import { clipAround, type ExcerptLine } from "../excerpt.js";
import { type Line, linesOf, readOutputAt } from "../output.js";
import { type Entry, type StoredRun, tryReadRun } from "../runs.js";
import { type Candidates, MOST_SEGMENTS, type SegmentRow } from "./candidates.js";
import { lineScorer, type Term } from "./terms.js";

const MOST_RUNS = 8;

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
  /** A search across runs can bring up a secret that its reader never asked to see. */
  readonly isMasked: boolean;
}

function readSegment(run: StoredRun, { offset, length, line }: SegmentRow, isMasked: boolean): Line[] {
  const bytes = readOutputAt(run, offset, length);
  const lines = linesOf({ offset, firstLine: line, bytes, encoding: run.encoding });
  const texts = lines.map(({ text }) => cleanLine(text));
  return (isMasked ? maskLines(texts) : texts).map((text, index) => ({ number: line + index, text }));
}

function hitsIn(run: StoredRun, row: SegmentRow, query: Query): Hit[] {
  const scoreOf = lineScorer(query.terms, query.text);
  const lines = readSegment(run, row, query.isMasked);
  const excerpt = ({ number, text }: Line, match: boolean): ExcerptLine => {
    const positions = query.terms.map(([first]) => text.toLowerCase().indexOf(first ?? ""));
    const position = match ? positions.find((at) => at >= 0) : 0;
    return { number, text: clipAround(text, position), match };
  };
  return lines.flatMap(({ number, text }, index) => {
    const score = scoreOf(text);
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

/** Runs of one command keep their places in the ranking, but take them newest first. */
function newestFirstPerCommand<T>(ranked: readonly T[], runOf: (item: T) => StoredRun): T[] {
  const keyOf = (item: T): string => JSON.stringify(runOf(item).command);
  const queues = new Map<string, T[]>();
  for (const item of ranked.toSorted((a, b) => runOf(a).startedAt - runOf(b).startedAt)) {
    const queue = queues.get(keyOf(item)) ?? [];
    queues.set(keyOf(item), queue);
    queue.push(item);
  }
  return ranked.map((item) => queues.get(keyOf(item))?.pop() ?? item);
}

/** The index ranks segments. This reads the best of them, and puts lines that hold more of the query first. */
export function rankRuns(entries: readonly Entry[], { segments }: Candidates, query: Query): RunHits[] {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const runs = [...segments.keys()].flatMap((id) => {
    const entry = byId.get(id);
    return (entry && tryReadRun(entry)) ?? [];
  });
  const best = newestFirstPerCommand(runs, (run) => run).slice(0, MOST_RUNS);
  const segmentsEach = Math.ceil(MOST_SEGMENTS / best.length);
  const found = best.map((run) => {
    const rows = segments.get(run.id)?.slice(0, segmentsEach) ?? [];
    const hits = rows.flatMap((row) => hitsIn(run, row, query));
    return { run, hits: hits.sort((a, b) => b.score - a.score) };
  });
  const bestScore = ({ hits }: RunHits): number => hits[0]?.score ?? 0;
  return found.filter((item) => bestScore(item) > 0).sort((a, b) => bestScore(b) - bestScore(a));
}
