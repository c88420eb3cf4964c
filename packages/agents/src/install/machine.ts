import type { Words } from "./parts.js";

/** The machine that agents are set up on. */
export interface Machine {
  readonly home: string;
  readonly project: string;
  readonly env: Readonly<Record<string, string | undefined>>;
  /** The words that start this pith from anywhere: Node and the script. */
  readonly launcher: Words;
  /** Whether `pith` is on PATH, so that an agent can run `pith recall`. */
  readonly isOnPath: boolean;
  readonly isWindows: boolean;
}
