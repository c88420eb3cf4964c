/** Expands the references that the second release wrote, which counted the lines of a call or a result. */
import { stringsIn } from "../json.js";
import { type Entry, type Format, type Part, withParts, withText } from "../transcript/formats/format.js";

const REFERENCE = /^\[(\d+) lines as above, in the (result|input) of \S+ call (\S+), from its line (\d+)\]$/;
const REFERENCE_WORDS = " lines as above, in the ";
/** How that release recognised a line number. */
const NUMBER = /^( *|[^\s:]+?\.\w+[:-])(\d+)(\t|→|: (?<=^\d+: )|[:-])/;

function linesOf(part: Part): string[] {
  const texts = part.kind === "call" ? stringsIn(part.input).map(([, text]) => text) : [part.text];
  return texts.flatMap((text) => text.split("\n")).map((line) => line.replace(NUMBER, ""));
}

function numberedAfter(previous: string, distance: number, line: string): string {
  const [, before = "", number, separator] = NUMBER.exec(previous) ?? [];
  if (number === undefined) return line;
  const next = String(Number(number) + distance);
  const start = before.trim() === "" ? next.padStart(before.length + number.length) : before + next;
  return `${start}${separator}${line}`;
}

export function expandVersion2(format: Format, entries: readonly Entry[]): Entry[] {
  const targets = new Map<string, Part>();
  const expandLine = (line: string, at: number, all: readonly string[]): string[] => {
    const [, count, side, id, from] = REFERENCE.exec(line) ?? [];
    const target = targets.get(`${side} ${id}`);
    const [first, ...lines] = target
      ? linesOf(target).slice(Number(from) - 2, Number(from) + Number(count))
      : [];
    const [end, previous = "", next = ""] = [lines.pop(), all[at - 1], all[at + 1]];
    // The lines before and after the reference must match its target. If they do not, the target has changed.
    if (!first || end === undefined || !previous.endsWith(first) || !next.endsWith(end)) return [line];
    return lines.map((text, offset) => numberedAfter(previous, offset + 1, text));
  };
  const expandPart = (part: Part): Part => {
    if (part.kind !== "call" && part.kind !== "result") return part;
    const key = `${part.kind === "call" ? "input" : "result"} ${part.id}`;
    if (!targets.has(key)) targets.set(key, part);
    if (part.kind === "call" || part.immutable || !part.text.includes(REFERENCE_WORDS)) return part;
    return withText(part, part.text.split("\n").flatMap(expandLine).join("\n"));
  };
  return entries.map((entry) => withParts(format, entry, entry.parts.map(expandPart)) ?? entry);
}
