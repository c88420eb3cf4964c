import { type Entry, withParts } from "../formats/format.js";
import { readTranscript } from "../transcript.js";
import type { ReplayPolicy } from "./policy.js";
import { Stretch } from "./stretch.js";
import type { Totals } from "./totals.js";

/** The assistant's messages in a row are one reply. Each other message stands alone. */
function turnsOf(entries: readonly Entry[]): Entry[][] {
  const turns: Entry[][] = [];
  for (const entry of entries) {
    const latest = turns.at(-1);
    if (entry.role === "assistant" && latest?.[0]?.role === "assistant") latest.push(entry);
    else turns.push([entry]);
  }
  return turns;
}

/** Counts what each request of a past session held, and would have held with pith. It stores nothing. */
export async function replay(transcript: unknown, policy: ReplayPolicy): Promise<Totals> {
  const { format, entries } = readTranscript(transcript);
  // Some logs lack thinking and some providers drop it, so it counts on neither side.
  const withoutThinking = entries.flatMap((entry) => {
    const parts = entry.parts.filter(({ kind }) => kind !== "thinking");
    return withParts(format, entry, parts) ?? [];
  });

  const stretch = new Stretch(format, policy);
  for (const [index, turn] of turnsOf(withoutThinking).entries()) {
    if (turn[0]?.role === "assistant" && index > 0) await stretch.request(turn);
    for (const entry of turn) await stretch.append(entry);
  }
  return stretch.totals;
}
