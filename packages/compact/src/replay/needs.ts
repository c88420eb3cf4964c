// Works out, from an agent's reply, which lines and names it needed to have in its context.
import { stringsIn } from "../json.js";
import { memoize } from "../memoize.js";
import { readScript } from "../session/code-mode.js";
import { patchEvents, toolFileEvents } from "../session/file-events.js";
import { namesIn } from "../session/names.js";
import { type CallPart, type Entry, visibleTextOfPart } from "../transcript/formats/format.js";

/** A shorter line, such as a closing brace, could be written without having seen it. */
const SHORTEST_LINE = 20;
const LINES_PER_CALL = 12;
/** An agent that lacks a line is assumed to read this much on each side of it, in at most three places. */
const REREAD = { lines: 60, chars: 6000, places: 3 };

export interface Needs {
  /** The first few source lines that each of the reply's edits quotes. */
  readonly lines: readonly string[];
  /** The identifiers, file names and hashes in the reply's calls. */
  readonly names: readonly string[];
}

export const visibleTextOf = memoize((entry: Entry): string => entry.parts.map(visibleTextOfPart).join("\n"));

/** The text of the newest message that contains `text`. */
export function holderOf(entries: readonly Entry[], text: string): string | undefined {
  const holder = entries.findLast((entry) => visibleTextOf(entry).includes(text));
  return holder && visibleTextOf(holder);
}

/**
 * Counts only lines and names that appear earlier in the history. The agent did not need its context for any others.
 */
export function needsOf(
  reply: readonly Entry[],
  history: readonly Entry[],
  seenNames: ReadonlySet<string>,
): Needs {
  const calls = reply.flatMap(({ parts }) => parts.filter((part) => part.kind === "call"));
  const typed = calls.flatMap(({ input }) => stringsIn(input)).map(([, text]) => text);
  return {
    lines: calls.flatMap(linesEditedBy).filter((line) => holderOf(history, line)),
    names: [...namesIn(typed.join("\n"))].filter((name) => seenNames.has(name)),
  };
}

function linesEditedBy(call: CallPart): string[] {
  const events = readScript(call)?.patches.flatMap(patchEvents) ?? toolFileEvents(call, "");
  const lines = events.flatMap((event) => (event.kind === "edit" ? event.before.split("\n") : []));
  const distinctive = lines.map((line) => line.trim()).filter((line) => line.length >= SHORTEST_LINE);
  return distinctive.slice(0, LINES_PER_CALL);
}

/** What the agent would read to get these texts back. */
export function rereadFor(missing: readonly string[], history: readonly Entry[]): string {
  const places: string[] = [];
  for (const text of missing) {
    if (places.length === REREAD.places) break;
    if (places.some((place) => place.includes(text))) continue;
    const lines = (holderOf(history, text) ?? text).split("\n");
    const at = lines.findIndex((line) => line.includes(text));
    const above = lines.slice(Math.max(0, at - REREAD.lines), at).join("\n");
    const below = lines.slice(at, at + REREAD.lines).join("\n");
    places.push(`${above.slice(-REREAD.chars)}\n${below.slice(0, REREAD.chars)}`);
  }
  return places.join("\n");
}
