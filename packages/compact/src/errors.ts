import type { CompactionFailure } from "./events.js";

/** The input is not a transcript. The message names the place and the cause. */
export class TranscriptError extends Error {
  override readonly name = "TranscriptError";
}

/** The transcript could not be compacted, and was left as it is. */
export class CompactionError extends Error {
  override readonly name = "CompactionError";

  constructor(readonly failure: CompactionFailure) {
    super(failure.reason);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
