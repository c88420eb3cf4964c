// What a reply shows that the agent needed from its context.
import type { CallPart } from "../formats/format.js";
import { readScript } from "../history/code-mode.js";
import { patchEvents, toolFileEvents } from "../history/file-events.js";
import { stringsIn } from "../json.js";
import { namesIn } from "../relevance/names.js";

/** A shorter line, such as a closing brace, could be written from habit. */
const SHORTEST_LINE = 20;
const LINES_PER_CALL = 12;

/** The identifiers, file names and hashes in a call. */
export function namesUsedBy({ input }: CallPart): string[] {
  const typed = stringsIn(input).map(([, text]) => text);
  return [...namesIn(typed.join("\n"))];
}

/** The first of the source lines that an edit quotes. */
export function linesEditedBy(call: CallPart): string[] {
  const events = readScript(call)?.patches.flatMap(patchEvents) ?? toolFileEvents(call, "");
  const lines = events.flatMap((event) => (event.kind === "edit" ? event.before.split("\n") : []));
  const distinctive = lines.map((line) => line.trim()).filter((line) => line.length >= SHORTEST_LINE);
  return distinctive.slice(0, LINES_PER_CALL);
}
