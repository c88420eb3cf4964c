import { rmSync, utimesSync } from "node:fs";
import type { Command } from "@pith/core";
import { sweep } from "./removal.js";
import { findEntryIn, tryReadRun } from "./runs.js";
import { claimSweep } from "./schedule.js";
import type { Store } from "./store.js";
import { beginRun } from "./writer.js";

export interface FinishedCommand {
  readonly command: Command;
  readonly exitCode: number | null;
}

/** Keeps a command's output as a run, so that retention applies. Saving it again starts its days anew. */
export function saveOutput(
  store: Store,
  id: string,
  text: string,
  { command, exitCode }: FinishedCommand,
): void {
  const existing = findEntryIn(store, store.project.key, id);
  if (existing && tryReadRun(existing)?.state === "complete") {
    const now = new Date();
    utimesSync(existing.path, now, now);
    return;
  }
  if (existing) rmSync(existing.path);
  const writer = beginRun(store, { id, command, cwd: store.project.root }, Buffer.from(text));
  try {
    writer.complete({ exitCode });
  } finally {
    writer.close();
  }
  if (claimSweep(store, writer.storedBytes)) sweep(store);
}
