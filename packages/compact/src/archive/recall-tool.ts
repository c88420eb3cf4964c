// `pith recall` as a tool that a model can call. Each framework's adapter wraps it.
import { PathError, selectPath } from "@pith/core";
import * as z from "zod/mini";
import { asObject } from "../json.js";
import { columnNumber, lineNumber, PAGE_CHARS, readLines, searchLines } from "./recall.js";
import { readChain } from "./restore.js";
import { readStoredText } from "./segment.js";
import type { ArchiveStore } from "./store.js";

export const RECALL_DESCRIPTION =
  "Brings back text that was left out of this conversation. Use it wherever you see `pith recall ID FROM-TO`, instead of running a command again.";

const RecallRequest = z.object({
  id: z.string().check(z.describe("The ID in `pith recall ID`")),
  from: z.optional(lineNumber).check(z.describe("The first line")),
  to: z.optional(lineNumber).check(z.describe("The last line")),
  column: z.optional(columnNumber).check(z.describe("Where to go on in a line that was cut")),
  words: z
    .optional(z.string())
    .check(z.describe("Instead of a range: find the lines that hold all of these words")),
  path: z
    .optional(z.string())
    .check(z.describe("Instead of a range: part of a JSON document, such as .items[600:620]")),
});
export type RecallRequest = z.infer<typeof RecallRequest>;

/** For a framework that takes JSON Schema, and leaves the checking to the tool. */
export const recallSchema = (): z.core.JSONSchema.BaseSchema => z.toJSONSchema(RecallRequest);

function parseRecall(input: unknown): z.core.util.SafeParseResult<RecallRequest> {
  // Models fill the arguments that they do not need with "" or null.
  const given = Object.entries(asObject(input)).filter(([, value]) => value !== "" && value !== null);
  return RecallRequest.safeParse(Object.fromEntries(given));
}

export async function answerRecall(store: ArchiveStore, input: unknown): Promise<string> {
  const request = parseRecall(input);
  if (!request.success) return z.prettifyError(request.error);
  const { id, from = 1, to, column, words, path } = request.data;
  const text = await store.read(id);
  if (text === undefined) return `Nothing is stored under the id ${JSON.stringify(id)}.`;
  if (path) return readPath(text, path);
  if (words) return searchChain(store, id, words);
  const { lines } = readStoredText(text);
  return readLines(lines, { from, to: to ?? lines.length }, column);
}

function readPath(text: string, path: string): string {
  try {
    const { json, next } = selectPath([Buffer.from(text)], path, PAGE_CHARS);
    return next ? `${json}\n[more: ${next}]` : json;
  } catch (error) {
    if (error instanceof PathError) return error.message;
    throw error;
  }
}

/** Searches the earlier archives too, since the agent knows only the newest one's id. */
async function searchChain(store: ArchiveStore, id: string, words: string): Promise<string> {
  const chain = [...(await readChain(store, id))].reverse();
  return searchLines(
    chain.map(([storedId, { lines }]) => ({ lines, label: storedId === id ? "" : `${storedId} ` })),
    words,
  );
}
