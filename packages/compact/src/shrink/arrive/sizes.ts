/** The shortest run of lines that a reference replaces. An agent that reads fewer is about to work on them. */
export const MIN_RUN = { lines: 30, chars: 800 };

/** A shorter result is sent as it came. */
export function couldShrinkOnArrival(text: string): boolean {
  return text.length >= MIN_RUN.chars;
}
