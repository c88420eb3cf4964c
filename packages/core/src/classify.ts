import type {
  Classification,
  Command,
  CommandDescription,
  Condenser,
  Run,
  RunStart,
} from "./classification.js";
import { inspectCommand, toDescription } from "./command/inspect.js";
import { StreamCondenser } from "./condenser.js";
import { decodeOutput } from "./input/decode.js";
import { Registry } from "./registry.js";
import { type Replay, StallGuard } from "./stall-guard.js";

/**
 * The engine, to be fed chunk by chunk. Its memory does not grow with the output.
 * With `replay`, a regex that stalls is interrupted, and the output is read again without its pattern.
 */
export function createCondenser(
  start: RunStart,
  registry: Registry = new Registry(),
  replay?: Replay,
): Condenser {
  if (!replay) return new StreamCondenser(start, registry);
  const guard = new StallGuard(() => new StreamCondenser(start, registry), replay);
  return {
    description: guard.sink.description,
    write: (chunk) => guard.write(chunk),
    soFar: () => guard.ask((condenser) => condenser.soFar()),
    finish: (end) => guard.ask((condenser) => condenser.finish(end)),
  };
}

/** Decides what the agent sees of a finished command. */
export function classify(run: Run, registry: Registry = new Registry()): Classification {
  const bytes = Buffer.from(run.output);
  const condenser = createCondenser(run, registry, () => [bytes]);
  condenser.write(bytes);
  const result = condenser.finish(run);
  return result.kind === "Bounded" || result.kind === "Large"
    ? { ...result, output: decodeOutput(bytes) }
    : result;
}

export function describeCommand(command: Command, registry: Registry = new Registry()): CommandDescription {
  return toDescription(inspectCommand(command, registry.patterns));
}
