import { unsealedMarker } from "../archive/seal.js";
import type { Entry, Part } from "../formats/format.js";
import type { History } from "../history/history.js";
import { isHostText } from "../history/words.js";
import { positionsFrom } from "../thin/thinner.js";

/** Every message in its place, within `tokens`. Nothing if that cannot be. */
export function thin(history: History, tokens: number): Entry[] | undefined {
  const { entries, broken, thinner, counter, archive } = history;
  const positions = positionsFrom(0, entries.length);
  const part = markerPart(history);
  // Only removing messages can mend a call without its result.
  if (!part || broken.length > 0 || thinner.smallestTokens(positions, tokens) > tokens) return undefined;
  const thinned = thinner.thin(positions, tokens, { part, text: unsealedMarker(archive) });
  return counter.entries(thinned) <= tokens ? thinned : undefined;
}

/** No message may be added, so the marker ends the first result, or else a host's text. */
function markerPart({ entries }: History): Part | undefined {
  const parts = entries.flatMap(({ role, parts, isIgnored }) =>
    isIgnored || role === "system" ? [] : parts,
  );
  const results = parts.filter(({ kind, immutable }) => kind === "result" && !immutable);
  return (
    results.find(({ extraTokens }) => !extraTokens) ??
    parts.find(({ kind, text }) => kind === "text" && isHostText(text)) ??
    results[0]
  );
}
