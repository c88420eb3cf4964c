import { unsealedMarker } from "../../archive/seal.js";
import type { Compaction } from "../compaction.js";
import { fitRequests, requiredMessages, userRequests } from "./kept-messages.js";
import { fitLayout, type Layout, ledgerEntry } from "./layout.js";
import { ledgerMinimum, writeLedger } from "./ledger/ledger.js";
import { notesOf, notesTokens } from "./ledger/notes.js";
import { chooseReplies } from "./replies.js";
import { chooseTail } from "./tail.js";

/**
 * The user's messages stay whole while they take at most REQUESTS_WHOLE of the room. Past that, they are cut
 * to REQUESTS_SHORTENED.
 */
const REQUESTS_WHOLE = 0.65;
const REQUESTS_SHORTENED = 0.55;
/** Shares of the room that is left after the user's messages. */
const TAIL = 0.15;
const NEWEST_WHOLE = 0.4;
/**
 * A file read gets a larger share than other results, since the agent would read the file again if a part were missing.
 */
const NEWEST_READ_WHOLE = 0.8;
const REPLIES = 0.15;
/** Answers, plans and findings may claim up to this share before older exchanges get any room. */
const NOTES = 0.9;
/** When the ledger leaves this much of the room unused, more of the user's words and more exchanges are kept. */
const MIN_SPARE_SHARE = 0.1;
/** Tokens for the marker, and for the two messages that pith may have to add at the start and the end. */
const OVERHEAD = 60;
const MIN_ROOM = 100;

/** Keeps what must stay and the newest exchanges, and replaces the rest with a ledger. It uses no model. */
export function fold(compaction: Compaction, tokens: number): Layout | undefined {
  return fitLayout(compaction, tokens, (room) => buildLayout(compaction, room));
}

interface Allocation {
  /** What is left after the system text and the parts of the ledger that must stay. */
  readonly room: number;
  readonly requestTokens: number;
  /** Room that an earlier layout did not use, if there was one. */
  readonly spare?: number;
}

function buildLayout(compaction: Compaction, tokens: number): Layout | undefined {
  const { counter } = compaction;
  const minimum = ledgerMinimum(compaction);
  const room = tokens - counter.entries([...requiredMessages(compaction).values()]) - OVERHEAD - minimum;
  if (room < MIN_ROOM) return undefined;

  const wanted = counter.entries([...userRequests(compaction).values()]);
  const shareOf = (share: number): number => Math.min(room, (room + minimum) * share);
  const requestTokens = wanted <= shareOf(REQUESTS_WHOLE) ? wanted : shareOf(REQUESTS_SHORTENED);
  const layout = layOut(compaction, { room, requestTokens });
  if (layout.unused < room * MIN_SPARE_SHARE) return layout;

  const forRequests = Math.min(layout.unused, wanted - requestTokens, room - requestTokens);
  return layOut(compaction, {
    room,
    requestTokens: requestTokens + forRequests,
    spare: layout.unused - forRequests,
  });
}

function layOut(compaction: Compaction, allocation: Allocation): Layout & { unused: number } {
  const { room, requestTokens, spare = 0 } = allocation;
  const { counter, archive } = compaction;
  const all = userRequests(compaction);
  const requests = fitRequests(compaction, all, requestTokens);
  const kept = new Map([...requiredMessages(compaction), ...requests]);
  const free = room - counter.entries([...requests.values()]);

  const notes = notesTokens(
    compaction,
    notesOf(compaction).filter(({ kind }) => kind !== "request"),
    free * NOTES,
  );
  const tail = chooseTail(compaction, kept, {
    tokens: Math.min(free, (free - notes) * TAIL + spare),
    newest: Math.min(free, free * (endsWithRead(compaction) ? NEWEST_READ_WHOLE : NEWEST_WHOLE) + spare),
  });
  const replies = chooseReplies(compaction, kept, tail.tailStart, (free - tail.tokens) * REPLIES);
  const tokens = ledgerMinimum(compaction) + free - tail.tokens - counter.entries([...replies.values()]);
  const ledger = writeLedger(compaction, {
    tailStart: tail.tailStart,
    tokens,
    usesSpareTokens: allocation.spare !== undefined,
    shown: [...kept.values(), ...replies.values(), ...tail.entries],
    requestsLeftOut: [...all.keys()].filter((position) => position < tail.tailStart && !kept.has(position))
      .length,
  });
  return {
    kept: new Map([...kept, ...replies]),
    tail,
    ledger: ledgerEntry(compaction, `${unsealedMarker(archive)}\n${ledger.text}`),
    unused: tokens - ledger.tokens,
  };
}

function endsWithRead({ exchanges, uses }: Compaction): boolean {
  const from = exchanges.at(-1)?.from ?? 0;
  return uses.some(
    ({ position, isFileOnly, files }) => position >= from && isFileOnly && files[0]?.kind === "read",
  );
}
