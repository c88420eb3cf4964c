// Finds the words of a command line that name the tool, for a draft's `command`.
import { describeCommand, Registry } from "@pith/core";
import { parseCommand } from "@pith/core/internal";

const INTERPRETER = /^(?:node|deno|bun|tsx|python[\d.]*|ruby|perl|php|lua|java|tclsh|(?:ba|z|da)?sh)$/;
const SCRIPT = /^[\w./-]*[./][\w-]+$/;
const SUBCOMMAND = /^[a-z][a-z:-]*$/;
/** A wrapper's one-letter flag is assumed to take a value, as in `sudo -u ci`, except for a few common switches. */
const TAKES_VALUE = /^-(?![yEi])[A-Za-z]$/;
/** A flag that includes its value, such as `-j4`, so that the next word is not one. */
const HAS_VALUE = /^-[A-Za-z]\d+$|^--[\w-]+=/;

function fileName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1).replace(/["']/g, "");
}

/** The program and its arguments, without the wrappers that run it. */
function unwrapped(words: readonly string[], wrappers: ReadonlySet<string | undefined>): readonly string[] {
  const { label } = describeCommand(words);
  const start = words.findIndex((word) => fileName(word) === label);
  const command = [label, ...words.slice(start + 1)];
  // The label is still the wrapper's if an unknown flag hid the program. Remove the flag and try again.
  const flag = command.findIndex((word) => word.startsWith("-"));
  if (!wrappers.has(label) || flag === -1) return command;
  const withoutFlag = command.toSpliced(flag, TAKES_VALUE.test(command[flag] ?? "") ? 2 : 1);
  const inner = unwrapped(withoutFlag, wrappers);
  return inner[0] === label ? command : inner;
}

/** The program, and the script or subcommand that tells this use of it from others. */
export function commandWords(line: string): string[] {
  // Earlier commands of a line prepare for the last, and later stages of a pipeline only filter.
  const commands = parseCommand(line).map(([first = []]) => first);
  const main = commands.findLast((words) => describeCommand(words).programs.length > 0);
  if (!main) return [describeCommand(line).label];
  const wrappers = new Registry().patterns.flatMap(({ pattern }) => pattern.wrappers ?? []);
  const [program = "", ...rest] = unwrapped(main, new Set(wrappers.map(([name]) => name)));

  const script = rest.find((word) => !word.startsWith("-")) ?? "";
  if (INTERPRETER.test(program) && SCRIPT.test(script)) return [program, `*${fileName(script)}`];
  const [first = "", second = ""] = rest.filter((word) => !HAS_VALUE.test(word));
  if (!SUBCOMMAND.test(first)) return [program];
  return first === "run" && SUBCOMMAND.test(second) ? [program, first, second] : [program, first];
}
