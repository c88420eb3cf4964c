// Parses the numbers that tools put before lines. Use it only on the output of a tool that is known to add them.

/** As `cat -n` and the hosts' read tools print it. OpenCode opens the first line with a tag. */
const IN_LISTING = /^(?:<content>)?( *\d+)(\t|→| ?\| ?|: |:?\r?$)/;
/** As `grep -n` prints it: `:` marks a match, and `-` a line near one. */
export const PATH_IN_SEARCH = /^((?:[A-Za-z]:)?[^\s:]+?\.\w+)(?::(?=\d+:)|-(?=\d+-))/;

export interface NumberedLine {
  readonly number: number;
  readonly text: string;
}

export function readNumberedLine(line: string): NumberedLine | undefined {
  const [prefix, digits] = IN_LISTING.exec(line) ?? [];
  return prefix === undefined ? undefined : { number: Number(digits), text: line.slice(prefix.length) };
}

/** Puts the number before a line, with the same padding and separator as the line `model` has. */
export function numberedLike(model: string, { number, text }: NumberedLine): string {
  const [, digits = "", separator = ""] = IN_LISTING.exec(model) ?? [];
  const padding = /^[ 0]/.exec(digits)?.[0] ?? "";
  return `${String(number).padStart(digits.length, padding)}${separator}${text}`;
}

/** Takes the path and line number off a line of search output. */
export function withoutSearchPrefix(line: string): string {
  return line.replace(PATH_IN_SEARCH, "").replace(/^\d+[:-]/, "");
}
