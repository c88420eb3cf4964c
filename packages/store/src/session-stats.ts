// Savings per agent session. Every request resends the conversation, so text that is left out is saved each time.
import { BYTES_PER_TOKEN } from "@pith/core/internal";
import { groupBy, type StepEvent, type StoredEvent } from "./events.js";

export interface SessionSavings {
  readonly agent: string;
  readonly session: string;
  /** The last day on which it was used. */
  readonly day: string;
  readonly requests: number;
  readonly thinnings: number;
  /** How often the agent read a thinned file again, or recalled from an archive. */
  readonly rereads: number;
  /** Estimated tokens of the messages over all requests, without references and thinning. */
  readonly before: number;
  /** The tokens saved, minus the cost of rereads and recalls and of their extra requests. It can be negative. */
  readonly saved: number;
}

type Totals = Record<"requests" | "thinnings" | "rereads" | "before" | "sent", number>;

/** `steps` are one conversation's, and `recalls` has the sizes of what was recalled from each archive. */
function addConversation(
  totals: Totals,
  steps: readonly StepEvent[],
  recalls: ReadonlyMap<string, number[]>,
): void {
  // A request that was sent again is the same step.
  const distinct = steps.filter(
    ({ replies, size }, at) => replies !== steps[at - 1]?.replies || size !== steps[at - 1]?.size,
  );
  const counted = new Map<string, { count: number; size: number }>();
  let leftOut = 0;
  for (const [index, { replies, size, removed, id, rereads }] of distinct.entries()) {
    const earlier = counted.get(rereads?.id ?? "") ?? { count: 0, size: 0 };
    const { count, size: rereadSize } = rereads ?? earlier;
    if (rereads) counted.set(rereads.id, rereads);
    const recalled = recalls.get(id ?? "") ?? [];
    const extraRequests = Math.max(0, count - earlier.count) + recalled.length;
    leftOut +=
      removed - Math.max(0, rereadSize - earlier.size) - recalled.reduce((sum, bytes) => sum + bytes, 0);

    const requests = Math.max(0, (distinct[index + 1]?.replies ?? replies + 1) - replies);
    totals.requests += requests;
    totals.thinnings += Number(id !== undefined);
    totals.rereads += extraRequests;
    totals.sent += requests * size;
    totals.before += (requests - extraRequests) * (size + leftOut);
  }
}

/** Most recently used first. */
export function sessionSavings(events: readonly StoredEvent[]): SessionSavings[] {
  const recalls = groupBy(
    events.filter((event) => event.type === "recall"),
    ({ id }) => (id ? [id] : []),
  );
  const recalledSizes = new Map(recalls.map(([id, group]) => [id, group.map(({ size }) => size)]));
  const steps = events.filter((event) => event.type === "step");
  const sessions = groupBy(steps, ({ session }) => [session]).map(([session, group]) => {
    const totals: Totals = { requests: 0, thinnings: 0, rereads: 0, before: 0, sent: 0 };
    for (const [, own] of groupBy(group, ({ conversation }) => [conversation]))
      addConversation(totals, own, recalledSizes);
    const { sent, before, ...counts } = totals;
    const { agent = "", day = "" } = group.at(-1) ?? {};
    const tokens = (bytes: number): number => Math.round(bytes / BYTES_PER_TOKEN);
    return { agent, session, day, ...counts, before: tokens(before), saved: tokens(before - sent) };
  });
  return sessions.reverse().sort((a, b) => b.day.localeCompare(a.day));
}
