import { PathError, type Selection, selectPath } from "@pith/core";
import { DISPLAY_CAP } from "@pith/core/internal";
import { outputChunks } from "./output.js";
import { chooseRun } from "./recall.js";
import { type Store, StoreError } from "./store.js";

export interface PathRequest {
  /** Without it, the project's latest run. */
  readonly id?: string | undefined;
  /** In jq's syntax, such as `.items[600:620]`. */
  readonly path: string;
  /** The most bytes to answer with. */
  readonly cap?: number | undefined;
}

export interface RecalledPath extends Selection {
  readonly id: string;
}

/** Part of the JSON that a run printed. Throws a `StoreError` for a request that cannot be served. */
export function recallPath(store: Store, { id, path, cap = DISPLAY_CAP }: PathRequest): RecalledPath {
  const run = chooseRun(store, id);
  try {
    return { id: run.id, ...selectPath(outputChunks(run), path, cap) };
  } catch (error) {
    throw error instanceof PathError ? new StoreError(error.message) : error;
  }
}
