import type { RecordRow } from "../input/records/row.js";
import type { Step } from "../input/steps.js";
import type { Line } from "../read/line.js";
import { counted } from "../text/size.js";
import type { DisplayPart, OmissionKind, OmissionPart } from "./parts.js";
import { type Table, tablesOf } from "./tables.js";

const ROWS_WORTH_A_HEADING = 3;
/**
 * A row's shared start: the file in `a.js:12:…` or `a.js-12-…` (but not the year of a date), or else a path's folder.
 */
const ROW_START = /^(?:[A-Za-z]:\\)?[^\s:]{2,300}?(?<![\d/\\])(?=:|-\d+-)|^\S{1,300}[/\\](?=[^/\\]+$)/;
/** Gaps with only these kinds of line get no marker of their own. They are added up in one marker at the end. */
const ROUTINE_KINDS: readonly string[] = ["passed", "routine", "frame"] satisfies OmissionKind[];

/** A line of the output, as a display would have it. */
export interface Row {
  readonly line: Line;
  readonly text: string;
  readonly record: RecordRow | undefined;
  /** False if a problem or a note already covers the line, or if pith wrote it from a report's records. */
  readonly mayBeShown: boolean;
  /** How the line is counted if it is omitted. Absent if it is blank, or a problem or a note covers it. */
  readonly omission: OmissionKind | undefined;
}

export interface ExcerptOptions {
  readonly lastId: number;
  /** Blank lines are part of the text. */
  readonly isExact: boolean;
  /** Print a path that several rows start with once, as a heading above them. */
  readonly isDense: boolean;
  /** Whether an excerpt from this step needs a `[step: …]` heading. */
  isNamed(step: Step): boolean;
  readonly marker: string | undefined;
  /** How to count lines of this kind that the reader discarded just before `next`. */
  omissionOfSkipped(kind: string, next: Line): OmissionKind | undefined;
}

function densely(texts: readonly string[]): string[] {
  const starts = texts.map((text) => ROW_START.exec(text)?.[0]);
  const lines: string[] = [];
  for (let from = 0, to = 1; from < texts.length; from = to++) {
    const start = starts[from];
    while (start && (starts[to] === start || (texts[to] === "--" && starts[to + 1] === start))) to += 1;
    const rows = texts.slice(from, to);
    if (!start || rows.length < ROWS_WORTH_A_HEADING) lines.push(...rows);
    else
      lines.push(
        `${start} (${counted(rows.length, "row")})`,
        ...rows.map((row) => ` ${row.replace(start, "")}`),
      );
  }
  return lines;
}

function merge(one: OmissionPart | undefined, other: OmissionPart): OmissionPart {
  if (!one) return other;
  const counts = { ...one.counts };
  for (const kind of Object.keys(other.counts) as OmissionKind[])
    counts[kind] = (counts[kind] ?? 0) + (other.counts[kind] ?? 0);
  return { kind: "omission", span: { from: one.span.from, to: other.span.to }, counts };
}

/** The chosen rows in their order, with every gap between them named. */
export function excerptParts(
  rows: readonly Row[],
  chosen: Uint8Array,
  options: ExcerptOptions,
): DisplayPart[] {
  const { lastId, isExact, marker } = options;
  const parts: DisplayPart[] = [];
  let excerpt: Row[] = [];
  let lastShown = 0;
  let step: Step | undefined;
  let routine: OmissionPart | undefined;

  const tables = tablesOf(rows.flatMap(({ record }, index) => (chosen[index] && record) || []));
  let latestTable: Table | undefined;

  const textsOf = ({ text, record }: Row): string[] => {
    const table = record && tables.get(record.list);
    if (!table) return [text];
    const heading = table === latestTable ? [] : table.heading;
    latestTable = table;
    return [...heading, table.row(record)];
  };
  const endExcerpt = (): void => {
    const texts = excerpt.filter(({ line }) => isExact || line.role !== "blank").flatMap(textsOf);
    const span = { from: excerpt[0]?.line.id ?? 0, to: excerpt.at(-1)?.line.id ?? 0 };
    if (texts.length > 0)
      parts.push({
        kind: "excerpt",
        lines: options.isDense && tables.size === 0 ? densely(texts) : texts,
        span,
      });
    lastShown = Math.max(lastShown, span.to);
    excerpt = [];
  };
  const omit = (gap: readonly Row[], next: Row | undefined): void => {
    const isBetweenExcerpts = excerpt.length > 0 && next !== undefined;
    endExcerpt();
    const counts: Partial<Record<OmissionKind, number>> = {};
    const count = (kind: OmissionKind | undefined, lines: number): void => {
      if (kind) counts[kind] = (counts[kind] ?? 0) + lines;
    };
    for (const { omission } of gap) count(omission, 1);
    for (const { line } of next ? [...gap, next] : gap) {
      for (const [kind, lines] of line.skipped ?? []) count(options.omissionOfSkipped(kind, line), lines);
    }
    const to = Math.max(1, lastShown, next ? next.line.id - 1 : lastId);
    const span = { from: Math.min(lastShown + 1, to), to };
    const kinds = Object.keys(counts);
    const omission: OmissionPart = { kind: "omission", span, counts, marker };
    if (kinds.length > 0 && (isExact || kinds.some((kind) => !ROUTINE_KINDS.includes(kind)))) {
      parts.push(omission);
      return;
    }
    if (kinds.length > 0) routine = merge(routine, omission);
    if (isBetweenExcerpts) parts.push({ kind: "omission", span, counts: {} });
  };

  let gapStart = 0;
  for (let index = 0; index <= rows.length; index += 1) {
    const row = rows[index];
    if (row && !chosen[index]) continue;
    const gap = rows.slice(gapStart, index);
    if (gap.length > 0 || row?.line.skipped) omit(gap, row);
    gapStart = index + 1;
    if (!row) break;
    const title =
      row.line.step && row.line.step !== step && options.isNamed(row.line.step)
        ? row.line.step.title
        : undefined;
    step = row.line.step;
    if (title !== undefined && row.line.id !== step?.span.from) {
      endExcerpt();
      parts.push({ kind: "step", title });
    }
    excerpt.push(row);
  }
  endExcerpt();
  return routine ? [...parts, routine] : parts;
}
