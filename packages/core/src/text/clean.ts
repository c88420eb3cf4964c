// Control sequences (colour, cursor moves), operating system commands (links, titles) and charset switches.
// biome-ignore lint/suspicious/noControlCharactersInRegex: escape sequences are what it removes
const ESCAPE_SEQUENCE = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\)|[()][0-9A-Z]|[0-9=>@-Z])/g;
// biome-ignore lint/suspicious/noControlCharactersInRegex: control characters are what it removes
const CONTROL_CHARACTER = /[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]/g;
// biome-ignore lint/suspicious/noControlCharactersInRegex: control characters are what it looks for
const NOT_CLEAN = /[\x00-\x08\x0b-\x1f\x7f\ufeff]/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: an escape sequence is what it looks for
const ERASES_LINE = /^(?:\x1b\[[\d;?]*[a-zA-JL-Z])*\x1b\[[02]?K/;

export function isClean(text: string): boolean {
  return !NOT_CLEAN.test(text) && !text.includes("^[[");
}

function withoutControls(text: string): string {
  return isClean(text) ? text : text.replace(ESCAPE_SEQUENCE, "").replace(CONTROL_CHARACTER, "");
}

function lettersOf(text: string): string {
  // Unicode's table of letters is slow to compile, and most lines need none of it.
  return /^[ -~]*$/.test(text) ? text.replace(/[^A-Za-z]+/g, "") : text.replace(/\P{L}+/gu, "");
}

/**
 * Splits a line at its carriage returns, and removes colour. A piece is dropped if the next one erases it or starts
 * with the same letters, as in a progress bar. The others are kept, as they may be messages printed while the bar ran.
 */
export function redrawsOf(text: string): string[] {
  const firstReturn = text.indexOf("\r");
  if (firstReturn === -1) return [withoutControls(text)];
  if (firstReturn === text.length - 1) return [withoutControls(text.slice(0, -1))];
  const redraws: string[] = [];
  let isErased = false;
  for (const piece of text.split("\r")) {
    const redraw = withoutControls(piece);
    isErased ||= redraws.length > 0 && ERASES_LINE.test(piece);
    const before = redraws.at(-1);
    if (redraw.trim() === "" && before !== undefined) {
      isErased ||= redraw.length >= before.length;
      continue;
    }
    if (before !== undefined && (isErased || lettersOf(redraw).startsWith(lettersOf(before)))) redraws.pop();
    redraws.push(redraw);
    isErased = false;
  }
  return redraws;
}

/** A line without colour, and without the drawings of a progress bar that later ones replaced. */
export function cleanLine(text: string): string {
  return isClean(text) ? text : redrawsOf(text).join(" ␍ ");
}

export function indentOf(text: string): number {
  return text.length - text.trimStart().length;
}

/** Removes the indentation that all the lines share. */
export function dedent(lines: readonly string[]): string[] {
  const shared = Math.min(...lines.map(indentOf));
  return lines.map((line) => line.slice(shared));
}
