import parseShell from "shell-quote/parse.js";
import type { Command } from "../classification.js";

export type Words = readonly string[];
/** Simple commands joined by pipes. */
export type Pipeline = readonly Words[];

const SHELLS = new Set(["sh", "bash", "zsh", "dash"]);
const KEYWORDS = new Set(["if", "then", "elif", "else", "fi", "while", "until", "do", "done", "{", "}", "!"]);
const MAX_NESTING = 3;
/** The program's name is near the start; what follows may be a whole script. */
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

function tokenize(line: string): ReturnType<typeof parseShell> {
  const oneLine = withoutGroups(withoutHereDocuments(line.slice(0, MAX_LINE)))
    .replace(/^[ \t]*#.*$/gm, "")
    .replaceAll("\\\n", " ")
    .replaceAll("\n", " ; ")
    .replace(/\d?>&[\d-]|&(?=>)|(?<=\s)\d(?=>)/g, "");
  try {
    return parseShell(oneLine, (name) => `$${name}`);
  } catch {
    // The parser refuses substitutions that it does not know. The words alone still name the program.
    return oneLine.split(/\s+/);
  }
}

function splitLine(line: string): Pipeline[] {
  const pipelines: string[][][] = [[[]]];
  let isRedirectTarget = false;
  for (const token of tokenize(line)) {
    const pipeline = pipelines.at(-1) ?? [];
    const words = pipeline.at(-1) ?? [];
    if (typeof token === "string" || "pattern" in token) {
      const word = typeof token === "string" ? token : token.pattern;
      const isKeyword = words.length === 0 && (word === "" || KEYWORDS.has(word));
      if (!isRedirectTarget && !isKeyword) words.push(word);
      isRedirectTarget = false;
    } else if ("op" in token) {
      if (/^[<>]/.test(token.op)) isRedirectTarget = true;
      else if (token.op === "|" || token.op === "|&") pipeline.push([]);
      else pipelines.push([[]]);
    }
  }
  return pipelines
    .map((stages) => stages.filter((words) => words.length > 0))
    .filter((stages) => stages.length > 0);
}

function scriptOf([program = "", ...args]: Words): string | undefined {
  if (!SHELLS.has(programName(program))) return undefined;
  const flag = args.findIndex((word) => /^-[a-z]*c[a-z]*$/.test(word));
  return flag === -1 ? undefined : args[flag + 1];
}

/** The pipelines of a command, in order, seen through `sh -c`. */
export function parseCommand(command: Command, depth = 0): Pipeline[] {
  const pipelines = typeof command === "string" ? splitLine(command) : [[command]];
  return pipelines.flatMap((pipeline) => {
    const script = depth < MAX_NESTING ? scriptOf(pipeline[0] ?? []) : undefined;
    return script === undefined ? [pipeline] : parseCommand(script, depth + 1);
  });
}
