// What many lines in a row start with can be said once, in a heading above them.
import { estimateTokens } from "@pith/core";
import type { CallPart } from "./formats/format.js";
import { commandOf } from "./history/shell.js";

const NUMBERS_MATCHES = /(?:^|[\s;&|])(?:e?grep|rg) (?:[^;&|\n]{0,400} )?(?:-[a-zA-Z]*n|--line-number)/;
/** `:` marks a match, and `-` a line near one. */
export const PATH = /^([^\s:]+?\.\w+)(?::(?=\d+:)|-(?=\d+-))/;
const FILE_HEADING = /^\[(\d+) lines in (\S+)\]$/;

export interface Prefix {
  /** Matches the prefix, and captures its value. */
  readonly pattern: RegExp;
  /** Neighbouring lines with the same key are a run. */
  keyOf(value: string, index: number): unknown;
  headingOf(value: string, count: number): string;
}

export function underHeadings(text: string, { pattern, keyOf, headingOf }: Prefix): string {
  const runs: { key: unknown; prefix: string; value: string; printed: string[]; bare: string[] }[] = [];
  for (const [index, line] of text.split("\n").entries()) {
    const [prefix = "", value = ""] = pattern.exec(line) ?? [];
    const key = prefix === "" ? undefined : keyOf(value, index);
    if (runs.length === 0 || runs.at(-1)?.key !== key)
      runs.push({ key, prefix, value, printed: [], bare: [] });
    runs.at(-1)?.printed.push(line);
    runs.at(-1)?.bare.push(line.slice(prefix.length));
  }
  const lines = runs.flatMap(({ prefix, value, printed, bare }) => {
    const heading = headingOf(value, bare.length);
    const isWorthIt = bare.length > 1 && estimateTokens(heading) < estimateTokens(prefix) * bare.length;
    return isWorthIt ? [heading, ...bare] : printed;
  });
  return lines.join("\n");
}

/** Whether the call prints its matches with their line numbers, as `grep -n` does. */
export function isNumberedSearch(call: CallPart): boolean {
  const command = commandOf(call);
  return command === undefined ? /grep/i.test(call.name) : NUMBERS_MATCHES.test(command);
}

/** A search's result, with each file's path above its lines instead of before each. */
export function withFileHeadings(text: string): string {
  return underHeadings(text, {
    pattern: PATH,
    keyOf: String,
    headingOf: (path, count) => `[${count} lines in ${path}]`,
  });
}

export function withoutFileHeadings(text: string): string {
  let [path, linesLeft] = ["", 0];
  const lines = text.split("\n").flatMap((line) => {
    const separator = linesLeft-- > 0 ? /^\d+([:-])/.exec(line)?.[1] : undefined;
    if (separator) return path + separator + line;
    const heading = FILE_HEADING.exec(line);
    [path, linesLeft] = [heading?.[2] ?? "", Number(heading?.[1] ?? 0)];
    return heading ? [] : line;
  });
  return lines.join("\n");
}
