import { unsealedMarker } from "../../archive/seal.js";
import type { Compaction } from "../compaction.js";
import { fitRequests, requiredMessages, userRequests } from "./kept-messages.js";
import { fitLayout, type Layout, ledgerEntry } from "./layout.js";
import { chooseTail } from "./tail.js";

const REQUEST_SHARE = 0.6;

/**
 * The last resort: the system text, the latest request and the newest exchanges, with no ledger.
 * If that cannot fit, the result is the smallest valid transcript.
 */
export function truncate(compaction: Compaction, tokens: number): Layout {
  return fitLayout(compaction, tokens, (room) => buildLayout(compaction, room)) ?? buildLayout(compaction, 0);
}

function buildLayout(compaction: Compaction, tokens: number): Layout {
  const { counter, archive } = compaction;
  const ledger = ledgerEntry(
    compaction,
    `${unsealedMarker(archive)} To read them: pith recall ${archive.id} FROM-TO, or WORDS`,
  );
  const required = requiredMessages(compaction);
  const room = tokens - counter.entries([...required.values(), ledger]);

  const latest = fitRequests(
    compaction,
    new Map([...userRequests(compaction)].slice(-1)),
    room * REQUEST_SHARE,
  );
  const left = room - counter.entries([...latest.values()]);
  const kept = new Map([...required, ...latest]);
  return { kept, ledger, tail: chooseTail(compaction, kept, { tokens: left, newest: left }) };
}
