// The number before each line of a listing or a search takes a quarter of its tokens. An old result can do without.
import { isNumberedSearch, PATH, type Prefix, underHeadings } from "../headings.js";
import type { Step } from "../history/steps.js";

export type Numbering = "listing" | "search";

const NUMBER: Readonly<Record<Numbering, RegExp>> = { listing: /^ *(\d+)(?:\t|→|: )/, search: /^(\d+)[:-]/ };
const NUMBERS_LINES = /(?:^|[\s;&|])(?:nl|cat -n) /;
/** Its first column may count its rows, and not every host numbers the lines that it reads. */
const TABLE = /\.(?:tsv|tab|txt|dat)$/i;
/** Unlike the heading that a new result gets, this one stays when the transcript is compacted again. */
const FILE: Prefix = { pattern: PATH, keyOf: String, headingOf: (path) => `[in ${path}]` };
export const OPENING_HEADINGS = /^(?:\[(?:in|from line) \S+\]\n)+/;

/** How a step's tool numbered the lines of files, if it did. A file's own numbers must stay. */
export function numberingOf({ call, command, files }: Step): Numbering | undefined {
  if (isNumberedSearch(call)) return "search";
  const isListing =
    command === undefined
      ? files.some(({ kind, path }) => kind === "read" && !TABLE.test(path))
      : NUMBERS_LINES.test(command);
  return isListing ? "listing" : undefined;
}

/** Each run of lines that are numbered one by one, under a heading that says where it starts. */
export function withoutLineNumbers(text: string, numbering: Numbering | undefined): string {
  if (!numbering) return text;
  return underHeadings(numbering === "search" ? underHeadings(text, FILE) : text, {
    pattern: NUMBER[numbering],
    keyOf: (number, index) => Number(number) - index,
    headingOf: (number) => `[from line ${number}]`,
  });
}
