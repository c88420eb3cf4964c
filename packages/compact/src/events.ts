/** From the most faithful to the least. */
const STRATEGIES = ["rlm", "chunk_compress", "truncate"] as const;
export type FallbackStrategy = (typeof STRATEGIES)[number];

export type CompactionReason = "context_budget" | "history_length" | "user_requested";

/** An event's fields, without its tag and methods. */
type Fields<Event> = Omit<Event, "type" | "toJSON" | "reduction">;

export type CompactionEvent = CompactionStart | ContextTruncation | CompactionOutcome | CompactionFailure;

/** A pass began. Every later event of the pass has the same `traceId`. */
export class CompactionStart {
  readonly type = "CompactionStart";
  readonly traceId: string;
  readonly reason: CompactionReason;
  readonly beforeTokens: number;
  readonly budget: number;

  constructor(fields: Fields<CompactionStart>) {
    this.traceId = fields.traceId;
    this.reason = fields.reason;
    this.beforeTokens = fields.beforeTokens;
    this.budget = fields.budget;
  }

  toJSON(): object {
    return {
      trace_id: this.traceId,
      reason: this.reason,
      before_tokens: this.beforeTokens,
      budget: this.budget,
    };
  }
}

/** A pass finished within its budget. */
export class CompactionOutcome {
  readonly type = "CompactionOutcome";
  readonly traceId: string;
  /** The strategy that produced the result. */
  readonly strategy: FallbackStrategy;
  readonly beforeTokens: number;
  readonly afterTokens: number;
  /** Messages kept verbatim. The ledger and shortened messages do not count. */
  readonly keptMessages: number;

  constructor(fields: Fields<CompactionOutcome>) {
    this.traceId = fields.traceId;
    this.strategy = fields.strategy;
    this.beforeTokens = fields.beforeTokens;
    this.afterTokens = fields.afterTokens;
    this.keptMessages = fields.keptMessages;
  }

  /** Reads what `toJSON` wrote, or throws a `TypeError` that names the wrong field. */
  static fromJSON(json: unknown): CompactionOutcome {
    const fields: Record<string, unknown> = Object(json);
    const read = <T>(name: string, expected: string, isValid: (value: unknown) => boolean): T => {
      if (!isValid(fields[name])) throw new TypeError(`CompactionOutcome: ${name} must be ${expected}`);
      return fields[name] as T;
    };
    const count = (name: string): number =>
      read(name, "a whole number", (value) => Number.isSafeInteger(value) && Number(value) >= 0);
    return new CompactionOutcome({
      traceId: read("trace_id", "a UUID", (value) => typeof value === "string" && UUID.test(value)),
      strategy: read("strategy", STRATEGIES.join(" or "), (value) =>
        STRATEGIES.some((name) => name === value),
      ),
      beforeTokens: count("before_tokens"),
      afterTokens: count("after_tokens"),
      keptMessages: count("kept_messages"),
    });
  }

  /** The share of tokens removed, from 0 to 1. */
  reduction(): number {
    if (this.beforeTokens === 0) return 0;
    return Math.min(1, Math.max(0, 1 - this.afterTokens / this.beforeTokens));
  }

  toJSON(): object {
    return {
      trace_id: this.traceId,
      strategy: this.strategy,
      before_tokens: this.beforeTokens,
      after_tokens: this.afterTokens,
      kept_messages: this.keptMessages,
    };
  }
}

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** Messages were dropped with no ledger in their place. This event comes before the outcome of `truncate`. */
export class ContextTruncation {
  readonly type = "ContextTruncation";
  readonly traceId: string;
  readonly droppedTokens: number;
  readonly keptMessages: number;
  /** The id under which the history can be recalled. */
  readonly archiveRef: string;

  constructor(fields: Fields<ContextTruncation>) {
    this.traceId = fields.traceId;
    this.droppedTokens = fields.droppedTokens;
    this.keptMessages = fields.keptMessages;
    this.archiveRef = fields.archiveRef;
  }

  toJSON(): object {
    return {
      trace_id: this.traceId,
      dropped_tokens: this.droppedTokens,
      kept_messages: this.keptMessages,
      archive_ref: this.archiveRef,
    };
  }
}

/** No strategy gave a valid transcript within the budget, or the history could not be archived. */
export class CompactionFailure {
  readonly type = "CompactionFailure";
  readonly traceId: string;
  /** The strategy whose result was used instead, or `null` when there is no result. */
  readonly fellBackTo: FallbackStrategy | null;
  readonly reason: string;
  /** The smallest size that was reached. */
  readonly afterTokens: number;
  readonly budget: number;

  constructor(fields: Fields<CompactionFailure>) {
    this.traceId = fields.traceId;
    this.fellBackTo = fields.fellBackTo;
    this.reason = fields.reason;
    this.afterTokens = fields.afterTokens;
    this.budget = fields.budget;
  }

  toJSON(): object {
    return {
      trace_id: this.traceId,
      fell_back_to: this.fellBackTo,
      reason: this.reason,
      after_tokens: this.afterTokens,
      budget: this.budget,
    };
  }
}
