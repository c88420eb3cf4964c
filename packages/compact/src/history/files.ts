import { posix } from "node:path";
import { countLines } from "../archive.js";
import type { FileEvent } from "./file-events.js";
import type { Step } from "./steps.js";

export interface Touch {
  readonly step: Step;
  readonly event: FileEvent;
}

/** Everything that happened to one file, oldest first. */
export interface FileHistory {
  readonly path: string;
  readonly touches: readonly Touch[];
  readonly last: Touch;
  readonly lastChange: Touch | undefined;
}

/** Lines that are known to be next to each other in a file. */
export interface Segment {
  readonly text: string;
  readonly start: number | undefined;
  /** An edit at an unknown place may have moved it from `start`. */
  readonly hasDrifted?: boolean;
}

/** The files that were read or changed, the most recently touched first. */
export function fileHistories(steps: readonly Step[]): FileHistory[] {
  const byPath = new Map<string, Touch[]>();
  for (const step of steps.filter(({ result, failed }) => result && !failed)) {
    for (const event of step.files) {
      const touches = byPath.get(event.path) ?? [];
      touches.push({ step, event });
      byPath.set(event.path, touches);
    }
  }
  const histories = [...byPath].map(([path, touches]) => ({
    path,
    touches,
    last: touches.at(-1) as Touch,
    lastChange: touches.findLast(({ event }) => event.kind !== "read"),
  }));
  return histories.sort((a, b) => b.last.step.order - a.last.step.order);
}

function replacesAll(event: FileEvent): boolean {
  return event.kind === "read" ? event.whole : event.kind !== "edit";
}

/** The touches since the whole file was last seen. Earlier ones are superseded. */
export function currentTouches({ touches }: FileHistory): readonly Touch[] {
  return touches.slice(
    Math.max(
      0,
      touches.findLastIndex(({ event }) => replacesAll(event)),
    ),
  );
}

const REWRITES =
  /\b(?:sed|perl) -\w*i|\bgit (?:checkout|restore|apply|mv|rm)\b|\b(?:mv|rm|cp|tee|patch) |--write|--fix|>> ?|\.write/;

const EDITING_TOOL = /edit|patch|replace|insert/i;

/** Whether a call that pith cannot replay may have changed the file since it was last seen whole. */
export function mayBeStale(file: FileHistory, steps: readonly Step[]): boolean {
  const name = posix.basename(file.path);
  const since = steps.slice((currentTouches(file)[0]?.step.order ?? 0) + 1);
  return since.some(({ command, call, files, failed }) => {
    if (files.length > 0 || !call.text.includes(name)) return false;
    return command === undefined ? !failed && EDITING_TOOL.test(call.name) : REWRITES.test(command);
  });
}

/** Bounds on the work for one file. Past them, its oldest text counts as unknown. */
const MOST_REPLAYED = 200;
const MOST_SEGMENTS = 40;

/** What the history shows of the file's latest text: its reads, with later edits replayed on them. */
export function knownText(file: FileHistory): Segment[] {
  let segments: Segment[] = [];
  for (const { event } of currentTouches(file).slice(-MOST_REPLAYED)) {
    segments = segments.slice(-MOST_SEGMENTS);
    if (event.kind === "write") segments = [{ text: event.text, start: 1 }];
    if (event.kind === "read") segments = afterRead(segments, event);
    if (event.kind === "edit") segments = afterEdit(segments, event);
  }
  return segments;
}

function afterRead(segments: readonly Segment[], read: Segment): Segment[] {
  const { start, text } = read;
  if (start === undefined)
    return segments.some((known) => known.text.includes(text)) ? [...segments] : [...segments, read];

  let merged = { start, lines: text.replace(/\n$/, "").split("\n") };
  const apart = segments.filter((known) => {
    if (known.start === undefined || known.hasDrifted) return !text.includes(known.text);
    const lines = known.text.split("\n");
    const offset = merged.start - known.start;
    if (offset > lines.length || offset + merged.lines.length < 0) return true;
    // Where the two overlap they must agree. If not, the file changed unseen and the older text is wrong.
    if (merged.lines.some((line, at) => line !== (lines[offset + at] ?? line))) return false;
    merged = {
      start: Math.min(known.start, merged.start),
      lines: [
        ...lines.slice(0, Math.max(0, offset)),
        ...merged.lines,
        ...lines.slice(offset + merged.lines.length),
      ],
    };
    return false;
  });
  return [...apart, { start: merged.start, text: merged.lines.join("\n") }];
}

function afterEdit(segments: readonly Segment[], edit: Extract<FileEvent, { kind: "edit" }>): Segment[] {
  const { before, after, everywhere } = edit;
  // An insertion has no text to find its place by, so it may be inside any segment.
  if (before === "") return [{ text: after, start: undefined }];
  const holds = ({ text }: Segment): boolean => text.includes(before);
  const growth = countLines(after) - countLines(before);
  const target = segments.find((known) => holds(known) && known.start !== undefined) ?? segments.find(holds);

  const edited = segments.flatMap((known): Segment[] => {
    if (holds(known)) {
      const text = everywhere
        ? known.text.replaceAll(before, () => after)
        : known.text.replace(before, () => after);
      return [{ ...known, text }];
    }
    if (target?.start !== undefined && known.start !== undefined && !everywhere) {
      return [{ ...known, start: known.start + (known.start > target.start ? growth : 0) }];
    }
    // The edit's place is unknown, so line numbers may have moved and some lines may be gone.
    return withoutEditedLines(
      { ...known, hasDrifted: known.hasDrifted || (growth !== 0 && known.start !== 1) },
      before,
    );
  });
  return target || after === "" ? edited : [...edited, { text: after, start: undefined }];
}

/** Lines this long are rarely repeated in a file, so they identify a place. */
export function isDistinctive(line: string): boolean {
  return line.trim().length >= 16;
}

/** Splits a segment around the lines that an edit replaced. */
function withoutEditedLines(segment: Segment, before: string): Segment[] {
  const edited = new Set(before.split("\n").filter(isDistinctive));
  const lines = segment.text.split("\n");
  const gone = lines.flatMap((line, at) => (edited.has(line) ? [at] : []));
  if (gone.length === 0) return [segment];
  const pieces = [-1, ...gone].map((previous, at) => ({
    text: lines.slice(previous + 1, gone[at]).join("\n"),
    start: segment.start && segment.start + previous + 1,
    hasDrifted: segment.hasDrifted || at > 0,
  }));
  return pieces.filter(({ text }) => text.split("\n").some(isDistinctive));
}
