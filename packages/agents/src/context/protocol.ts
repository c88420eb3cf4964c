// What a plugin and `pith hook` tell each other about a conversation.

/** Sizes of the context, in tokens, from which on it is thinned whatever the moment. */
export interface Marks {
  /** The user's own, from `--keep-under`. */
  readonly early?: number | undefined;
  /** The host is about to compact. */
  readonly late?: number | undefined;
}

export interface ContextReport {
  /** In the host's own form. */
  readonly messages: readonly unknown[];
  /** The host's measure of the context, system text and newest results included. 0 if it has none. */
  readonly tokens: number;
  readonly marks: Marks;
  /** The time since the last request, and how long the provider keeps its prompt cache after one. */
  readonly idleSeconds?: number | undefined;
  readonly cacheSeconds?: number | undefined;
  /** From the last revision. */
  readonly retryAt?: number | undefined;
  /** With `ask`, the revision only says whether thinning is due. `now` follows such an answer. */
  readonly thinning?: "ask" | "now" | "never" | undefined;
}

/** What is sent in place of one call's result. */
export interface Edit {
  readonly id: string;
  readonly text?: string | undefined;
  /** Only in a thinning that was saved with archive text 2, which also shortened arguments. */
  readonly input?: unknown;
}

export interface Revision {
  readonly edits: readonly Edit[];
  /** The conversation was thinned just now. */
  readonly isThinned: boolean;
  /** The answer to `ask`. */
  readonly isDue?: boolean | undefined;
  /** Thinning was tried, and is not worth trying again below this size. */
  readonly retryAt?: number | undefined;
  /** For a host that keeps no edits: how many messages it had at the last thinning. */
  readonly thinnedCount?: number | undefined;
}
