import { type Database, rowsOf } from "./database.js";
import { matchExpression, type Strictness, type Term } from "./terms.js";

export const MOST_SEGMENTS = 16;
/** Words that are on more pages than this tell them apart too little to be worth ranking them all. */
const MOST_RANKED = 1000;

export interface SegmentRow {
  readonly offset: number;
  readonly length: number;
  readonly line: number;
}

export interface Candidates {
  /** The best segments of each run, with the best run first. */
  readonly segments: ReadonlyMap<string, readonly SegmentRow[]>;
  readonly strictness: Strictness;
}

// One row for each run, since every row that crosses into JavaScript is slow.
const SEGMENTS_BY_RUN = `
  WITH matches AS MATERIALIZED (
    SELECT run, offset, length, line, bm25(words) AS score
    FROM words CROSS JOIN blocks ON blocks.id = words.rowid
    WHERE words MATCH ?1 AND run IN (SELECT value FROM json_each(?2)) ORDER BY words.rowid DESC LIMIT ${MOST_RANKED}
  ),
  places AS (SELECT *, row_number() OVER (PARTITION BY run ORDER BY score) AS place FROM matches)
  SELECT run, json_group_array(json_object('offset', offset, 'length', length, 'line', line))
  FROM places WHERE place <= ${MOST_SEGMENTS} GROUP BY run ORDER BY min(score)
`;

/** By BM25: segments that hold the words side by side, then those that hold them all. Failing both, any. */
export function findCandidates(
  database: Database,
  terms: readonly Term[],
  runIds: readonly string[],
): Candidates {
  const ids = JSON.stringify(runIds);
  const segments = new Map<string, SegmentRow[]>();
  const add = (wanted: readonly Term[], strictness: Strictness): void => {
    const rows = rowsOf<[string, string]>(database, SEGMENTS_BY_RUN, [
      matchExpression(wanted, strictness),
      ids,
    ]);
    for (const [id, json] of rows) {
      const known = segments.get(id) ?? [];
      const isNew = ({ offset }: SegmentRow): boolean => known.every((segment) => segment.offset !== offset);
      segments.set(id, [...known, ...(JSON.parse(json) as SegmentRow[]).filter(isNew)]);
    }
  };
  if (terms.length > 1) add([terms.flat()], "all");
  add(terms, "all");
  if (segments.size > 0) return { segments, strictness: "all" };
  add(terms, "any");
  return { segments, strictness: "any" };
}
