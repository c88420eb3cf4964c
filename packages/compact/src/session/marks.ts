// A host gives pith only text, so pith recognises what it has shortened by these marks. It parses nothing
// else in a display.

/** Sent as a user message when thinning has removed Claude's thinking in the middle of a turn. */
export const NEW_TURN_TEXT = "[pith: older results were shortened. Go on with the work.]";

const RECALL_ID = /\bpith recall ([a-z0-9]+)\b.*(?:\n.*){0,3}$/;
/** How far from a text's end to look for a recall id. A host may add text after a display's last line. */
const END_CHARS = 600;
const LINE_MARK = /^\[(?:lines \d+-\d+|from line \d+|\d+ (?:lines?|characters) (?:left out|as above))/m;

/** The id under which the whole of a display or a thinned result is stored. */
export function recallIdOf(text: string): string | undefined {
  return RECALL_ID.exec(text.slice(-END_CHARS))?.[1];
}

/** Whether pith has left something out of the text, so that its lines are no longer a file's own. */
export function isShortened(text: string): boolean {
  return recallIdOf(text) !== undefined || LINE_MARK.test(text);
}

export const REFERENCE_WORDS = " left out: the same as lines ";
/** A reference as the second release wrote it. Saved sessions may still hold these. */
const EARLIER_REFERENCE = /^\[\d+ lines as above, in the /m;

export function hasReference(text: string): boolean {
  return text.includes(REFERENCE_WORDS) || EARLIER_REFERENCE.test(text);
}
