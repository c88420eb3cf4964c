// Reads the stored runs for a search, a passage at a time.
import { stripVTControlCharacters } from "node:util";
import { type Segment, segmentsOf, textOf } from "../output.js";
import { type Entry, type StoredRun, tryReadRun } from "../runs.js";
import { withoutAccents } from "./terms.js";

/** The unit of ranking. Words count as found together when one passage holds them all. */
export const PASSAGE_SIZE = 8192;
const ESCAPE = "\x1b";
const PROGRESS_STEP = 2 ** 22;

/** Told every few megabytes how many of the stored bytes a search has read. */
export type SearchProgress = (done: number, total: number) => void;

export interface Passage {
  readonly run: StoredRun;
  readonly offset: number;
  readonly length: number;
  readonly firstLine: number;
}

function isMissingFile(error: unknown): boolean {
  return (error as NodeJS.ErrnoException).code === "ENOENT";
}

/** A sweep may delete a run while a search is under way. */
export function unlessDeleted<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (isMissingFile(error)) return undefined;
    throw error;
  }
}

/** A run that is deleted once its file is open can still be read to its end. */
function* segmentsUnlessDeleted(run: StoredRun): Generator<Segment> {
  try {
    yield* segmentsOf(run, PASSAGE_SIZE);
  } catch (error) {
    if (!isMissingFile(error)) throw error;
  }
}

/** Removes colour and accents. Most passages have neither, so cheap checks come first. */
function plainText(segment: Segment): string {
  const text = textOf(segment);
  const uncoloured = text.includes(ESCAPE) ? stripVTControlCharacters(text) : text;
  const isAscii = text.length === segment.bytes.length;
  return isAscii ? uncoloured : withoutAccents(uncoloured);
}

/** Each passage, with its text in the form in which it is searched. */
export function* passagesOf(
  entries: readonly Entry[],
  onProgress?: SearchProgress,
): Generator<[Passage, string]> {
  const total = entries.reduce((sum, { fileSize }) => sum + fileSize, 0);
  let done = 0;
  let reported = 0;
  for (const entry of entries) {
    const run = tryReadRun(entry);
    if (!run) continue;
    for (const segment of segmentsUnlessDeleted(run)) {
      const { offset, firstLine, bytes } = segment;
      yield [{ run, offset, length: bytes.length, firstLine }, plainText(segment)];
      done += bytes.length;
      if (done - reported < PROGRESS_STEP) continue;
      onProgress?.(done, total);
      reported = done;
    }
  }
}
