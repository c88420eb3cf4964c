// Guesses the facts that a sample's display must hold. A good pattern drops the tool's fixed wording and
// reorders its fields, so only names, places and values are used.
import { ERROR_WORD, errorLines, INCIDENTAL, IS_TOTAL } from "./error-lines.js";
import type { Recording } from "./recording.js";

const PLACE = /(?<![\w.-])[\w-][\w.-]*\.[a-z]\w{0,7}:\d+/gi;
/** A name from the user's code, such as `adds_tax` or `testTax`. Of a qualified name, only the last part matches. */
const IDENTIFIER = /(?<![\w./-])[a-z][a-z\d]*(?:_[a-z\d]+)+(?![\w/]|\.\w|::)|\b[tT]est[A-Z]\w+(?![\w./]|::)/g;
const COMPARISON = /\b(?:expected|got|want(?:ed)?|received|actual)(?: [^\s,;:()[\]]+)+/gi;
const HAS_VALUE = /[\d"'`]/;
/** A word in capitals that opens a line, such as FAIL, is the tool's label. Plain words after it are a test's name. */
const MARK = /^\s*[A-Z]{3,} /;
const MARKED_NAME = new RegExp(String.raw`${MARK.source}([a-z][\w ]*)$`);
const BETWEEN_PHRASES = new RegExp(String.raw`${ERROR_WORD}|[:,] | - |\s\s|\t|[()[\]]`, "i");
const DECORATION = /^[^\p{L}\p{N}"'`]+|[\s:._─=*-]+$/gu;
const MOST_FACTS = 6;
const LONGEST_FACT = 100;

function factsIn(line: string): string[] {
  return [
    ...(MARKED_NAME.exec(line)?.slice(1) ?? []),
    ...(line.match(IDENTIFIER) ?? []),
    ...(line.match(PLACE) ?? []),
    ...(line.match(COMPARISON) ?? []).filter((phrase) => HAS_VALUE.test(phrase)),
  ];
}

/**
 * The longest phrase of a line, which is probably its message. It is used when no line has a name, a place or a value.
 */
function messageIn(line: string): string[] {
  return line
    .replace(MARK, "")
    .split(BETWEEN_PHRASES)
    .sort((a, b) => b.length - a.length)
    .slice(0, 1);
}

/** The names, places and values of the error lines that `display` holds. */
export function suggestFacts(recording: Recording, display: string): string[] {
  if (recording.exitCode === 0) return [];
  const lines = errorLines(recording)
    .filter((line) => !IS_TOTAL.test(line))
    .map((line) => line.replace(INCIDENTAL, "").replace(/\(\)/g, "").trim());
  const shown = (pieces: readonly string[]): string[] =>
    pieces
      .map((piece) => piece.slice(0, LONGEST_FACT).replace(DECORATION, ""))
      .filter((piece) => piece.length > 3 && display.includes(piece));
  const guesses = [shown(lines.flatMap(factsIn)), shown(lines.flatMap(messageIn)).slice(0, 1)];
  const facts = guesses.find((pieces) => pieces.length > 0) ?? [`exit ${recording.exitCode}`];
  return [...new Set(facts)].slice(0, MOST_FACTS);
}
