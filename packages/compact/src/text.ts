/** The opening of a text, on one line. */
export function oneLine(text: string, width: number): string {
  const line = text
    .slice(0, width * 4)
    .replace(/\s+/g, " ")
    .trim();
  if (line.length <= width && text.length <= width * 4) return line;
  const space = line.lastIndexOf(" ", width);
  return `${wholeCharacters(line.slice(0, space > width * 0.7 ? space : width))}…`;
}

/** Removes half a surrogate pair from either end of a slice. */
export function wholeCharacters(slice: string): string {
  return slice.replace(/^[\uDC00-\uDFFF]|[\uD800-\uDBFF]$/g, "");
}

/** Quotes text between fences that nothing in it can close. */
export function fenced(text: string): string {
  const longest = (text.match(/`{3,}/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}\n${text}\n${fence}`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function countLines(text: string): number {
  let lines = 1;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) lines++;
  return lines;
}
