import type { Command, StreamedClassification } from "@pith/core";
import type { Setup } from "../setup.js";
import { isExempt } from "./exempt.js";
import { Job, type JobEnd, type JobOptions } from "./job.js";

export interface Captured
  extends JobEnd,
    Pick<JobOptions, "category" | "session" | "displayCap" | "isCounted"> {
  readonly command: Command;
  readonly output: string | Uint8Array | AsyncIterable<Uint8Array>;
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

/**
 * Condenses and stores output that someone else captured. With `whole: true` the original should stand:
 * it is small, there is nothing to gain, it cannot be stored, or pith is off.
 */
export async function condenseCaptured(setup: Setup, captured: Captured): Promise<Condensed> {
  const { command, category, output, session, displayCap, isCounted } = captured;
  if (isExempt(command, setup.env)) return { whole: true, notices: [] };
  const job = new Job({ setup, command, category, session, displayCap, isCounted, relay: () => {} });
  try {
    if (typeof output === "string") job.write(Buffer.from(output));
    else if (output instanceof Uint8Array) job.write(output);
    else for await (const chunk of output) job.write(chunk);
    const outcome = job.finish(captured);
    const notices = [...setup.notices, ...outcome.notices];
    if (outcome.kind !== "classified") return { whole: true, notices };
    const { classification, runId } = outcome;
    if (runId === undefined) return { whole: true, notices };
    return { whole: false, display: classification.display, runId, classification, notices };
  } finally {
    job.close();
  }
}
