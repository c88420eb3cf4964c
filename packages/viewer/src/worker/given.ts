// Compares the display that the page makes with the one that the agent was given.
import { cleanLine } from "@pith/core";
import type { PrintedPart } from "./messages.js";

/** The second line of a display may compare the run with the one before, which the page does not have. */
const SINCE_LINE = /(?<=^.*\n)since [a-z0-9]+: \d+ fixed, \d+ new\n/;

/** The lines of a file or a diff stay exact in a display, colour and all. */
export function withoutColour(text: string): string {
  return text.split("\n").map(cleanLine).join("\n");
}

/** The parts with the given display's "since" line, or nothing if they do not then add up to that display. */
export function asGiven(parts: readonly PrintedPart[], given: string): PrintedPart[] | undefined {
  const since = SINCE_LINE.exec(given)?.[0] ?? "";
  const completed = parts.map((part) =>
    part.kind === "verdict" ? { ...part, text: part.text + since } : part,
  );
  return completed.map(({ text }) => text).join("") === withoutColour(given) ? completed : undefined;
}
