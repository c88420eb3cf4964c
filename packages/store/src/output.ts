import { closeSync, openSync } from "node:fs";
import { decodeOutput, type Encoding } from "@pith/core/internal";
import { characterBoundary, chunksBetween, readAt } from "./bytes.js";
import { countLineEnds, lastLineEnd } from "./line-ends.js";
import type { StoredRun } from "./runs.js";
import { gapMarker } from "./writer.js";

const SEGMENT_SIZE = 2 ** 16;
/** Several small segments are read at once. */
const READ_SIZE = 2 ** 17;
/** A cut inside a line falls on a space within this distance, so that words stay whole. */
const LONGEST_WORD = 256;
const SPACE = 32;

/** A piece of a run's output. It ends with a line, unless that line is longer than a segment. */
export interface Segment {
  readonly offset: number;
  readonly firstLine: number;
  readonly bytes: Buffer;
  readonly encoding: Encoding;
}

export interface Line {
  /** As in the output that the command printed, from 1. */
  readonly number: number;
  readonly text: string;
}

/** The stored bytes, with a marker where a gap falls. Each chunk is valid until the next is asked for. */
export function* outputChunks(run: StoredRun): Generator<Buffer> {
  const fd = openSync(run.path, "r");
  try {
    const split = run.offset + (run.gap?.offset ?? run.size);
    yield* chunksBetween(fd, run.offset, split);
    if (run.gap) yield Buffer.from(`\n${gapMarker(run.gap)}\n`);
    yield* chunksBetween(fd, split, run.offset + run.size);
  } finally {
    closeSync(fd);
  }
}

/** The whole output in memory. */
export function readOutput(run: StoredRun): Buffer {
  return Buffer.concat(Array.from(outputChunks(run), (chunk) => Buffer.from(chunk)));
}

export function readOutputAt(run: StoredRun, offset: number, length: number): Buffer {
  const fd = openSync(run.path, "r");
  try {
    return readAt(fd, run.offset + offset, length);
  } finally {
    closeSync(fd);
  }
}

function segmentLength(bytes: Buffer, encoding: Encoding): number {
  const lineEnd = lastLineEnd(bytes, encoding);
  if (lineEnd > 0) return lineEnd;
  if (encoding !== "utf-8") return bytes.length;
  const wordEnd = bytes.lastIndexOf(SPACE) + 1;
  return wordEnd > bytes.length - LONGEST_WORD ? wordEnd : characterBoundary(bytes, bytes.length - 1);
}

export function* segmentsOf(run: StoredRun, segmentSize: number = SEGMENT_SIZE): Generator<Segment> {
  const { encoding } = run;
  const fd = openSync(run.path, "r");
  try {
    let firstLine = 1;
    let ahead: Buffer = Buffer.alloc(0);
    for (let offset = 0; offset < run.size; ) {
      if (offset === run.gap?.offset) firstLine = run.gap.nextLine;
      const end = run.gap && offset < run.gap.offset ? run.gap.offset : run.size;
      if (ahead.length < Math.min(segmentSize, end - offset)) {
        ahead = readAt(fd, run.offset + offset, Math.min(Math.max(segmentSize, READ_SIZE), end - offset));
      }
      const read = ahead.subarray(0, segmentSize);
      if (read.length === 0) return;
      const bytes = offset + segmentSize < end ? read.subarray(0, segmentLength(read, encoding)) : read;
      yield { offset, firstLine, bytes, encoding };
      firstLine += countLineEnds(bytes, encoding);
      offset += bytes.length;
      ahead = ahead.subarray(bytes.length);
    }
  } finally {
    closeSync(fd);
  }
}

export function textOf({ bytes, encoding }: Segment): string {
  return decodeOutput(bytes, encoding);
}

/** A line that is longer than a segment comes in pieces, each with the same number. */
export function linesOf(segment: Segment): Line[] {
  const texts = textOf(segment).split("\n");
  if (texts.at(-1) === "") texts.pop();
  return texts.map((text, index) => ({ number: segment.firstLine + index, text }));
}

export function lastLineOf({ bytes, firstLine, encoding }: Segment): number {
  return firstLine + countLineEnds(bytes.subarray(0, -1), encoding);
}
