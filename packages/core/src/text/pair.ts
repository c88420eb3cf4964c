import { CUT, clip, detach } from "./size.js";

const LABEL = /^\s*(?:[-+]|[A-Za-z]+:?)\s+/;

function clipAround(text: string, position: number, width: number): string {
  const margin = Math.floor(width / 4);
  if (position < width - 2 * margin) return clip(text, width);
  const rest = text.slice(position - margin);
  return detach(`${text.slice(0, margin)}${CUT}${clip(rest, width - margin)}`);
}

/** Shortens two long values, such as expected and actual, around the first place where they differ. */
export function clipPair(one: string, other: string, width: number): [string, string] {
  const [oneStart = 0, otherStart = 0] = [one, other].map((text) => LABEL.exec(text)?.[0].length ?? 0);
  let same = 0;
  while (oneStart + same < one.length && one[oneStart + same] === other[otherStart + same]) same += 1;
  return [clipAround(one, oneStart + same, width), clipAround(other, otherStart + same, width)];
}
