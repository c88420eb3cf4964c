import { type Recalled, type RecallRequest, recall, recordEvent } from "@pith/store";
import type { Context } from "./context.js";

export function countRecall({ config, store }: Context, id: string | undefined, size: number): void {
  if (config.statistics) recordEvent(store, { type: "recall", id, size });
}

/** The store's `recall` under the configured cap, and counted against what pith saved. */
export function recallAndCount(context: Context, request: RecallRequest): Recalled {
  const recalled = recall(context.store, { cap: context.config.limits.displayCap, ...request });
  countRecall(context, recalled.excerpts[0]?.run.id ?? request.id, Buffer.byteLength(recalled.text));
  return recalled;
}
