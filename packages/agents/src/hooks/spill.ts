import { closeSync, existsSync, lstatSync, openSync, readSync, realpathSync } from "node:fs";
import { isAbsolute, relative, sep } from "node:path";
import { stripVTControlCharacters } from "node:util";
import type { SpillFile } from "./adapter.js";

/** The file can be longer than the text shown, since a host removes colour codes and the like. */
const RAW_BYTES_PER_SHOWN_BYTE = 8;
/** Claude Code's pieces of a failing run come from its first 128,000 characters at most. */
const START_BYTES = 1024 * 1024;

/** Removes what a host may have changed: colour, white space, control characters and a character cut in half. */
function comparableText(text: string): string {
  return stripVTControlCharacters(text).replace(/[\s\p{C}\uFFFD]/gu, "");
}

/** A cut may fall inside a colour code, so the line that it fell in is not compared. */
function withoutCutLine(text: string, end: "head" | "tail"): string {
  if (!text.trim().includes("\n")) return text;
  return end === "head" ? text.slice(0, text.lastIndexOf("\n")) : text.slice(text.indexOf("\n"));
}

export function readBytes(path: string, position: number, length: number): Buffer {
  const buffer = Buffer.alloc(length);
  const descriptor = openSync(path, "r");
  try {
    return buffer.subarray(0, readSync(descriptor, buffer, 0, length, position));
  } finally {
    closeSync(descriptor);
  }
}

/**
 * Returns the file only if its head or tail is the text that the host was about to show. If they differ, the
 * file is unfinished, or another hook has redacted the text and reading the file would undo that.
 */
export function spillFile(path: string, end: "head" | "tail", shown: string): SpillFile | undefined {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) return undefined;
  const length = Math.min(stats.size, Buffer.byteLength(shown) * RAW_BYTES_PER_SHOWN_BYTE);
  const raw = readBytes(path, end === "head" ? 0 : stats.size - length, length).toString();
  const agrees = comparableText(raw).includes(comparableText(withoutCutLine(shown, end)));
  return agrees ? { path, size: stats.size } : undefined;
}

/** Whether a piece that was cut at both ends comes from the start of the file. */
export function startOfFileHolds(file: SpillFile, piece: string): boolean {
  const start = readBytes(file.path, 0, Math.min(file.size, START_BYTES)).toString();
  return comparableText(start).includes(
    comparableText(withoutCutLine(withoutCutLine(piece, "head"), "tail")),
  );
}

/** Links are followed. */
export function isInside(folder: string, path: string): boolean {
  const real = (each: string): string => (existsSync(each) ? realpathSync(each) : each);
  const relativePath = relative(real(folder), real(path));
  return relativePath.split(sep)[0] !== ".." && !isAbsolute(relativePath);
}
