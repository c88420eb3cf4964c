/**
 * A compacted transcript holds one marker, which names its archive and a checksum of its messages.
 * An edit breaks the checksum, and so does quoting the marker in another conversation.
 * Markers are stored with users' conversations, so later releases must go on reading them.
 */
import { createHash, type Hash } from "node:crypto";
import { isPlainObject } from "../json.js";
import { memoize } from "../memoize.js";
import { withoutBreakpoints } from "../transcript/formats/breakpoints.js";
import {
  blocksOf,
  countLeadingSystem,
  type Entry,
  type Format,
  type Part,
  withParts,
  withText,
} from "../transcript/formats/format.js";
import { bytesOf } from "../transcript/formats/media.js";
import type { Archive } from "./archive.js";

const MARKER_START = "[pith v2: ";
const MARKER = /\[pith v2: messages 1-\d+ are archived as ([a-z0-9]+); seal (\d+)-(\d{12})\]/g;
const SEAL = /; seal \d+-\d{12}\]/g;
/** A placeholder as long as the longest real seal, so that sealing cannot take a transcript over its budget. */
const BLANK_SEAL = "; seal 999999-987654321098]";

export interface Seal {
  readonly archiveId: string;
  /** The position after the last message that the compaction wrote. */
  readonly end: number;
}

export function unsealedMarker({ id, count }: Archive): string {
  return `${MARKER_START}messages 1-${count} are archived as ${id}${BLANK_SEAL}`;
}

/** Fills in the marker's seal, once the transcript is final. */
export function seal(format: Format, entries: readonly Entry[], archive: Archive): Entry[] {
  const marker = unsealedMarker(archive);
  const messages = entries.slice(countLeadingSystem(entries));
  const hash = createHash("sha256");
  for (const entry of messages) addEntry(hash, entry);
  const sealed = marker.replace(BLANK_SEAL, `; seal ${messages.length}-${digitsOf(hash)}]`);
  const complete = (part: Part): Part => withText(part, part.text.replace(marker, sealed));
  return entries.map((entry) => withParts(format, entry, entry.parts.map(complete)) ?? entry);
}

const markersIn = memoize(({ parts }: Entry) =>
  parts.flatMap(({ text }) => (text.includes(MARKER_START) ? [...text.matchAll(MARKER)] : [])),
);

export function hasMarker(entry: Entry): boolean {
  return markersIn(entry).length > 0;
}

/** The archives that the markers in a transcript name. */
export function archivesNamedIn(entries: readonly Entry[]): string[] {
  return entries.flatMap(markersIn).map(([, archiveId = ""]) => archiveId);
}

/** What the markers in a transcript say, oldest first. Their checksums are yet to be checked. */
function claimedSeals(entries: readonly Entry[]): (Seal & { readonly digits: string | undefined })[] {
  const first = countLeadingSystem(entries);
  const claims = entries.flatMap((entry, position) =>
    markersIn(entry)
      .map(([, archiveId = "", count, digits]) => ({ archiveId, end: first + Number(count), digits }))
      .filter(({ end }) => position < end),
  );
  return claims.sort((a, b) => a.end - b.end);
}

/** The latest compaction whose messages are all still there, and as pith wrote them. */
export function findSeal(entries: readonly Entry[]): Seal | undefined {
  const hash = createHash("sha256");
  let hashed = countLeadingSystem(entries);
  let found: Seal | undefined;
  for (const claim of claimedSeals(entries).filter(({ end }) => end <= entries.length)) {
    for (const entry of entries.slice(hashed, claim.end)) addEntry(hash, entry);
    hashed = claim.end;
    if (digitsOf(hash) === claim.digits) found = claim;
  }
  return found;
}

function digitsOf(hash: Hash): string {
  return String(hash.copy().digest().readBigUInt64BE() % 10n ** 12n).padStart(12, "0");
}

/** Hashes every field, since a user may remove a secret from any of them. The layout of the JSON does not count. */
function addEntry(hash: Hash, entry: Entry): void {
  const message = withoutBreakpoints(entry.message);
  const { content } = message;
  addValue(hash, { ...message, content: typeof content === "string" ? blocksOf(content) : content });
}

function addValue(hash: Hash, value: unknown): void {
  if (Array.isArray(value)) {
    for (const item of value) addValue(hash, item);
  } else if (isPlainObject(value)) {
    const names = Object.keys(value).filter((name) => value[name] !== undefined && value[name] !== null);
    for (const name of names.sort()) addValue(hash, [name, value[name]]);
  } else {
    const bytes = bytesOf(value);
    hash.update(bytes ? Buffer.from(bytes).toString("base64") : String(value).replace(SEAL, "")).update("\0");
  }
}
