// Thinning shortens tool results, which the agent can get again. It removes no message.
import { unsealedMarker } from "../../archive/seal.js";
import { memoize } from "../../memoize.js";
import { clip } from "../../tokens/clip.js";
import {
  type Entry,
  isBoundThinking,
  type Part,
  withParts,
  withText,
} from "../../transcript/formats/format.js";
import { type Compaction, positionsFrom } from "../compaction.js";
import { type PlacedPassage, passagesOf } from "./passages.js";
import { type RankedCandidate, rank } from "./ranking.js";
import { choose, selectionOf } from "./selection.js";
import { NOTHING, type Selection, thinnedText } from "./text.js";

const EXPLANATION =
  "[pith has shortened this result and earlier ones, and marked each gap in square brackets: to see what is missing, read those lines of the file again, or run the `pith recall` command at the end of the result.]";
/** Stands in a message that would otherwise be empty, which providers refuse. */
const NO_TEXT = "[no text]";
/** The sizes of pieces are estimates. The margin avoids having to trim the result and count it again. */
const MARGIN = 0.01;

/** Thins the conversation to `tokens`. Returns undefined if it cannot fit without removing messages. */
export function thin(compaction: Compaction, tokens: number): Entry[] | undefined {
  const { entries, broken, counter, archive, format } = compaction;
  const positions = positionsFrom(0, entries.length);
  const notice = `${EXPLANATION}\n${unsealedMarker(archive)}\n`;
  const room = tokens - counter.text(notice);
  // A provider refuses a call without its result, and only folding can remove one.
  if (broken.length > 0 || smallestTokens(compaction, positions, room) > room) return undefined;
  const thinned = thinMessages(compaction, positions, room);

  // The model reads the end of a conversation most closely, so the notice opens the newest result that changed.
  const originals = new Set(entries.flatMap(({ parts }) => parts.map(({ text }) => text)));
  const isThinned = ({ kind, text }: Part): boolean => kind === "result" && !originals.has(text);
  const position = thinned.findLastIndex(({ parts }) => parts.some(isThinned));
  const entry = thinned[position];
  if (!entry) return undefined;
  const last = entry.parts.findLast(isThinned);
  const parts = entry.parts.map((part) => (part === last ? withText(part, notice + part.text) : part));
  const result = thinned.with(position, withParts(format, entry, parts) ?? entry);
  return counter.entries(result) <= tokens ? result : undefined;
}

/** Thins the messages at these positions to `tokens`, or as far as possible if they cannot fit. */
export function thinMessages(compaction: Compaction, positions: readonly number[], tokens: number): Entry[] {
  const { counter } = compaction;
  const entries = new Map(positions.map((position) => [position, smallest(compaction, position)]));
  const room = (tokens - counter.entries([...entries.values()])) * (1 - MARGIN);
  const passages = positions.flatMap((position) => passagesOf(compaction)[position] ?? []);
  const choices =
    room > 0 && passages.length > 0 ? choose(compaction, rankOnce(compaction, positions), room) : [];

  const outdated = new Set(choices.map(({ passage }) => passage.position));
  for (;;) {
    const selection = selectionOf(choices);
    for (const position of outdated) entries.set(position, rewrite(compaction, position, selection));
    outdated.clear();
    let excess = counter.entries([...entries.values()]) - tokens;
    if (excess <= 0 || choices.length === 0) {
      return withOpeningOfNewest(compaction, entries, { passages, selection, spare: -excess });
    }
    for (let choice = choices.pop(); choice; choice = excess > 0 ? choices.pop() : undefined) {
      excess -= Math.max(1, choice.tokens);
      outdated.add(choice.passage.position);
    }
  }
}

/** A new result whose lines are too long for any to fit, such as one line of JSON, keeps its two ends. */
function withOpeningOfNewest(
  { counter, archive, format }: Compaction,
  entries: Map<number, Entry>,
  { passages, selection, spare }: { passages: readonly PlacedPassage[]; selection: Selection; spare: number },
): Entry[] {
  const unseen = passages.filter(
    ({ isNewest, pieces }) => isNewest && !pieces.some((piece) => selection.pieces.has(piece)),
  );
  for (const { result, position } of spare > 0 ? unseen : []) {
    const entry = entries.get(position) as Entry;
    const parts = entry.parts.map((part) => {
      if (part.kind !== "result" || part.id !== result.id) return part;
      const tokens = counter.part(part) + (spare * (1 - MARGIN)) / unseen.length;
      return withText(
        part,
        clip(result.text, tokens, counter, (gap) => archive.stub("left out", result, gap)),
      );
    });
    entries.set(position, withParts(format, entry, parts) ?? entry);
  }
  return [...entries.values()];
}

/** The candidates of the whole conversation, by falling `worth`. */
export const rankAll = memoize((compaction: Compaction) =>
  rank(compaction, positionsFrom(0, compaction.entries.length)),
);

function rankOnce(compaction: Compaction, positions: readonly number[]): RankedCandidate[] {
  return positions.length === compaction.entries.length ? rankAll(compaction) : rank(compaction, positions);
}

const smallestEntries = memoize((_compaction: Compaction) => new Map<number, Entry>());

/** The message, thinned as far as possible. */
export function smallest(compaction: Compaction, position: number): Entry {
  const known = smallestEntries(compaction);
  const entry = known.get(position) ?? rewrite(compaction, position, NOTHING);
  known.set(position, entry);
  return entry;
}

/** The least that the messages can take. It stops counting once they are over `limit`. */
export function smallestTokens(
  compaction: Compaction,
  positions: readonly number[],
  limit = Number.POSITIVE_INFINITY,
): number {
  let tokens = 0;
  for (const position of positions) {
    if (tokens > limit) break;
    tokens += compaction.counter.entry(smallest(compaction, position));
  }
  return tokens;
}

/** The size of the results that the agent has yet to act on. */
export function newestTokens(compaction: Compaction): number {
  const newest = passagesOf(compaction)
    .flat()
    .filter(({ isNewest }) => isNewest);
  return newest.reduce((sum, { result }) => sum + compaction.counter.part(result), 0);
}

/** The message with its results thinned. It also drops blank text, and thinking that a provider would now refuse. */
function rewrite(compaction: Compaction, position: number, selection: Selection): Entry {
  const { entries, archive, format, keepThinking } = compaction;
  const entry = entries[position] as Entry;
  if (entry.isIgnored) return entry;
  const passages = passagesOf(compaction)[position] ?? [];
  const parts = entry.parts
    .filter((part) => (keepThinking || !isBoundThinking(part)) && !isBlank(part))
    .map((part) => {
      const passage = passages.find(({ result }) => result === part);
      return passage ? withText(part, thinnedText(passage, selection, archive.stub("in full", part))) : part;
    });
  if (parts.length === 0) parts.push({ kind: "text", block: {}, text: NO_TEXT, edited: true });
  return withParts(format, entry, parts) ?? entry;
}

function isBlank({ kind, text }: Part): boolean {
  return kind === "text" && text.trim() === "";
}
