import { countLines } from "../text.js";
import { type FileEvent, unixLines } from "./file-events.js";
import { currentAccesses, type FileHistory } from "./files.js";

/** Lines that are known to be next to each other in a file. */
export interface Fragment {
  readonly text: string;
  readonly start: number | undefined;
  /** An edit at an unknown place may have moved it from `start`. */
  readonly isStartApproximate?: boolean;
}

/** Limits on the work for one file. Past them, its oldest text is treated as unknown. */
const MAX_REPLAYED = 200;
const MAX_FRAGMENTS = 40;
const MAX_PLACES = 100;
/** Code repeats itself, so pieces with no line numbers are joined only on this many distinctive lines. */
const MIN_SHARED_LINES = 3;

/** What the history shows of the file's latest text: its reads, with later edits replayed on them. */
export function knownText(file: FileHistory): Fragment[] {
  let fragments: Fragment[] = [];
  for (const { event } of currentAccesses(file).slice(-MAX_REPLAYED)) {
    fragments = fragments.slice(-MAX_FRAGMENTS);
    if (event.kind === "write") fragments = [{ text: event.text, start: 1 }];
    if (event.kind === "read" && event.lines.length > 0)
      fragments = afterRead(fragments, {
        text: unixLines(`${event.lines.join("\n")}\n`),
        start: event.start,
      });
    if (event.kind === "edit") fragments = afterEdit(fragments, event);
  }
  return fragments;
}

function afterRead(fragments: readonly Fragment[], { text, start }: Fragment): Fragment[] {
  let merged: Fragment = { text: text.replace(/\n$/, ""), start };
  if (start === undefined && fragments.some((known) => known.text.includes(merged.text)))
    return [...fragments];
  let read = merged.text.split("\n");
  const apart = fragments.filter((known) => {
    if (!hasExactStart(known) && merged.text.includes(known.text)) return false;
    const lines = known.text.split("\n");
    const offset =
      hasExactStart(known) && hasExactStart(merged)
        ? merged.start - known.start
        : offsetByContent(lines, read);
    if (offset === undefined || offset > lines.length || offset + read.length < 0) return true;
    // Where the two overlap they must agree. If not, the file changed unseen and the older text is wrong.
    if (!agree(lines, read, offset)) return false;

    const above = lines.slice(0, Math.max(0, offset));
    read = [...above, ...read, ...lines.slice(offset + read.length)];
    const joined = read.join("\n");
    merged =
      hasExactStart(merged) || known.start === undefined
        ? { ...merged, text: joined, start: merged.start && merged.start - above.length }
        : { ...known, text: joined, start: known.start + Math.min(0, offset) };
    return false;
  });
  // Now that it has line numbers, it may turn out to be next to other fragments, so merge again.
  return start === undefined && hasExactStart(merged) ? afterRead(apart, merged) : [...apart, merged];
}

function hasExactStart(fragment: Fragment): fragment is Fragment & { start: number } {
  return fragment.start !== undefined && !fragment.isStartApproximate;
}

function agree(lines: readonly string[], read: readonly string[], offset: number): boolean {
  return read.every((line, at) => line === (lines[offset + at] ?? line));
}

/** Where `read` starts among `lines`, if the two overlap by enough to leave no doubt. */
function offsetByContent(lines: readonly string[], read: readonly string[]): number | undefined {
  const placesOf = (line: string, within: readonly string[]): number[] => {
    const places: number[] = [];
    for (
      let at = within.indexOf(line);
      at >= 0 && places.length < MAX_PLACES;
      at = within.indexOf(line, at + 1)
    )
      places.push(at);
    return places;
  };
  const offsets = new Set([
    ...placesOf(read[0] ?? "", lines),
    ...placesOf(lines[0] ?? "", read).map((at) => -at),
  ]);
  const fitting = [...offsets].filter((offset) => {
    const shared = lines.slice(Math.max(0, offset), offset + read.length);
    return shared.filter(isDistinctive).length >= MIN_SHARED_LINES && agree(lines, read, offset);
  });
  return fitting.length === 1 ? fitting[0] : undefined;
}

function afterEdit(fragments: readonly Fragment[], edit: Extract<FileEvent, { kind: "edit" }>): Fragment[] {
  const { before, after, everywhere, afterLine } = edit;
  if (before === "") return afterInsertion(fragments, after, afterLine);
  const holds = ({ text }: Fragment): boolean => text.includes(before);
  const growth = countLines(after) - countLines(before);
  const target = fragments.find((known) => holds(known) && hasExactStart(known)) ?? fragments.find(holds);

  const edited = fragments.flatMap((known): Fragment[] => {
    if (holds(known)) {
      const text = everywhere
        ? known.text.replaceAll(before, () => after)
        : known.text.replace(before, () => after);
      return [{ ...known, text }];
    }
    if (target && hasExactStart(target) && hasExactStart(known) && !everywhere) {
      return [{ ...known, start: known.start + (known.start > target.start ? growth : 0) }];
    }
    // The edit's place is unknown, so line numbers may have moved and some lines may be gone.
    return withoutEditedLines(
      { ...known, isStartApproximate: known.isStartApproximate || (growth !== 0 && known.start !== 1) },
      before,
    );
  });
  return target || after === "" ? edited : [...edited, { text: after, start: undefined }];
}

/** An insertion is placed by line number alone, so only fragments with exact line numbers can be kept. */
function afterInsertion(
  fragments: readonly Fragment[],
  text: string,
  afterLine: number | undefined,
): Fragment[] {
  if (afterLine === undefined) return [{ text, start: undefined }];
  const inserted = text.replace(/\n$/, "");
  const moved = fragments.flatMap(({ text: known, start, isStartApproximate }): Fragment[] => {
    if (start === undefined || isStartApproximate) return [];
    if (afterLine < start) return [{ text: known, start: start + countLines(inserted) }];
    const lines = known.split("\n");
    const at = afterLine - start + 1;
    return [{ text: at < lines.length ? lines.toSpliced(at, 0, inserted).join("\n") : known, start }];
  });
  return afterRead(moved, { text: inserted, start: afterLine + 1 });
}

/** Lines this long are rarely repeated in a file, so they identify a place. */
export function isDistinctive(line: string): boolean {
  return line.trim().length >= 16;
}

/** Splits a fragment around the lines that an edit replaced. */
function withoutEditedLines(fragment: Fragment, before: string): Fragment[] {
  const edited = new Set(before.split("\n").filter(isDistinctive));
  const lines = fragment.text.split("\n");
  const gone = lines.flatMap((line, at) => (edited.has(line) ? [at] : []));
  if (gone.length === 0) return [fragment];
  const pieces = [-1, ...gone].map((previous, at) => ({
    text: lines.slice(previous + 1, gone[at]).join("\n"),
    start: fragment.start && fragment.start + previous + 1,
    isStartApproximate: fragment.isStartApproximate || at > 0,
  }));
  return pieces.filter(({ text }) => text.split("\n").some(isDistinctive));
}
