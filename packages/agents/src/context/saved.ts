// Stores thinnings and ledgers for hosts that do not. Every later request must have the same bytes, or the
// prompt cache is lost.
import { createHash } from "node:crypto";
import { findRun, readArchive, type Store, saveArchive } from "@pith/store";
import * as z from "zod/mini";
import { parseJsonAs } from "../schema.js";
import type { Call } from "./edits.js";

const ID_LENGTH = 16;

const SavedThinning = z.object({
  archiveId: z.string(),
  thinnedCount: z.optional(z.number()),
  edits: z.array(z.object({ id: z.string(), input: z.optional(z.unknown()), text: z.optional(z.string()) })),
});
type SavedThinning = z.output<typeof SavedThinning>;

function idOf(...parts: readonly unknown[]): string {
  return `s${createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, ID_LENGTH)}`;
}

/**
 * For each call, an id that stands for the conversation up to it. A summary or an undo changes the calls, and
 * so the ids.
 */
function idsAfter(session: string, calls: readonly Call[]): string[] {
  let id = idOf("thinning", session);
  return calls.map((call) => {
    id = idOf(id, call.id);
    return id;
  });
}

export function saveThinning(
  store: Store,
  session: string,
  calls: readonly Call[],
  saved: SavedThinning,
): void {
  const id = idsAfter(session, calls).at(-1) ?? "";
  saveArchive(store, id, JSON.stringify(saved), {
    description: "thinned conversation",
    expires: true,
    partOf: saved.archiveId,
  });
}

/** The latest thinning of this conversation, and the last call that it covers. */
export function findThinning(
  store: Store,
  session: string,
  calls: readonly Call[],
): (SavedThinning & { lastCall: Call }) | undefined {
  for (const [index, id] of [...idsAfter(session, calls).entries()].reverse()) {
    const saved = parseJsonAs(SavedThinning, readArchive(store, id) ?? "");
    // Without its archive, what was left out could not be recalled.
    if (saved && findRun(store, saved.archiveId)) return { ...saved, lastCall: calls[index] as Call };
  }
  return undefined;
}

/** Writes the ledger for a summary once, and returns the same text from then on. */
export async function savedLedger(
  store: Store,
  { session, summaryId }: { readonly session: string; readonly summaryId: string },
  write: () => Promise<string>,
): Promise<string> {
  const id = idOf("ledger", session, summaryId);
  const saved = readArchive(store, id);
  if (saved !== undefined) return saved;
  const ledger = await write();
  saveArchive(store, id, ledger, { description: "ledger", expires: true });
  return ledger;
}
