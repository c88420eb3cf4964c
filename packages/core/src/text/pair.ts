import { clip, detach } from "./size.js";

const LABEL = /^\s*(?:[-+]|[A-Za-z]+:?)\s+/;

function clipAround(text: string, position: number, width: number): string {
  const reach = Math.floor(width / 4);
  if (position < width - 2 * reach) return clip(text, width);
  const rest = text.slice(position - reach);
  return detach(`${text.slice(0, reach)}…[cut]…${clip(rest, width - reach)}`);
}

/** Shortens two long values, such as expected and actual, around the first place where they differ. */
export function clipPair(one: string, other: string, width: number): [string, string] {
  const [oneStart = 0, otherStart = 0] = [one, other].map((text) => LABEL.exec(text)?.[0].length ?? 0);
  let same = 0;
  while (oneStart + same < one.length && one[oneStart + same] === other[otherStart + same]) same += 1;
  return [clipAround(one, oneStart + same, width), clipAround(other, otherStart + same, width)];
}
