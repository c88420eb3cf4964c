import type { Words } from "./parts.js";

/** The machine that agents are set up on. */
export interface Machine {
  readonly home: string;
  readonly project: string;
  readonly env: Readonly<Record<string, string | undefined>>;
  /** The words that start this pith from anywhere: Node and the script. */
  readonly launcher: Words;
  /** Whether the `pith` on PATH exists, so that an agent can type `pith recall`. */
  readonly isOnPath: boolean;
  readonly isWindows: boolean;
}
