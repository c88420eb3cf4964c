import { fairCap } from "../clip.js";
import { type Entry, withParts } from "../formats/format.js";
import type { History } from "../history/history.js";
import { MESSAGE_OVERHEAD_TOKENS } from "../token-counter.js";
import { MIN_CAP, shrinkContent } from "./shrink.js";

/** What stays of a message when its exchange is removed, by position in the history. */
export type KeptMessages = ReadonlyMap<number, Entry>;
type KeptMessage = [position: number, entry: Entry];

/** With less than this for each, it is better to keep fewer of the user's messages. */
const MIN_REQUEST = 2 * MIN_CAP;
/** The latest request is the current task, so it may take as much as all earlier ones. */
const LATEST_SHARE = 0.5;

/** Whether any of the message must outlast its exchange. */
export function hasKeptPart({ role, parts }: Entry): boolean {
  if (role === "user") return parts.some(({ kind }) => kind !== "result");
  return role === "system" || parts.some((part) => part.kind === "opaque" && part.mustKeep);
}

/** System text, and items that only the provider understands. They are never shortened. */
export function requiredMessages({ entries, format }: History): KeptMessages {
  const kept = new Map<number, Entry>();
  for (const [position, entry] of entries.entries()) {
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

/** The user's own part of each message, without the tool results that may share it. */
export function userRequests({ entries, format }: History): KeptMessages {
  const requests = new Map<number, Entry>();
  for (const [position, entry] of entries.entries()) {
    if (entry.role !== "user") continue;
    const own = entry.parts.filter((part) => part.kind !== "result");
    const request = own.length > 0 && withParts(format, entry, own);
    if (request) requests.set(position, request);
  }
  return requests;
}

/** Shortens the longest requests until all fit. If there are too many, the oldest go, except the first. */
export function fitRequests(history: History, requests: KeptMessages, tokens: number): KeptMessages {
  const sizeOf = ([, entry]: KeptMessage): number => history.counter.entry(entry);
  const earlier = [...requests];
  const latest = earlier.pop();
  if (!latest || history.counter.entries([...requests.values()]) <= tokens) return requests;

  const leftByEarlier = earlier.reduce((left, request) => left - sizeOf(request), tokens);
  const last = shorten(history, latest, Math.max(tokens * LATEST_SHARE, leftByEarlier));
  const room = tokens - sizeOf(last);

  let needed = 0;
  const kept = [...earlier.slice(0, 1), ...earlier.slice(1).reverse()].filter((request) => {
    needed += Math.min(MIN_REQUEST, sizeOf(request));
    return needed <= room;
  });
  const cap = fairCap(kept.map(sizeOf), room);
  return new Map([...kept.map((request) => shorten(history, request, cap)), last]);
}

function shorten(history: History, [position, request]: KeptMessage, tokens: number): KeptMessage {
  const { counter, format, entries } = history;
  if (counter.entry(request) <= tokens) return [position, request];
  // The parts of the original message are the ones that the archive knows.
  const parts = (entries[position] ?? request).parts.filter((part) => part.kind !== "result");
  const sizes = parts.map((part) => counter.text(part.text) + (part.extraTokens ?? 0));
  const cap = Math.max(MIN_CAP, fairCap(sizes, tokens - MESSAGE_OVERHEAD_TOKENS - 2 * parts.length));
  return [
    position,
    withParts(
      format,
      request,
      parts.map((part) => shrinkContent(history, part, cap)),
    ) ?? request,
  ];
}
