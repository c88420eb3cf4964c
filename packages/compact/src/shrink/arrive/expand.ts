import { expandVersion2 } from "../../archive/version-2.js";
import { hasReference } from "../../session/marks.js";
import { toolUsesIn } from "../../session/session.js";
import { isNumberedSearch } from "../../session/shell.js";
import { type Entry, type Format, type Part, withResults } from "../../transcript/formats/format.js";
import { withoutFileHeadings } from "../headings.js";
import { withoutReferences } from "./references.js";

/**
 * Undoes what was done on arrival to the messages from `from` on: references become lines again, and search
 * hits get their paths back.
 */
export function expandResults(format: Format, given: readonly Entry[], from: number): Entry[] {
  const entries = expandVersion2(format, given);
  const uses = toolUsesIn(entries);
  const texts = new Map<Part, string>();
  const added = new Set(entries.slice(from).flatMap(({ parts }) => parts));
  for (const { call, result } of uses) {
    if (!result || result.immutable || !added.has(result)) continue;
    if (hasReference(result.text)) texts.set(result, withoutReferences(result.text, uses));
    else if (isNumberedSearch(call)) texts.set(result, withoutFileHeadings(result.text));
  }
  return withResults(format, entries.slice(from), texts);
}
