import type { Classification, Command, Condenser, Run, RunStart } from "./classification.js";
import { planCommand } from "./command/plan.js";
import { StreamCondenser } from "./condenser.js";
import type { Category } from "./pack.js";
import { Registry } from "./registry.js";

export interface CommandDescription {
  readonly label: string;
  /** The programs whose output it prints, seen through wrappers. */
  readonly programs: readonly string[];
  readonly category: Category | undefined;
  readonly patterns: readonly string[];
}

/** The engine, to be fed chunk by chunk. Its memory does not grow with the output. */
export function createCondenser(start: RunStart, registry: Registry = new Registry()): Condenser {
  return new StreamCondenser(start, registry);
}

/** Decides what the agent sees of a finished command. */
export function classify(run: Run, registry: Registry = new Registry()): Classification {
  const bytes = Buffer.from(run.output);
  const condenser = createCondenser(run, registry);
  condenser.write(bytes);
  const result = condenser.finish(run);
  return result.kind === "Bounded" || result.kind === "Large"
    ? { ...result, output: bytes.toString() }
    : result;
}

/** What the command line alone says. It holds none of the command's arguments. */
export function describeCommand(command: Command, registry: Registry = new Registry()): CommandDescription {
  const { label, programs, category, matched } = planCommand(command, registry.patterns);
  const known = matched.filter(({ origin }) => origin !== "built-in");
  return { label, programs, category, patterns: known.map(({ pattern }) => pattern.name) };
}
