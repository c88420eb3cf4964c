import type { Registry } from "@pith/core";
import type { LanguageModel } from "ai";
import type { ArchiveStore } from "./archive/store.js";
import type { CompactionEvent } from "./events.js";
import type { RlmLimits } from "./shrink/fold/rlm.js";

/** The options that `compact` and `Conversation` share. */
export interface ShrinkOptions {
  /** Default: pith's store on disk. */
  readonly store?: ArchiveStore | undefined;
  /** The patterns for shell output. Default: the generic reader alone. */
  readonly registry?: Registry | undefined;
  /** A model that adds the decisions and their reasons to the ledger. This is the `rlm` strategy. */
  readonly model?: LanguageModel | undefined;
  readonly limits?: RlmLimits | undefined;
  /**
   * Keeps Claude's thinking. Use it with models that still accept their thinking after earlier messages have changed.
   */
  readonly keepThinking?: boolean | undefined;
  readonly onEvent?: ((event: CompactionEvent) => void) | undefined;
}
