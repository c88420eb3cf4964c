import { programName, type Words } from "./parse.js";

const ASSIGNMENT = /^\w+=/;
const QUANTITY = /^\d+(?:\.\d+)?[smhd]?$/;
const MAX_WRAPPERS = 6;

function isFlag(word: string): boolean {
  return /^[-+]/.test(word);
}

function matchesGlob(glob: string, word: string): boolean {
  const star = glob.indexOf("*");
  if (star === -1) return glob === word;
  const [start, end] = [glob.slice(0, star), glob.slice(star + 1)];
  return word.length >= start.length + end.length && word.startsWith(start) && word.endsWith(end);
}

export function hasFlag(words: Words, flag: string): boolean {
  return words.some((word, index) => {
    const withValue = `${word}=${words[index + 1]}`;
    return matchesGlob(flag, word) || word.startsWith(`${flag}=`) || matchesGlob(flag, withValue);
  });
}

/**
 * Where the next operand may be, from `start` on. Nothing tells whether a flag takes a value,
 * so the word after a flag is a candidate, and so is the one after that.
 */
function* operandPositions(words: Words, start: number): Generator<number> {
  for (let index = start; index < words.length; index += 1) {
    const word = words[index] ?? "";
    if (isFlag(word) || ASSIGNMENT.test(word) || QUANTITY.test(word)) continue;
    yield index;
    const before = index > start ? (words[index - 1] ?? "") : "";
    if (!before.startsWith("-") || before.includes("=") || before === "--") return;
  }
}

/** The position after the last word of `wanted`, if `words` is that command. */
export function matchCommand(wanted: Words, words: Words): number | undefined {
  const program = wanted[0] ?? "";
  const typed = words[0] ?? "";
  // A cheap test first, since nearly all calls do not match.
  if (!typed.includes(program) && !program.includes("*")) return undefined;
  if (!matchesGlob(program, programName(typed))) return undefined;
  let position = 1;
  for (const next of wanted.slice(1)) {
    if (isFlag(next)) {
      if (!hasFlag(words, next)) return undefined;
      if (words[position] === next) position += 1;
      continue;
    }
    const found = [...operandPositions(words, position)].find((index) =>
      matchesGlob(next, words[index] ?? ""),
    );
    if (found === undefined) return undefined;
    position = found + 1;
  }
  return position;
}

/** The command itself, then each command that it may be running through a wrapper. The innermost come last. */
export function unwrap(words: Words, wrappers: readonly Words[]): Words[] {
  const first = words.findIndex((word) => !ASSIGNMENT.test(word));
  if (first === -1) return [];
  const starts = [first];
  for (const start of starts) {
    const command = words.slice(start);
    for (const wrapper of wrappers) {
      const end = matchCommand(wrapper, command);
      if (end === undefined) continue;
      for (const position of operandPositions(command, end)) {
        const isNew = !starts.includes(start + position);
        if (isNew && starts.length < MAX_WRAPPERS) starts.push(start + position);
      }
    }
  }
  return starts.map((start) => words.slice(start));
}
