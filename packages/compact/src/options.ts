import type { Registry } from "@pith/core";
import type { LanguageModel } from "ai";
import type { ArchiveStore } from "./archive/store.js";
import type { CompactionEvent } from "./events.js";
import type { RlmLimits } from "./shrink/fold/rlm.js";

/** What `compact` and a `Conversation` both take. */
export interface ShrinkOptions {
  /** Default: pith's store on disk. */
  readonly store?: ArchiveStore | undefined;
  /** The patterns for shell output. Default: the generic reader alone. */
  readonly registry?: Registry | undefined;
  /** Turns on the `rlm` strategy. */
  readonly model?: LanguageModel | undefined;
  readonly limits?: RlmLimits | undefined;
  /** Keeps Claude's thinking, for models that do not bind it to earlier messages. */
  readonly keepThinking?: boolean | undefined;
  readonly onEvent?: ((event: CompactionEvent) => void) | undefined;
}
