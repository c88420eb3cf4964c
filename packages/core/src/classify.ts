import type {
  Classification,
  Command,
  CommandDescription,
  Condenser,
  Run,
  RunStart,
} from "./classification.js";
import { describePlan, planCommand } from "./command/plan.js";
import { StreamCondenser } from "./condenser.js";
import { Registry } from "./registry.js";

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

export function describeCommand(command: Command, registry: Registry = new Registry()): CommandDescription {
  return describePlan(planCommand(command, registry.patterns));
}
