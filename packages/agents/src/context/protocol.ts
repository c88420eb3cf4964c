// What a plugin and `pith hook` tell each other about a conversation.

/** Sizes of the context, in tokens. Past either, it is thinned without waiting for a good moment. */
export interface Marks {
  /** The size that the user set with `--keep-under`. */
  readonly early?: number | undefined;
  /** The size at which the host is about to write its own summary. */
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
  /** The `retryAt` of the last revision. */
  readonly retryAt?: number | undefined;
  /** `ask` only answers whether thinning is due, and `now` then does it. */
  readonly thinning?: "ask" | "now" | "never" | undefined;
}

/** What is sent in place of one call's result. */
export interface Edit {
  readonly id: string;
  readonly text?: string | undefined;
  /** Set only in a thinning that the second release saved. That release also shortened a call's arguments. */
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
  /** For a host that does not store pith's edits: how many messages it had at the last thinning. */
  readonly thinnedCount?: number | undefined;
}
