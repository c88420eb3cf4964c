/** A reference stands for a run of lines that an earlier call or result in the same context holds. */
import { type CallPart, type Entry, type Part, withParts } from "../formats/format.js";
import { isNumberedSearch, withoutFileHeadings } from "../headings.js";
import { stringsIn } from "../json.js";
import type { Transcript } from "../transcript.js";

const REFERENCE = /^\[(\d+) lines as above, in the (result|input) of \S+ call (\S+), from its line (\d+)\]$/;
const REFERENCE_WORDS = " lines as above, in the ";
/** A line's number, as a listing gives it or as a search does after the file's path. */
const NUMBER = /^( *|[^\s:]+?\.\w+[:-])(\d+)(\t|→|: (?<=^\d+: )|[:-])/;

export interface Target {
  readonly side: "result" | "input";
  readonly call: Pick<CallPart, "id" | "name">;
  /** Without their line numbers, which change whenever a file gains a line. */
  readonly lines: readonly string[];
}

export function referenceLine({ side, call }: Target, start: number, count: number): string {
  return `[${count}${REFERENCE_WORDS}${side} of ${call.name} call ${call.id}, from its line ${start + 1}]`;
}

export function withoutNumber(line: string): string {
  return line.replace(NUMBER, "");
}

export function linesOf(part: Part): string[] {
  const texts = part.kind === "call" ? stringsIn(part.input).map(([, text]) => text) : [part.text];
  return texts.flatMap((text) => text.split("\n")).map(withoutNumber);
}

/** Gives a line the number that follows that of the line before it, if that has one. */
export function numberedAfter(previous: string, line: string): string {
  const [, before = "", number, separator] = NUMBER.exec(previous) ?? [];
  if (number === undefined) return line;
  const next = String(Number(number) + 1);
  const start = before.trim() === "" ? next.padStart(before.length + number.length) : before + next;
  return `${start}${separator}${line}`;
}

/** Puts the lines back in the place of each reference, so that none outlives its target, and the paths back in searches. */
export function expandReferences(transcript: Transcript): Transcript {
  const targets = new Map<string, Part>();
  const expandLine = (line: string, previous: string, next: string): string[] => {
    const [, count, side, id, from] = REFERENCE.exec(line) ?? [];
    const target = targets.get(`${side} ${id}`);
    const start = Number(from) - 1;
    const [first, ...lines] = target ? linesOf(target).slice(start - 1, start + Number(count) + 1) : [];
    const end = lines.pop();
    // The lines on either side show whether the target is still as it was.
    if (!first || end === undefined || !previous.endsWith(first) || !next.endsWith(end)) return [line];
    let last = previous;
    return lines.map((text) => {
      last = numberedAfter(last, text);
      return last;
    });
  };
  const expandPart = (part: Part): Part => {
    if (part.kind !== "call" && part.kind !== "result") return part;
    const key = `${part.kind === "call" ? "input" : "result"} ${part.id}`;
    if (!targets.has(key)) targets.set(key, part);
    if (part.kind === "call" || part.immutable || part.extraTokens) return part;
    const call = targets.get(`input ${part.id}`);
    const isSearch = call?.kind === "call" && isNumberedSearch(call);
    if (!isSearch && !part.text.includes(REFERENCE_WORDS)) return part;
    const lines = (isSearch ? withoutFileHeadings(part.text) : part.text).split("\n");
    const text = lines
      .flatMap((line, at) => expandLine(line, lines[at - 1] ?? "", lines[at + 1] ?? ""))
      .join("\n");
    return text === part.text ? part : { ...part, text, edited: true };
  };
  const expand = (entry: Entry): Entry =>
    withParts(transcript.format, entry, entry.parts.map(expandPart)) ?? entry;
  return { ...transcript, entries: transcript.entries.map(expand) };
}
