import parseShell from "shell-quote/parse.js";
import type { Command } from "../classification.js";

export type Words = readonly string[];
/** Simple commands joined by pipes. */
export type Pipeline = readonly Words[];
/** One pipeline. `isRedirected` means that its last command's output goes to a file. */
export interface Statement {
  readonly pipeline: Pipeline;
  readonly isRedirected: boolean;
}
type Token = ReturnType<typeof parseShell>[number];

const SHELLS = new Set(["sh", "bash", "zsh", "dash"]);
const KEYWORDS = new Set(["if", "then", "elif", "else", "fi", "while", "until", "do", "done", "{", "}", "!"]);
const SHOWN_DEVICE = /^\/dev\/(?:std|tty|fd)/;
const MAX_NESTING = 3;
/** Only this much of a command is parsed. The program's name is near the start, and the rest may be a long script. */
const MAX_LINE = 8192;

export function programName(word: string): string {
  const name = word.slice(word.lastIndexOf("/") + 1);
  return name.replace(/(?<=.)@[\w.^~-]+$|\.(?:exe|cmd)$/, "");
}

/** The text of a here-document is input, not commands. */
function withoutHereDocuments(line: string): string {
  return line.replace(/<<-?\s*(["']?)(\w+)\1([^\n]*)\n(?:[^\n]*\n)*?\s*\2(?=\n|$)/g, "$3");
}

/** Substitutions, arrays and conditions hold words that are no part of the command around them. */
function withoutGroups(line: string): string {
  const innermost = /\$?\(\([^()]*\)\)|(?:[$<>]|(?<==))\([^()]*\)|`[^`]*`|\[\[ [^\]]* \]\]/g;
  let rest = line;
  for (let depth = 0; depth < MAX_NESTING; depth += 1) rest = rest.replace(innermost, ":");
  return rest;
}

/** Variables stay as they were written, since their values are not known here. */
function readTokens(line: string): Token[] {
  return parseShell(line, (name) => `$${name}`);
}

function tokenize(line: string): Token[] {
  const oneLine = withoutGroups(withoutHereDocuments(line.slice(0, MAX_LINE)))
    .replace(/^[ \t]*#.*$/gm, "")
    .replaceAll("\\\n", " ")
    .replaceAll("\n", " ; ")
    .replace(/\d?>&[\d-]|&(?=>)|(?<=\s)1(?=>)/g, "")
    // Rewrite `2>` as `<`, so that its target is skipped and stdout does not count as redirected.
    .replace(/(?<=\s)\d>>?/g, "<");
  try {
    return readTokens(oneLine);
  } catch {
    // The parser refuses substitutions that it does not know. The words alone still name the program.
    return oneLine.split(/\s+/);
  }
}

function toStatements(tokens: readonly Token[]): Statement[] {
  let statement = { pipeline: [[]] as string[][], isRedirected: false };
  const statements = [statement];
  let redirection: string | undefined;
  for (const token of tokens) {
    const words = statement.pipeline.at(-1) ?? [];
    if (typeof token === "string" || "pattern" in token) {
      const word = typeof token === "string" ? token : token.pattern;
      const isKeyword = words.length === 0 && (word === "" || KEYWORDS.has(word));
      if (!redirection && !isKeyword) words.push(word);
      if (redirection?.startsWith(">")) statement.isRedirected = !SHOWN_DEVICE.test(word);
      redirection = undefined;
    } else if ("op" in token) {
      if (/^[<>]/.test(token.op)) {
        redirection = token.op;
      } else if (token.op === "|" || token.op === "|&") {
        statement.pipeline.push([]);
        statement.isRedirected = false;
      } else {
        statement = { pipeline: [[]], isRedirected: false };
        statements.push(statement);
      }
    }
  }
  return statements
    .map(({ pipeline, isRedirected }) => ({
      pipeline: pipeline.filter((words) => words.length > 0),
      isRedirected,
    }))
    .filter(({ pipeline }) => pipeline.length > 0);
}

function scriptOf([program = "", ...args]: Words): string | undefined {
  if (!SHELLS.has(programName(program))) return undefined;
  const flag = args.findIndex((word) => /^-[a-z]*c[a-z]*$/.test(word));
  return flag === -1 ? undefined : args[flag + 1];
}

/** The statements of a command, in order, seen through `sh -c`. */
export function parseStatements(command: Command, depth = 0): Statement[] {
  const statements =
    typeof command === "string"
      ? toStatements(tokenize(command))
      : [{ pipeline: [command], isRedirected: false }];
  return statements.flatMap((statement) => {
    const script = depth < MAX_NESTING ? scriptOf(statement.pipeline[0] ?? []) : undefined;
    return script === undefined ? [statement] : parseStatements(script, depth + 1);
  });
}

/** The pipelines of a command, in order, seen through `sh -c`. */
export function parseCommand(command: Command): Pipeline[] {
  return parseStatements(command).map(({ pipeline }) => pipeline);
}

function isWordOrSeparator(token: Token): boolean {
  return typeof token === "string" || ("op" in token && ["|", "&&", ";"].includes(token.op));
}

/**
 * Parses a simple line: literal words joined by `|`, `&&` or `;`, with at most `2>&1` or `2>/dev/null`. Returns
 * `undefined` for any other syntax, which `parseCommand` would skip, so the result covers every command that prints.
 */
export function parsePlainCommand(line: string): Pipeline[] | undefined {
  if (/\n|\$[{(]/.test(line)) return undefined;
  const tokens = readTokens(line.replace(/ 2>(?:&1|\/dev\/null)/g, ""));
  if (!tokens.every(isWordOrSeparator)) return undefined;

  const pipelines = toStatements(tokens).map(({ pipeline }) => pipeline);
  const stages = pipelines.flat();
  const separators = stages.length - 1;
  // A token that is missing from the result was a keyword, or a separator with no command beside it.
  return stages.flat().length + separators === tokens.length ? pipelines : undefined;
}

/** Splits off a leading `cd DIR &&`. The rest stays as it was written. */
export function splitDirectory(line: string): { directory: string | undefined; rest: string } {
  const [prefix = "", directory] = /^\s*cd ["']?([^\s"';&]+)["']? *(?:&&|;|\n)\s*/.exec(line) ?? [];
  return { directory, rest: line.slice(prefix.length).trim() };
}

/** A program with no arguments that reads a here-document, and whose output goes to a file. */
interface HereDocument {
  readonly program: string;
  readonly path: string;
  readonly text: string;
  /** The commands after it, as they were written. */
  readonly rest: string;
}

/** Splits off a leading `PROGRAM > PATH <<TAG` with its text. The two redirections may be in either order. */
export function splitHereDocument(line: string): HereDocument | undefined {
  const output = String.raw`> ?["']?(?<path>[^\s"'|;&<>*$]+)["']?`;
  const input = String.raw`<< ?["']?(?<tag>\w+)["']?`;
  const body = String.raw`\n(?<text>[\s\S]*?)\n\k<tag>(?:\n\s*|$)`;
  for (const redirections of [`${output} ?${input}`, `${input} ?${output}`]) {
    const match = new RegExp(String.raw`^(?<program>\w+) ?${redirections}${body}`).exec(line);
    if (!match) continue;
    const { program = "", path = "", text = "" } = match.groups ?? {};
    return { program, path, text, rest: line.slice(match[0].length) };
  }
  return undefined;
}

/** The word after each `>`. Quoting is ignored, so that redirections inside a quoted script count too. */
export function redirectTargets(line: string): string[] {
  return line.match(/(?<=> ?)[^\s>]+/g) ?? [];
}
