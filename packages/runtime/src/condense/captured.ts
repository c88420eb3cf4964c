import type { Command, StreamedClassification } from "@pith/core";
import { TimeLimitError, withinTimeLimit } from "@pith/core/internal";
import type { Setup } from "../setup.js";
import { isExempt } from "./exempt.js";
import { Job, type JobEnd, type JobOptions, type Outcome } from "./job.js";

export interface Captured
  extends JobEnd,
    Pick<JobOptions, "category" | "session" | "displayCap" | "isCounted"> {
  readonly command: Command;
  readonly output: string | Uint8Array | AsyncIterable<Uint8Array>;
  /** When to give up, in milliseconds since 1970. Nothing is then kept. */
  readonly deadline?: number | undefined;
}

export type Condensed = { readonly notices: readonly string[] } & (
  | { readonly whole: true; readonly display?: undefined; readonly runId?: undefined }
  | {
      readonly whole: false;
      readonly display: string;
      readonly runId: string;
      readonly classification: StreamedClassification;
    }
);

/** No timer can fire while the engine reads, so the work itself is interrupted. */
function before<T>(deadline: number | undefined, work: () => T): T {
  if (deadline === undefined) return work();
  const left = Math.floor(deadline - Date.now());
  if (left < 1) throw new TimeLimitError();
  return withinTimeLimit(left, work);
}

async function readAll(job: Job, captured: Captured): Promise<Outcome> {
  const { output, deadline } = captured;
  if (typeof output === "string" || output instanceof Uint8Array) {
    return before(deadline, () => {
      job.write(typeof output === "string" ? Buffer.from(output) : output);
      return job.finish(captured);
    });
  }
  for await (const chunk of output) before(deadline, () => job.write(chunk));
  return before(deadline, () => job.finish(captured));
}

/**
 * Condenses and stores output that someone else captured. With `whole: true` the original should stand:
 * it is small, there is nothing to gain, it cannot be stored, the deadline has passed, or pith is off.
 */
export async function condenseCaptured(setup: Setup, captured: Captured): Promise<Condensed> {
  const { command, category, session, displayCap, isCounted } = captured;
  if (isExempt(command, setup.env)) return { whole: true, notices: [] };
  const job = new Job({ setup, command, category, session, displayCap, isCounted, relay: () => {} });
  try {
    const outcome = await readAll(job, captured);
    const notices = [...setup.notices, ...outcome.notices];
    if (outcome.kind !== "classified") return { whole: true, notices };
    const { classification, runId } = outcome;
    if (runId === undefined) return { whole: true, notices };
    return { whole: false, display: classification.display, runId, classification, notices };
  } catch (error) {
    if (!(error instanceof TimeLimitError)) throw error;
    return { whole: true, notices: [...setup.notices, "the output was not read before the deadline"] };
  } finally {
    job.close();
  }
}
