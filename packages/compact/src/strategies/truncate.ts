import type { History } from "../history/history.js";
import { ledgerMarker } from "../markers.js";
import { type Draft, fitDraft, ledgerEntry } from "./draft.js";
import { fitRequests, fixedPins, userRequests } from "./pins.js";
import { chooseTail } from "./tail.js";

const REQUEST_SHARE = 0.6;

/**
 * The last resort: the system text, the latest request and the newest exchanges, with no ledger.
 * If that cannot fit, the result is the smallest valid transcript.
 */
export function truncate(history: History, tokens: number): Draft {
  return fitDraft(history, tokens, (room) => draw(history, room)) ?? draw(history, 0);
}

function draw(history: History, tokens: number): Draft {
  const { meter, archive, entries } = history;
  const notice = (cut: number): Draft["ledger"] =>
    ledgerEntry(
      history,
      `${ledgerMarker(archive.id, cut)} To read them: pith recall ${archive.id} FROM-TO, or WORDS`,
    );
  const fixed = fixedPins(history);
  const room = tokens - meter.entries([...fixed.values(), notice(entries.length)]);

  const latest = fitRequests(history, new Map([...userRequests(history)].slice(-1)), room * REQUEST_SHARE);
  const left = room - meter.entries([...latest.values()]);
  const pins = new Map([...fixed, ...latest]);
  const tail = chooseTail(history, pins, {
    tokens: left,
    newest: { whole: left, cut: left },
    partTokens: left,
  });
  return { pins, tail, ledger: notice(tail.cut) };
}
