// Control sequences (colour, cursor moves), operating system commands (links, titles) and charset switches.
// biome-ignore lint/suspicious/noControlCharactersInRegex: escape sequences are what it removes
const ESCAPE_SEQUENCE = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\)|[()][0-9A-Z]|[0-9=>@-Z])/g;
// biome-ignore lint/suspicious/noControlCharactersInRegex: control characters are what it removes
const CONTROL_CHARACTER = /[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]/g;
// biome-ignore lint/suspicious/noControlCharactersInRegex: control characters are what it looks for
const CLEAN_TEXT = /^[^\x00-\x08\x0b-\x1f\x7f]*$/;

export function isClean(text: string): boolean {
  return CLEAN_TEXT.test(text);
}

/** A line as a terminal leaves it: no colour, and only the last redraw of a progress bar. */
export function cleanLine(text: string): string {
  if (isClean(text)) return text;
  const redraws = text.replace(ESCAPE_SEQUENCE, "").replace(CONTROL_CHARACTER, "").split("\r");
  return redraws.findLast((redraw) => redraw !== "") ?? "";
}

export function indentOf(text: string): number {
  return text.length - text.trimStart().length;
}

/** Removes the indentation that all the lines share. */
export function dedent(lines: readonly string[]): string[] {
  const shared = Math.min(...lines.map(indentOf));
  return lines.map((line) => line.slice(shared));
}
