import type { CallPart, Entry, Part, ResultPart } from "../transcript/formats/format.js";
import { isItemReference } from "../transcript/formats/openai-responses.js";

/** Messages that must be kept or removed together: reasoning, the calls it led to, and their results. */
export interface Exchange {
  /** Positions in the history, `to` excluded. */
  readonly from: number;
  readonly to: number;
  /** A call or its result is missing, or the two are not next to each other. A provider would refuse that. */
  readonly broken: boolean;
  /** The provider is waiting for this exchange, or a later result will need it. So it is never removed. */
  readonly pending: boolean;
}

export interface GroupedExchanges {
  readonly exchanges: readonly Exchange[];
  /** The latest result of each call. */
  readonly resultOf: ReadonlyMap<CallPart, ResultPart>;
}

interface Pairing {
  readonly resultOf: Map<CallPart, ResultPart>;
  /** The results that have a call. */
  readonly answers: Set<Part>;
  /** For a message with calls, the last message that needs one of them. */
  readonly neededUntil: Map<number, number>;
}

/**
 * With `continuesOnServer`, the provider holds the earlier messages, so the first results may answer calls
 * that are not here.
 */
export function groupExchanges(entries: readonly Entry[], continuesOnServer: boolean): GroupedExchanges {
  const pairing = pairCalls(entries);
  const firstReference = entries.findIndex(({ message }) => isItemReference(message));
  const exchanges: Exchange[] = [];
  let from = 0;
  let neededUntil = 0;
  for (const [position, entry] of entries.entries()) {
    neededUntil = Math.max(neededUntil, pairing.neededUntil.get(position) ?? 0);
    const next = entries[position + 1];
    if (next && (position < neededUntil || continues(entry, next))) continue;

    const followsReference = firstReference >= 0 && firstReference <= position;
    const state = stateOf(entries.slice(from, position + 1), pairing, {
      isLast: !next,
      followsReference,
      continuesOnServer,
    });
    exchanges.push({ from, to: position + 1, ...state });
    from = position + 1;
  }
  return { exchanges, resultOf: pairing.resultOf };
}

export function pairCalls(entries: readonly Entry[]): Pairing {
  const pairing: Pairing = { resultOf: new Map(), answers: new Set(), neededUntil: new Map() };
  const open = new Map<string | undefined, { call: CallPart; position: number }>();
  for (const [position, entry] of entries.entries()) {
    for (const part of entry.parts) {
      if (part.kind !== "call" && part.kind !== "result") continue;
      const needed = open.get(part.kind === "call" ? part.callerId : part.id);
      if (needed) pairing.neededUntil.set(needed.position, position);
      if (part.kind === "call") open.set(part.id, { call: part, position });
      if (part.kind === "call" || !needed) continue;
      if (!part.isRunning) open.delete(part.id);
      pairing.resultOf.set(needed.call, part);
      pairing.answers.add(part);
    }
  }
  return pairing;
}

function stateOf(
  members: readonly Entry[],
  { resultOf, answers }: Pairing,
  {
    isLast,
    followsReference,
    continuesOnServer,
  }: Record<"isLast" | "followsReference" | "continuesOnServer", boolean>,
): Pick<Exchange, "broken" | "pending"> {
  const parts = members.flatMap((member) => member.parts);
  const calls = parts.filter((part) => part.kind === "call");
  const results = parts.filter((part) => part.kind === "result");
  const unanswered = calls.filter((call) => !resultOf.has(call));
  const isOwed = unanswered.some((call) => !call.providerExecuted && !call.isAsync);
  const isRunning =
    unanswered.some((call) => call.isAsync || calls.some(({ callerId }) => callerId === call.id)) ||
    calls.some((call) => resultOf.get(call)?.isRunning);
  const hasOrphan = results.some((result) => !answers.has(result) && !result.needsNoCall);

  const spansTurns = calls.some((call) => call.isAsync) || results.some((result) => result.isRunning);
  const isInterrupted = !spansTurns && members.slice(0, -1).some(interruptsCall);
  const lastParts = members.at(-1)?.parts ?? [];
  const isWaiting =
    isLast && (lastParts.at(-1)?.kind !== "text" || lastParts.some(({ kind }) => kind === "call"));
  const broken =
    (hasOrphan && !followsReference && !continuesOnServer) || isInterrupted || (isOwed && !isWaiting);
  return {
    broken,
    pending: !broken && (isOwed || isRunning || (hasOrphan && (isLast || continuesOnServer))),
  };
}

/** One response can span several messages. New reasoning starts the next one. */
function continues(entry: Entry, next: Entry): boolean {
  if (next.role === "tool") return true;
  if (entry.role !== "assistant" || next.role !== "assistant") return false;
  return entry.parts.at(-1)?.kind === "thinking" || next.parts[0]?.kind !== "thinking";
}

/** Nothing but results may stand between a call and its result. */
function interruptsCall({ role, parts }: Entry): boolean {
  return role === "system" || (role === "user" && parts.some(({ kind }) => kind !== "result"));
}
