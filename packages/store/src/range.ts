import type { Span } from "@pith/core";
import { cleanLine } from "@pith/core/internal";
import { characterBoundary } from "./bytes.js";
import { describeRun } from "./describe.js";
import { ByteBudget, type ExcerptLine, joinLines, type Recalled } from "./excerpt.js";
import { nextLineEnd } from "./line-ends.js";
import { type Line, lastLineOf, linesOf, segmentsOf } from "./output.js";
import type { StoredRun } from "./runs.js";
import { StoreError } from "./store.js";
import { gapMarker } from "./writer.js";

export const ALL_LINES: Span = { from: 1, to: Number.POSITIVE_INFINITY };

/** Reads `41-53`, `41-` and `41-41`, also as a display writes them: `[L41-53]`, `L41`. */
export function parseSpan(word: string, bareNumber = false): Span | undefined {
  const [, label, from, dash, to] = /^\[?(L)?(\d+)(?:(-)L?(\d*))?\]?$/.exec(word) ?? [];
  if (from === undefined || !(label || dash || bareNumber)) return undefined;
  if (!dash) return { from: Number(from), to: Number(from) };
  return { from: Number(from), to: to ? Number(to) : Number.POSITIVE_INFINITY };
}

export function checkSpan({ from, to }: Span): void {
  if (from < 1) throw new StoreError("lines are numbered from 1");
  if (to < from) throw new StoreError(`the range ${from}-${to} ends before it starts`);
}

function pastTheEnd(run: StoredRun, span: Span, total: number): StoreError {
  if (span.from > total)
    return new StoreError(`${run.id} has ${total} lines, so there is no line ${span.from}`);
  return new StoreError(`those lines of ${run.id} were not stored: the run outgrew retention.maxRunBytes`);
}

/** The exact bytes of these lines. */
export function* rawLines(run: StoredRun, span: Span): Generator<Buffer> {
  checkSpan(span);
  let total = 0;
  let found = false;
  for (const segment of segmentsOf(run)) {
    if (found && segment.offset === run.gap?.offset) yield Buffer.from(`\n${gapMarker(run.gap)}\n`);
    total = lastLineOf(segment);
    if (segment.firstLine > span.to) break;
    if (total < span.from) continue;
    const startOf = (line: number): number => {
      let at = 0;
      for (let skip = line - segment.firstLine; skip > 0; skip--)
        at = nextLineEnd(segment.bytes, at, segment.encoding);
      return at;
    };
    found = true;
    yield segment.bytes.subarray(startOf(span.from), total > span.to ? startOf(span.to + 1) : undefined);
  }
  if (!found) throw pastTheEnd(run, span, total);
}

interface Selection {
  readonly lines: readonly Line[];
  /** The number of lines in the run. */
  readonly total: number;
}

/** Reads lines of `span` until they cannot all fit in `cap`, and counts the rest. */
function select(run: StoredRun, span: Span, cap: number): Selection {
  const lines: Line[] = [];
  let size = 0;
  let total = 0;
  for (const segment of segmentsOf(run)) {
    total = lastLineOf(segment);
    if (total < span.from || segment.firstLine > span.to) continue;
    for (const { number, text } of size > cap ? [] : linesOf(segment)) {
      if (number < span.from || number > span.to) continue;
      const opening = lines.at(-1)?.number === number ? (lines.pop()?.text ?? "") : "";
      const line = { number, text: cleanLine(opening + text) };
      lines.push(line);
      size += line.text.length + (opening ? -opening.length : 1);
    }
  }
  return { lines, total };
}

function cutLine(run: StoredRun, line: Line, room: number): [ExcerptLine, string] {
  const bytes = Buffer.from(line.text);
  const length = characterBoundary(bytes, room);
  const rest = `pith recall ${run.id} ${line.number}-${line.number} --raw | cut -b ${length + 1}-${2 * length}`;
  const text = bytes.toString("utf8", 0, length);
  return [{ number: line.number, text, match: true }, `[line ${line.number} goes on: ${rest}]`];
}

/** Lines come without numbers, so that they can be copied into an edit. */
export function recallRange(run: StoredRun, span: Span, cap: number): Recalled {
  checkSpan(span);
  const { lines, total } = select(run, span, cap);
  if (total === 0) return { text: `${describeRun(run)}: no output\n`, excerpts: [{ run, lines: [] }] };
  const [first] = lines;
  if (!first) throw pastTheEnd(run, span, total);

  const budget = new ByteBudget(cap);
  const shown: ExcerptLine[] = [];
  const body: string[] = [];
  for (const line of lines) {
    const followsGap = run.gap && line.number === run.gap.nextLine && line !== first;
    const texts = run.gap && followsGap ? [gapMarker(run.gap), line.text] : [line.text];
    if (!budget.take(...texts)) break;
    shown.push({ ...line, match: true });
    body.push(...texts);
  }
  if (shown.length === 0) {
    const [opening, marker] = cutLine(run, first, budget.left);
    shown.push(opening);
    body.push(opening.text, marker);
  }

  const last = shown.at(-1)?.number ?? first.number;
  const wanted = Math.min(span.to, total);
  const text = joinLines([
    `${describeRun(run)}: lines ${first.number}-${last} of ${total}`,
    ...body,
    last < wanted && `[more: pith recall ${run.id} ${last + 1}-${wanted}]`,
  ]);
  return { text, excerpts: [{ run, lines: shown }] };
}
