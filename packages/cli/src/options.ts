import { InvalidArgumentError } from "commander";

/** A parser for an option that takes a whole number. */
export function wholeNumber(least: number, most: number = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^\d+$/.test(text) && value >= least && value <= most) return value;
    const range = most === Number.MAX_SAFE_INTEGER ? `${least} or more` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`It must be a whole number, ${range}.`);
  };
}

/** In a smaller context, an agent's system text and tools would leave little room for anything else. */
const SMALLEST_CONTEXT = 30_000;

/** Reads the size of a context, as `60k` or `60000`. */
export function contextSize(text: string): number {
  const [, digits, thousands] = /^(\d{1,7})(k?)$/i.exec(text) ?? [];
  const tokens = Number(digits) * (thousands ? 1000 : 1);
  if (tokens >= SMALLEST_CONTEXT) return tokens;
  throw new InvalidArgumentError(`It must be a number of tokens, ${SMALLEST_CONTEXT / 1000}k or more.`);
}
