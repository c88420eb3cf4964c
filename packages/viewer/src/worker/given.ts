// Compares the display that the page makes with the one that the agent was given.
import { cleanLine } from "@pith/core/internal";
import type { PrintedPart } from "./messages.js";

/** The second line of a display may compare the run with the one before, which the page does not have. */
const SINCE_LINE = /(?<=^.*\n)since [a-z0-9]+: \d+ fixed, \d+ new\n/;

/** A display keeps the colour codes of a file or a diff, which the page must not show. */
export function withoutColour(text: string): string {
  return text.split("\n").map(cleanLine).join("\n");
}

/**
 * Checks the parts against the display that the agent was given. Returns them with its "since" line added, or
 * undefined if they differ.
 */
export function asGiven(parts: readonly PrintedPart[], given: string): PrintedPart[] | undefined {
  const since = SINCE_LINE.exec(given)?.[0] ?? "";
  const completed = parts.map((part) =>
    part.kind === "verdict" ? { ...part, text: part.text + since } : part,
  );
  return completed.map(({ text }) => text).join("") === withoutColour(given) ? completed : undefined;
}
