// A host gives back only text, so pith knows its own work by these marks. It never reads more out of a display.

/** Said in the user's role, after thinning has removed the thinking of a turn that is under way. */
export const NEW_TURN_TEXT = "[pith: older results were shortened. Go on with the work.]";

const RECALL_ID = /\bpith recall ([a-z0-9]+)\b.*(?:\n.*){0,3}$/;
/** Room for a display's last line, and for what a host puts after it. */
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
/** How a reference reads in a session that was saved with archive text 2. */
const EARLIER_REFERENCE = /^\[\d+ lines as above, in the /m;

export function hasReference(text: string): boolean {
  return text.includes(REFERENCE_WORDS) || EARLIER_REFERENCE.test(text);
}
