import { unsealedMarker } from "../archive/seal.js";
import type { History } from "../history/history.js";
import { fitRequests, requiredMessages, userRequests } from "./kept-messages.js";
import { fitLayout, type Layout, ledgerEntry } from "./layout.js";
import { chooseTail } from "./tail.js";

const REQUEST_SHARE = 0.6;

/**
 * The last resort: the system text, the latest request and the newest exchanges, with no ledger.
 * If that cannot fit, the result is the smallest valid transcript.
 */
export function truncate(history: History, tokens: number): Layout {
  return fitLayout(history, tokens, (room) => buildLayout(history, room)) ?? buildLayout(history, 0);
}

function buildLayout(history: History, tokens: number): Layout {
  const { counter, archive } = history;
  const ledger = ledgerEntry(
    history,
    `${unsealedMarker(archive)} To read them: pith recall ${archive.id} FROM-TO, or WORDS`,
  );
  const required = requiredMessages(history);
  const room = tokens - counter.entries([...required.values(), ledger]);

  const latest = fitRequests(history, new Map([...userRequests(history)].slice(-1)), room * REQUEST_SHARE);
  const left = room - counter.entries([...latest.values()]);
  const kept = new Map([...required, ...latest]);
  return { kept, ledger, tail: chooseTail(history, kept, { tokens: left, newest: left }) };
}
