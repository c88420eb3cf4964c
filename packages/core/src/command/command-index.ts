import type { Pattern } from "../pack.js";
import type { RegisteredPattern } from "../registry.js";
import { matchCommand } from "./invocation.js";
import { programName, type Words } from "./parse.js";

const ANY_PROGRAM = "*";

/** The commands of all patterns, by the program that they name. */
export class CommandIndex {
  readonly wrappers: readonly Words[];
  readonly detectable: readonly RegisteredPattern[];
  readonly #patterns: readonly RegisteredPattern[];
  readonly #byProgram = new Map<string, RegisteredPattern[]>();

  constructor(patterns: readonly RegisteredPattern[]) {
    this.#patterns = patterns;
    this.wrappers = patterns.flatMap(({ pattern }) => pattern.wrappers ?? []);
    this.detectable = patterns.filter(({ pattern }) => pattern.detect);
    for (const entry of patterns) {
      for (const [program = ""] of entry.pattern.commands ?? []) {
        const key = program.includes("*") ? ANY_PROGRAM : program;
        this.#byProgram.set(key, [...(this.#byProgram.get(key) ?? []), entry]);
      }
    }
  }

  /** The patterns that have this command, the one with the longest match first. */
  matching(words: Words): RegisteredPattern[] {
    const keys = [programName(words[0] ?? ""), ANY_PROGRAM];
    const named = new Set(keys.flatMap((key) => this.#byProgram.get(key) ?? []));
    return this.#patterns
      .filter((entry) => named.has(entry))
      .map((entry) => ({ entry, score: specificity(entry.pattern, words) }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score)
      .map(({ entry }) => entry);
  }
}

const indexes = new WeakMap<readonly RegisteredPattern[], CommandIndex>();

/** Cached, because a log may echo thousands of commands and each is looked up. */
export function indexOf(patterns: readonly RegisteredPattern[]): CommandIndex {
  const index = indexes.get(patterns) ?? new CommandIndex(patterns);
  indexes.set(patterns, index);
  return index;
}

/** The number of words in the longest of the pattern's commands that matches. */
function specificity({ commands = [] }: Pattern, words: Words): number {
  const matching = commands.filter((command) => matchCommand(command, words) !== undefined);
  return Math.max(0, ...matching.map((command) => command.length));
}
