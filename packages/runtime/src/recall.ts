import {
  type PathRequest,
  type Recalled,
  type RecalledPath,
  type RecallRequest,
  recall,
  recallPath,
  recordEvent,
} from "@pith/store";
import type { Setup } from "./setup.js";

export function countRecall({ config, store }: Setup, id: string | undefined, size: number): void {
  if (config.statistics) recordEvent(store, { type: "recall", id, size });
}

/** The store's `recall` under the configured cap, and counted against what pith saved. */
export function recallAndCount(setup: Setup, request: RecallRequest): Recalled {
  const recalled = recall(setup.store, { cap: setup.config.limits.displayCap, ...request });
  countRecall(setup, recalled.excerpts[0]?.run.id ?? request.id, Buffer.byteLength(recalled.text));
  return recalled;
}

export function recallPathAndCount(setup: Setup, request: PathRequest): RecalledPath {
  const recalled = recallPath(setup.store, { cap: setup.config.limits.displayCap, ...request });
  countRecall(setup, recalled.id, Buffer.byteLength(recalled.json));
  return recalled;
}
