import type { History } from "../history/history.js";
import { ledgerMinimum, writeLedger } from "../ledger/ledger.js";
import { ledgerMarker } from "../markers.js";
import { type Draft, fitDraft, ledgerEntry } from "./draft.js";
import { fitRequests, fixedPins, userRequests } from "./pins.js";
import { chooseReplies } from "./replies.js";
import { chooseTail } from "./tail.js";

/** The user's words stay whole up to the first share of the room. Past it, they are cut to the second. */
const REQUESTS_WHOLE = 0.6;
const REQUESTS_CUT = 0.45;
/** Shares of the room that the user's words leave. */
const TAIL = 0.2;
const NEWEST_EXCHANGE = 0.5;
const OLD_PART = 0.04;
const REPLIES = 0.08;
/** When the ledger leaves this much of the room unused, more exchanges are kept instead. */
const WORTH_REFILLING = 0.1;
/** The marker, and the two messages that may have to open and close the transcript. */
const OVERHEAD = 40;

/** Pins what must stay, keeps the newest exchanges, and folds the rest into a ledger. It uses no model. */
export function chunkCompress(history: History, tokens: number): Draft | undefined {
  return fitDraft(history, tokens, (room) => draw(history, room));
}

function draw(history: History, tokens: number): Draft | undefined {
  const { meter, archive } = history;
  const fixed = fixedPins(history);
  const room = tokens - meter.entries([...fixed.values()]) - OVERHEAD;
  const minimum = ledgerMinimum(history);
  if (room < minimum + 100) return undefined;

  const all = userRequests(history);
  const areWhole = meter.entries([...all.values()]) <= Math.min(room * REQUESTS_WHOLE, room - minimum);
  const requests = areWhole ? all : fitRequests(history, all, Math.min(room * REQUESTS_CUT, room - minimum));
  const pins = new Map([...fixed, ...requests]);
  const free = room - meter.entries([...requests.values()]) - minimum;

  const drawWithTail = (tailTokens: number, partTokens: number): Draft & { unused: number } => {
    const newestTokens = Math.max(tailTokens, free * NEWEST_EXCHANGE);
    const tail = chooseTail(history, pins, { tokens: tailTokens, newestTokens, partTokens });
    const replies = chooseReplies(history, pins, tail.cut, free * REPLIES);
    const ledgerTokens = free + minimum - tail.tokens - meter.entries([...replies.values()]);
    const ledger = writeLedger(history, {
      cut: tail.cut,
      tokens: ledgerTokens,
      shown: [...pins.values(), ...replies.values(), ...tail.entries],
      requestsLeftOut: [...all.keys()].filter((position) => position < tail.cut && !pins.has(position))
        .length,
    });
    return {
      pins: new Map([...pins, ...replies]),
      tail,
      ledger: ledgerEntry(history, `${ledgerMarker(archive.id, tail.cut)}\n${ledger.text}`),
      unused: ledgerTokens - ledger.tokens,
    };
  };

  const draft = drawWithTail(free * TAIL, free * OLD_PART);
  if (draft.unused < free * WORTH_REFILLING) return draft;
  return drawWithTail(draft.tail.tokens + draft.unused, free * OLD_PART + draft.unused / 4);
}
