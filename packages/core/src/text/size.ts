export function byteLength(text: string): number {
  return Buffer.byteLength(text);
}

/**
 * A copy that does not hold on to the chunk it was sliced from.
 * Half a surrogate pair, left by a cut, becomes a replacement character on the way.
 */
export function detach(text: string): string {
  return Buffer.from(text).toString();
}

/** Stands for the middle of a long line. */
export const CUT = "…[cut]…";

/** Keeps both ends of a long line: values and error codes tend to sit at the end. */
export function clip(text: string, width: number): string {
  if (text.length <= width) return text;
  const tail = Math.floor(width / 4);
  return detach(`${text.slice(0, width - tail)}${CUT}${text.slice(-tail)}`);
}

const TOKEN_LIKE = / ?[A-Za-z]{1,8}|\d{1,3}|\s+| ?([!-/:-@[-`{-~])\1{3,31}| ?[!-/:-@[-`{-~]{1,3}|./gsu;

/** For turning a size into tokens, or back, when the text itself is not there to count. */
export const BYTES_PER_TOKEN = 3;

/** A rough count that needs no tokenizer. Good for comparing two texts, not for a budget. */
export function estimateTokens(text: string): number {
  return text.match(TOKEN_LIKE)?.length ?? 0;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function countLineFeeds(text: string): number {
  let count = 0;
  for (let index = text.indexOf("\n"); index !== -1; index = text.indexOf("\n", index + 1)) count += 1;
  return count;
}
