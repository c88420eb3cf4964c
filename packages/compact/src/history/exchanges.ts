import type { CallPart, Entry, ResultPart } from "../formats/format.js";

/** Messages that stand or fall together: reasoning, the calls it led to, and their results. */
export interface Exchange {
  /** Positions in the history, `to` excluded. */
  readonly from: number;
  readonly to: number;
  /** A call and its result are not both there and next to each other, so a provider would refuse it. */
  readonly broken: boolean;
  /** It ends the history with calls that have yet to run. */
  readonly pending: boolean;
}

export interface GroupedExchanges {
  readonly exchanges: readonly Exchange[];
  readonly resultOf: ReadonlyMap<CallPart, ResultPart>;
}

export function groupExchanges(entries: readonly Entry[]): GroupedExchanges {
  const resultOf = new Map<CallPart, ResultPart>();
  const answeredAt = new Map<number, number>();
  const open = new Map<string, { call: CallPart; position: number }>();
  for (const [position, entry] of entries.entries()) {
    for (const part of entry.parts) {
      if (part.kind === "call") open.set(part.id, { call: part, position });
      if (part.kind !== "result") continue;
      const asked = open.get(part.id);
      if (!asked) continue;
      open.delete(part.id);
      resultOf.set(asked.call, part);
      answeredAt.set(asked.position, position);
    }
  }

  const answers = new Set(resultOf.values());
  const exchanges: Exchange[] = [];
  let from = 0;
  let lastResultAt = 0;
  for (const [position, entry] of entries.entries()) {
    lastResultAt = Math.max(lastResultAt, answeredAt.get(position) ?? 0);
    const next = entries[position + 1];
    if (next && (position < lastResultAt || continues(entry, next))) continue;

    const members = entries.slice(from, position + 1);
    const parts = members.flatMap((member) => member.parts);
    const unanswered = parts.some(
      (part) => part.kind === "call" && !part.providerExecuted && !resultOf.has(part),
    );
    const orphaned = parts.some((part) => part.kind === "result" && !answers.has(part));
    const interrupted = members.slice(0, -1).some(interruptsCall);
    const isWaiting =
      !next && (entry.parts.at(-1)?.kind !== "text" || entry.parts.some(({ kind }) => kind === "call"));
    const broken = orphaned || interrupted || (unanswered && !isWaiting);
    exchanges.push({ from, to: position + 1, broken, pending: unanswered && !broken });
    from = position + 1;
  }
  return { exchanges, resultOf };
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
