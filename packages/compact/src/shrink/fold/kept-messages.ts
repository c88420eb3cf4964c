import { isHostText } from "../../session/words.js";
import { clip, fairCap } from "../../tokens/clip.js";
import { MESSAGE_OVERHEAD_TOKENS } from "../../tokens/counter.js";
import { type Entry, type Part, withParts } from "../../transcript/formats/format.js";
import { type Compaction, positionsFrom } from "../compaction.js";
import { smallest } from "../thin/thin.js";

/** The messages, or parts of them, that stay although their exchange is removed. Keyed by position in the history. */
export type KeptMessages = ReadonlyMap<number, Entry>;
type KeptMessage = [position: number, entry: Entry];

/** No message is cut to fewer tokens than this: it would lose much and save little. */
const MIN_CAP = 40;
/** With less than this for each, it is better to keep fewer of the user's messages. */
const MIN_REQUEST = 2 * MIN_CAP;
/** The latest request is the current task, so it may take as much as all earlier ones. */
const LATEST_SHARE = 0.5;

/** Whether some of the message must stay when its exchange is removed. */
export function hasKeptPart({ role, parts }: Entry): boolean {
  if (role === "user") return parts.some(({ kind }) => kind !== "result");
  return role === "system" || parts.some((part) => part.kind === "opaque" && part.mustKeep);
}

/** System text, items that only the provider understands, and exchanges that it still needs. */
export function requiredMessages(compaction: Compaction): KeptMessages {
  const { entries, format } = compaction;
  const kept = new Map(
    [...pendingPositions(compaction)].map((position) => [position, smallest(compaction, position)]),
  );
  for (const [position, entry] of entries.entries()) {
    if (entry.isIgnored || kept.has(position)) continue;
    const opaque = entry.parts.filter((part) => part.kind === "opaque" && part.mustKeep);
    const message = entry.role === "system" ? entry : opaque.length > 0 && withParts(format, entry, opaque);
    if (!message || entry.role === "user") continue;
    // A reasoning item and the item that it produced are only valid together.
    const previous = entries[position - 1];
    const isProduct = entry.message.role === undefined && previous?.message.type === "reasoning";
    if (isProduct) kept.set(position - 1, previous);
    kept.set(position, message);
  }
  return kept;
}

function pendingPositions({ exchanges }: Compaction): Set<number> {
  return new Set(exchanges.flatMap(({ from, to, pending }) => (pending ? positionsFrom(from, to) : [])));
}

/** The parts that the user wrote, without any tool results or host text in the same message. */
function ownParts({ parts }: Entry): Part[] {
  return parts.filter(
    ({ kind, text }) => kind !== "result" && (kind !== "text" || (text.trim() !== "" && !isHostText(text))),
  );
}

/** The user's own part of each message. */
export function userRequests(compaction: Compaction): KeptMessages {
  const { entries, format } = compaction;
  const pending = pendingPositions(compaction);
  const requests = new Map<number, Entry>();
  for (const [position, entry] of entries.entries()) {
    if (entry.role !== "user" || entry.isIgnored || pending.has(position)) continue;
    const own = ownParts(entry);
    const request = own.length > 0 && withParts(format, entry, own);
    if (request) requests.set(position, request);
  }
  return requests;
}

/** Shortens the longest requests until all fit. If there are too many, the oldest go, except the first. */
export function fitRequests(compaction: Compaction, requests: KeptMessages, tokens: number): KeptMessages {
  const sizeOf = ([, entry]: KeptMessage): number => compaction.counter.entry(entry);
  const earlier = [...requests];
  const latest = earlier.pop();
  if (!latest || compaction.counter.entries([...requests.values()]) <= tokens) return requests;

  const leftByEarlier = earlier.reduce((left, request) => left - sizeOf(request), tokens);
  const last = shorten(compaction, latest, Math.max(tokens * LATEST_SHARE, leftByEarlier));
  const room = tokens - sizeOf(last);

  let needed = 0;
  const kept = [...earlier.slice(0, 1), ...earlier.slice(1).reverse()].filter((request) => {
    needed += Math.min(MIN_REQUEST, sizeOf(request));
    return needed <= room;
  });
  const cap = fairCap(kept.map(sizeOf), room);
  return new Map([...kept.map((request) => shorten(compaction, request, cap)), last]);
}

function shorten(compaction: Compaction, [position, request]: KeptMessage, tokens: number): KeptMessage {
  const { counter, format, entries } = compaction;
  if (counter.entry(request) <= tokens) return [position, request];
  // Use the original message's parts, since the archive can locate only those.
  const parts = ownParts(entries[position] ?? request);
  const sizes = parts.map((part) => counter.text(part.text) + (part.extraTokens ?? 0));
  const cap = Math.max(MIN_CAP, fairCap(sizes, tokens - MESSAGE_OVERHEAD_TOKENS - 2 * parts.length));
  return [
    position,
    withParts(
      format,
      request,
      parts.map((part) => shortenPart(compaction, part, cap)),
    ) ?? request,
  ];
}

/** Text keeps its two ends. An image or a document is kept whole or replaced by a stub. */
function shortenPart(compaction: Compaction, part: Part, cap: number): Part {
  const { counter } = compaction;
  if (counter.text(part.text) + (part.extraTokens ?? 0) <= cap) return part;
  if (part.kind === "text") {
    return {
      ...part,
      edited: true,
      text: clip(part.text, cap, counter, (gap) => compaction.archive.stub("left out", part, gap)),
    };
  }
  const isAttachment = part.kind === "media" || part.block.type === "document";
  return isAttachment
    ? { kind: "text", block: {}, edited: true, text: compaction.archive.stub("attachment left out", part) }
    : part;
}
