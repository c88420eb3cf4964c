import type { Registry } from "@pith/core";
import { restoreHistory } from "./archive/restore.js";
import { seal } from "./archive/seal.js";
import type { ArchiveStore } from "./archive/store.js";
import { expandReferences } from "./conversation/references.js";
import type { FormatName } from "./formats/format.js";
import { History } from "./history/history.js";
import type { Json } from "./json.js";
import { type Size, thinWithRoom } from "./strategies/choose.js";
import { type CountTokens, TokenCounter } from "./token-counter.js";
import { readTranscript } from "./transcript.js";

export interface ThinOptions {
  readonly store: ArchiveStore;
  readonly registry?: Registry | undefined;
  /** Default: `anthropic`. */
  readonly format?: FormatName;
  readonly countTokens?: CountTokens;
  /** The size to aim for and the most to allow, given the messages' own. All are o200k tokens. */
  sizeFor(tokens: number): Pick<Size, "target" | "limit">;
}

/**
 * Thins the results and arguments of a conversation, for a host whose messages can be edited but not
 * replaced. It never folds: where thinning is not enough, it gives nothing and stores nothing.
 */
export async function thinToolText(
  messages: readonly Json[],
  { store, registry, sizeFor, format: formatName = "anthropic", countTokens }: ThinOptions,
): Promise<{ messages: Json[]; archiveId: string } | undefined> {
  const given = readTranscript(messages, formatName);
  const counter = new TokenCounter(countTokens);
  const size = sizeFor(counter.entries(given.entries));
  if (size.limit <= 0) return undefined;
  const restored = await restoreHistory(expandReferences(given), store);
  const history = new History(restored, { counter, registry, keepsHostText: true });
  const thinned = thinWithRoom(history, size);
  if (!thinned) return undefined;
  const { format, archive } = history;
  await archive.save(store);
  return { messages: seal(format, thinned, archive).map(({ message }) => message), archiveId: archive.id };
}
