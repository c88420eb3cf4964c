import type { Command } from "@pith/core";
import { SUBCOMMANDS } from "./subcommands.js";

export interface RunRequest {
  readonly command: Command;
  readonly json: boolean;
}

/**
 * Recognises `[--json] [--] CMD…` and `[--json] -c LINE`. From the command's first word on, nothing
 * is pith's to parse. Anything else, mistakes included, is for the full parser.
 */
export function parseRunArguments(args: readonly string[]): RunRequest | undefined {
  const json = args[0] === "--json";
  const words = json ? args.slice(1) : args;
  const [first, second, ...others] = words;
  if (first === "-c")
    return second !== undefined && others.length === 0 ? { command: second, json } : undefined;
  if (first === "--") return second === undefined ? undefined : { command: words.slice(1), json };
  if (first === undefined || first.startsWith("-") || SUBCOMMANDS.has(first)) return undefined;
  return { command: words, json };
}
