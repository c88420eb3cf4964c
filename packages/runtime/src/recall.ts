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

/** Recalls within the configured cap, and records the size so that `pith stats` can subtract it from the savings. */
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
