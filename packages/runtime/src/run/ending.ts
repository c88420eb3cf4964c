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
