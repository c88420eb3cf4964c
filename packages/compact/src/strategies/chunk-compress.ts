import type { History } from "../history/history.js";
import { ledgerMinimum, writeLedger } from "../ledger/ledger.js";
import { ledgerMarker } from "../markers.js";
import { type Draft, fitDraft, ledgerEntry } from "./draft.js";
import { fitRequests, fixedPins, userRequests } from "./pins.js";
import { chooseReplies } from "./replies.js";
import { chooseTail } from "./tail.js";

/** The user's words stay whole up to the first share of the room. Past it, they are cut to the second. */
const REQUESTS_WHOLE = 0.5;
const REQUESTS_CUT = 0.45;
/** Shares of the room that the user's words leave. */
const TAIL = 0.1;
const NEWEST_WHOLE = 0.4;
/** Any other result can be condensed, but an agent reads a file again if its part is missing. */
const NEWEST_READ_WHOLE = 0.8;
const NEWEST_CUT = 0.3;
const OLD_PART = 0.035;
const REPLIES = 0.05;
/** When the ledger leaves this much of the room unused, more of the user's words and more exchanges are kept. */
const WORTH_REFILLING = 0.1;
/** The marker, and the two messages that may have to open and close the transcript. */
const OVERHEAD = 40;
const SMALLEST_ROOM = 100;

/** Pins what must stay, keeps the newest exchanges, and folds the rest into a ledger. It uses no model. */
export function chunkCompress(history: History, tokens: number): Draft | undefined {
  return fitDraft(history, tokens, (room) => draw(history, room));
}

interface Plan {
  /** What is left after the system text and the parts of the ledger that must stay. */
  readonly room: number;
  readonly requestTokens: number;
  /** Room that an earlier draft did not use, if there was one. */
  readonly spare?: number;
}

function draw(history: History, tokens: number): Draft | undefined {
  const { meter } = history;
  const minimum = ledgerMinimum(history);
  const room = tokens - meter.entries([...fixedPins(history).values()]) - OVERHEAD - minimum;
  if (room < SMALLEST_ROOM) return undefined;

  const wanted = meter.entries([...userRequests(history).values()]);
  const shareOf = (share: number): number => Math.min(room, (room + minimum) * share);
  const requestTokens = wanted <= shareOf(REQUESTS_WHOLE) ? wanted : shareOf(REQUESTS_CUT);
  const draft = drawPlan(history, { room, requestTokens });
  if (draft.unused < room * WORTH_REFILLING) return draft;

  const forRequests = Math.min(draft.unused, wanted - requestTokens, room - requestTokens);
  return drawPlan(history, {
    room,
    requestTokens: requestTokens + forRequests,
    spare: draft.unused - forRequests,
  });
}

function drawPlan(history: History, plan: Plan): Draft & { unused: number } {
  const { room, requestTokens, spare = 0 } = plan;
  const { meter, archive } = history;
  const all = userRequests(history);
  const requests = fitRequests(history, all, requestTokens);
  const pins = new Map([...fixedPins(history), ...requests]);
  const free = room - meter.entries([...requests.values()]);

  const tail = chooseTail(history, pins, {
    tokens: Math.min(free, free * TAIL + spare),
    newest: {
      whole: free * (endsWithRead(history) ? NEWEST_READ_WHOLE : NEWEST_WHOLE),
      cut: Math.min(free, free * NEWEST_CUT + spare),
    },
    partTokens: free * OLD_PART + spare / 4,
  });
  const replies = chooseReplies(history, pins, tail.cut, (free - tail.tokens) * REPLIES);
  const tokens = ledgerMinimum(history) + free - tail.tokens - meter.entries([...replies.values()]);
  const ledger = writeLedger(history, {
    cut: tail.cut,
    tokens,
    fills: plan.spare !== undefined,
    shown: [...pins.values(), ...replies.values(), ...tail.entries],
    requestsLeftOut: [...all.keys()].filter((position) => position < tail.cut && !pins.has(position)).length,
  });
  return {
    pins: new Map([...pins, ...replies]),
    tail,
    ledger: ledgerEntry(history, `${ledgerMarker(archive.id, tail.cut)}\n${ledger.text}`),
    unused: tokens - ledger.tokens,
  };
}

function endsWithRead({ exchanges, steps }: History): boolean {
  const from = exchanges.at(-1)?.from ?? 0;
  return steps.some(
    ({ position, isFileOnly, files }) => position >= from && isFileOnly && files[0]?.kind === "read",
  );
}
