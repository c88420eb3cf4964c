import { type Entry, rereadsIn } from "@pith/compact/hosts";
import { recordEvent, type Store } from "@pith/store";
import type { HostContext } from "../hooks/adapter.js";
import { callsIn } from "./edits.js";

interface Step {
  readonly before: readonly Entry[];
  readonly after: readonly Entry[];
  /** Present when the step thinned. */
  readonly archiveId: string | undefined;
}

function bytesOf(texts: readonly string[]): number {
  return texts.reduce((sum, text) => sum + Buffer.byteLength(text), 0);
}

function sizeOf(entries: readonly Entry[]): number {
  return bytesOf(entries.flatMap(({ parts }) => parts.map(({ text }) => text)));
}

/** Writes what `pith stats` needs to know of one step. */
export function recordStep(
  store: Store,
  { host, session }: HostContext,
  { before, after, archiveId }: Step,
): void {
  // Without a thinning, count only the last message. References in earlier ones were counted at their own steps.
  const from = archiveId ? 0 : -1;
  const sizes = { before: sizeOf(before.slice(from)), after: sizeOf(after.slice(from)) };
  const removed = sizes.before - sizes.after;
  if (removed > 0)
    recordEvent(store, {
      type: "context",
      how: archiveId ? "thinning" : "references",
      ...sizes,
      id: archiveId,
    });

  const rereads = rereadsIn(before);
  recordEvent(store, {
    type: "step",
    agent: host,
    session,
    conversation: callsIn(after)[0]?.id ?? "",
    replies: after.filter(({ role }, at) => role === "assistant" && after[at - 1]?.role !== role).length,
    size: sizeOf(after),
    removed,
    id: archiveId,
    rereads: rereads && {
      id: rereads.archiveId,
      count: rereads.results.length,
      size: bytesOf(rereads.results),
    },
  });
}
