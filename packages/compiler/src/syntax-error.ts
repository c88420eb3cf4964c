// The parser's errors, in plain sentences.
import { type Diagnostic, diagnose } from "./diagnostic.js";
import { usageOf } from "./keywords.js";
import type { Location } from "./syntax.js";

export interface ParserError extends Error {
  readonly location: Location;
  /** What could have stood there: a literal's `text`, or the `description` that the grammar gives a rule. */
  readonly expected: readonly {
    readonly type: string;
    readonly text?: string;
    readonly description?: string;
  }[];
}

const LAYOUT = "a file holds `pattern NAME { … }` and `fragment NAME { … }`, with one statement on each line";
const HOLE = "a hole looks like {name:type}; write \\{ for a brace";
/** A quotation, a regex or a comment. The group is the character that closes a quotation or a regex. */
const LITERAL = /"(?:\\.|[^"\\])*(")?|'(?:\\.|[^'\\])*(')?|(?<=[\s|])\/(?:\\.|\[[^\]]*\]|[^/\\])*(\/)?|#.*/g;
const LINE_END = "the end of the line";
const OPEN_BRACE = /(?<!\\)\{[^{}]*$/;
/** Maps what the parser expected to the manual's wording. The first entry that applies is used. */
const WANTED: readonly (readonly [expected: string, wanted: string])[] = [
  ["noise", "a statement"],
  [LINE_END, "the end of the statement"],
  ["indented", "the end of the statement"],
  ["a /regex/", "text in quotes, or a /regex/"],
  ["a word", "a word"],
  ["a path, such as .results[]", "a path, such as .results[]"],
  ["a comparison", "a comparison, such as =="],
  ["a number", "a number"],
  ['a "string"', "text in quotes"],
  ['"', "text in quotes"],
  ["a name", "a name"],
  ["(", "an opening ("],
  [")", "a closing )"],
  ["{", "an opening {"],
];

interface Literal {
  readonly opener: string;
  /** From 0. */
  readonly start: number;
  readonly end: number;
  readonly isClosed: boolean;
}

function literalsIn(line: string): Literal[] {
  const matches = [...line.matchAll(LITERAL)].filter(([text]) => !text.startsWith("#"));
  return matches.map(({ 0: text, 1: double, 2: single, 3: slash, index: start }) => ({
    opener: text.charAt(0),
    start,
    end: start + text.length,
    isClosed: (double ?? single ?? slash) !== undefined,
  }));
}

/** The location of characters `from` to `to`, counted from 0, on the line where the given location starts. */
function within({ source, start }: Location, from: number, to: number): Location {
  const at = (index: number): Location["start"] => ({
    line: start.line,
    column: index + 1,
    offset: start.offset + index + 1 - start.column,
  });
  return { source, start: at(from), end: at(to) };
}

function diagnoseInQuotes(location: Location, line: string, { start }: Literal): Diagnostic {
  const before = line.slice(start, location.start.column - 1);
  const brace = before.search(OPEN_BRACE);
  if (brace === -1)
    return diagnose(location, "a bracket in these quotes is not closed", "close it, or write \\ before it");
  const index = start + brace;
  if (/^\s*summary\b/.test(line))
    return diagnose(location, "pith cannot read this value", "a value looks like {sum(passed)}");
  const diagnostic = diagnose(within(location, index, index + 1), "this { does not start a whole hole", HOLE);
  return { ...diagnostic, fix: { line: diagnostic.line, column: index + 1, before: "{", after: "\\{" } };
}

function describeWanted({ expected }: ParserError, rest: string): string {
  const wanted = WANTED.find(([one]) =>
    expected.some(({ text, description }) => one === (text ?? description)),
  );
  const found = /^\s*([^\s#]\S{0,30})/.exec(rest)?.[1];
  if (found === undefined)
    return wanted ? `the line ends too soon: it needs ${wanted[1]}` : "the line ends too soon";
  return wanted ? `\`${found}\` stands where pith needs ${wanted[1]}` : `\`${found}\` does not belong here`;
}

export function diagnoseSyntax(error: ParserError): Diagnostic {
  const { location } = error;
  const { source, start } = location;
  const line = source.text.split("\n")[start.line - 1] ?? "";
  const index = start.column - 1;
  const literals = literalsIn(line);

  const open = literals.find((literal) => !literal.isClosed && literal.start <= index);
  if (open) {
    const message = `this ${open.opener === "/" ? "regex" : "quote"} is never closed`;
    return diagnose(
      within(location, open.start, open.end),
      message,
      `end it with ${open.opener} on the same line`,
    );
  }
  // A hole that is left open takes the closing quote with it, so the parser stops past the quotes.
  const around = literals.find(
    ({ start: from, end }) => from < index && (index < end || OPEN_BRACE.test(line.slice(from, end))),
  );
  if (around && around.opener !== "/") return diagnoseInQuotes(location, line, around);
  const isInBlock = error.expected.some(({ text, description }) => text === "}" || description === LINE_END);
  const isOutsideBlocks = error.expected.some(({ type }) => type === "end");
  if (isOutsideBlocks && line[index] === "}") return diagnose(location, "this } closes nothing", "remove it");
  if (isInBlock && start.offset === source.text.length)
    return diagnose(location, "the file ends inside a block", "add the } that closes it");

  const usage = usageOf(/[a-z]+/.exec(line)?.[0] ?? "");
  return diagnose(
    location,
    describeWanted(error, line.slice(index)),
    usage ? `for example: ${usage}` : LAYOUT,
  );
}
