// What a plugin and `pith hook` tell each other about a conversation.

/** Sizes of the context, in tokens, from which on it is to be thinned. */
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
}

/** What is sent in place of one call's arguments, of its result, or of both. */
export interface Edit {
  readonly id: string;
  readonly input?: unknown;
  readonly text?: string | undefined;
}

export interface Revision {
  readonly edits: readonly Edit[];
  /** The conversation was thinned just now. */
  readonly isThinned: boolean;
  /** Thinning was tried, and is not worth trying again below this size. */
  readonly retryAt?: number | undefined;
}
