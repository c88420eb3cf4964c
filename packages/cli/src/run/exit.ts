import { isTerminal } from "../colour.js";
import { outputWasLost } from "../print.js";

/** A shell reports death by signal n as this plus n. */
export const SIGNALLED = 128;

/** Every way that a command can end, as a shell would report it. */
export interface Ending {
  readonly exitCode: number;
  readonly signal?: string | undefined;
  /** Why it never started. */
  readonly startError?: string | undefined;
}

export function statusOfSignal(signal: NodeJS.Signals): number {
  return SIGNALLED + process.getBuiltinModule("node:os").constants.signals[signal];
}

export function exitAs({ exitCode, signal }: Ending): never {
  // After Ctrl-C, a shell stops its script only if the program died of the signal.
  if (signal === "SIGINT" && isTerminal(2)) process.removeAllListeners(signal).kill(process.pid, signal);
  process.exit(exitCode || (outputWasLost() ? 1 : 0));
}
