// What `pith recall` is to a shell, as a tool. Each framework's adapter wraps it.
import * as z from "zod/mini";
import { columnNumber, lineNumber, readLines, searchLines } from "./recall.js";
import { readChain } from "./restore.js";
import { readStoredText } from "./segment.js";
import type { ArchiveStore } from "./store.js";

export const RECALL_DESCRIPTION =
  "Brings back text that was left out of this conversation. Use it wherever you see `pith recall ID FROM-TO`, instead of running a command or reading a file again.";

export const RecallRequest = z.object({
  id: z.string().check(z.describe("The ID in `pith recall ID`")),
  from: z.optional(lineNumber).check(z.describe("The first line")),
  to: z.optional(lineNumber).check(z.describe("The last line")),
  column: z.optional(columnNumber).check(z.describe("Where to go on in a line that was cut")),
  words: z
    .optional(z.string())
    .check(z.describe("Instead of a range: find the lines that hold all of these words")),
});
export type RecallRequest = z.infer<typeof RecallRequest>;

export async function answerRecall(store: ArchiveStore, request: RecallRequest): Promise<string> {
  const { id, from = 1, to, column, words } = request;
  const text = await store.read(id);
  if (text === undefined) return `Nothing is stored under the id ${JSON.stringify(id)}.`;
  if (words) return searchChain(store, id, words);
  const { lines } = readStoredText(text);
  return readLines(lines, { from, to: to ?? lines.length }, column);
}

/** An archive continues earlier ones, and the agent knows only the newest id. */
async function searchChain(store: ArchiveStore, id: string, words: string): Promise<string> {
  const chain = [...(await readChain(store, id))].reverse();
  return searchLines(
    chain.map(([storedId, { lines }]) => ({ lines, label: storedId === id ? "" : `${storedId} ` })),
    words,
  );
}
