import type { Command } from "@pith/core";
import { SUBCOMMANDS } from "./subcommands.js";

export interface RunRequest {
  readonly command: Command;
  /** The option before the command. */
  readonly form: "--json" | "--ci" | undefined;
}

/**
 * Recognises `[--json | --ci] [--] CMD…` and `[--json | --ci] -c LINE`. From the command's first word on, nothing
 * is pith's to parse. Anything else, mistakes included, is for the full parser.
 */
export function parseRunArguments(args: readonly string[]): RunRequest | undefined {
  const form = args[0] === "--json" || args[0] === "--ci" ? args[0] : undefined;
  const words = form ? args.slice(1) : args;
  const [first, second, ...others] = words;
  if (first === "-c")
    return second !== undefined && others.length === 0 ? { command: second, form } : undefined;
  if (first === "--") return second === undefined ? undefined : { command: words.slice(1), form };
  if (first === undefined || first.startsWith("-") || first === "help" || SUBCOMMANDS.has(first))
    return undefined;
  return { command: words, form };
}
