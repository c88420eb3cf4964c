import { readNumberedLine } from "./line-numbers.js";
import { isShortened } from "./marks.js";

/** Neighbouring lines of a file, which a call's output showed. */
export interface FileRead {
  readonly kind: "read";
  readonly path: string;
  /** Without any numbers that the tool put before them. */
  readonly lines: readonly string[];
  /** The first line's number in the file. */
  readonly start: number | undefined;
  /** The first line's index among the lines of the output. */
  readonly index: number;
  readonly isNumbered: boolean;
  readonly isWhole: boolean;
}

export interface ReadRequest {
  readonly path: string;
  readonly start: number | undefined;
  readonly isRanged: boolean;
  /** The tool is one that may put a number before each line. */
  readonly mayNumber: boolean;
}

/** What hosts append to a file that they show. */
const REMINDER = "\n<system-reminder>";
const NOTHING_SHOWN = /^(?:$|file (?:is )?unchanged|<system-reminder>)/i;
const CUT_NOTE = /^(?:\.\.\. ?)?[[(].*(?:more lines|showing lines|truncated).*[\])]$/i;
const CUT_MIDDLE =
  /(?:…|\.\.\. ?\[?)\d+ (?:tokens|chars|characters|lines) (?:truncated|omitted)\]? ?(?:…|\.\.\.)|^Total output lines: \d+$/;
/** A tool may put this many lines of its own around the numbered ones. */
const WRAPPING_LINES = 6;

export function fileReads({ path, start, isRanged, mayNumber }: ReadRequest, output: string): FileRead[] {
  const read = { kind: "read", path, index: 0, isNumbered: false, isWhole: false } as const;
  const [shown = ""] = output.split(REMINDER, 1);
  const lastLine = shown.trimEnd().lastIndexOf("\n") + 1;
  const isCut = CUT_NOTE.test(shown.slice(lastLine, lastLine + 300).trim());
  const body = isCut ? shown.slice(0, lastLine).replace(/\n\n?$/, "") : shown.replace(/\n$/, "");
  // This result shows no lines that can be trusted, so it must not replace an earlier read of the file.
  if (NOTHING_SHOWN.test(body) || isShortened(output)) return [{ ...read, lines: [], start: undefined }];

  const isWhole = !isRanged && !isCut;
  const numbered = mayNumber ? numberedReads(path, output) : [];
  const first = numbered[0]?.start;
  // They are line numbers only if they start where the read did. Otherwise they are data, such as years. Some
  // tools count an offset from 0, so one more is allowed.
  if (first !== undefined && (start === undefined || first === start || (isRanged && first === start + 1)))
    return numbered.map((each) => ({ ...each, isWhole: isWhole && numbered.length === 1 }));

  // A host that cuts the middle of an output says so there, and the lines on either side are not neighbours.
  const lines = body.split("\n");
  const cut = lines.findLastIndex((line) => CUT_MIDDLE.test(line));
  if (cut < 0) return [{ ...read, lines, start, isWhole }];
  const head = lines.slice(
    0,
    lines.findIndex((line) => CUT_MIDDLE.test(line)),
  );
  return [
    { ...read, lines: head, start },
    { ...read, lines: lines.slice(cut + 1), index: cut + 1, start: undefined },
  ];
}

/** The runs of consecutively numbered lines in a listing such as `cat -n` gives. */
export function numberedReads(path: string, output: string): FileRead[] {
  if (!output.split("\n", WRAPPING_LINES).some(readNumberedLine)) return [];
  const lines = output.split("\n");
  const runs: { start: number; index: number; lines: string[] }[] = [];
  let count = 0;
  for (const [index, line] of lines.entries()) {
    const numbered = readNumberedLine(line);
    if (!numbered) continue;
    count++;
    const run = runs.at(-1);
    const isNext =
      run && run.start + run.lines.length === numbered.number && run.index + run.lines.length === index;
    if (isNext) run.lines.push(numbered.text);
    else runs.push({ start: numbered.number, index, lines: [numbered.text] });
  }
  if (count < (lines.length - WRAPPING_LINES) / 2 || runs.length > count / 2) return [];
  return runs.map((run) => ({ kind: "read", path, ...run, isNumbered: true, isWhole: false }));
}
