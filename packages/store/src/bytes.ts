import { readSync, writeSync } from "node:fs";

export const NEWLINE = 10;

export function countNewlines(bytes: Buffer): number {
  let count = 0;
  for (let at = bytes.indexOf(NEWLINE); at !== -1; at = bytes.indexOf(NEWLINE, at + 1)) count++;
  return count;
}

/** Fewer than `length` bytes come back only at the end of the file. */
export function readAt(fd: number, position: number, length: number): Buffer {
  const buffer = Buffer.allocUnsafe(length);
  return buffer.subarray(0, readSync(fd, buffer, 0, length, position));
}

/** A nearly full disk takes part of a write without an error; the next write then throws. */
export function writeAt(fd: number, position: number, bytes: Uint8Array): void {
  for (let written = 0; written < bytes.length; ) {
    written += writeSync(fd, bytes, written, bytes.length - written, position + written);
  }
}

/** The largest length, up to `limit`, that ends on a whole UTF-8 character. */
export function characterBoundary(bytes: Uint8Array, limit: number): number {
  let end = Math.min(limit, bytes.length);
  const earliest = Math.max(0, end - 3);
  while (end > earliest && ((bytes[end] ?? 0) & 0xc0) === 0x80) end--;
  return end;
}

/** Reads a stretch of a file through one buffer: each chunk is valid until the next is asked for. */
export function* chunksBetween(fd: number, from: number, to: number): Generator<Buffer> {
  const buffer = Buffer.allocUnsafe(Math.min(2 ** 18, Math.max(0, to - from)));
  for (let position = from; position < to; ) {
    const length = readSync(fd, buffer, 0, Math.min(buffer.length, to - position), position);
    if (length === 0) return;
    yield buffer.subarray(0, length);
    position += length;
  }
}
