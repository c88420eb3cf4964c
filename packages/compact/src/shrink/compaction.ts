import { Registry } from "@pith/core";
import { Archive, type Place } from "../archive/archive.js";
import type { RestoredTranscript } from "../archive/restore.js";
import { readSession, type Session } from "../session/session.js";
import type { ToolUse } from "../session/tool-uses.js";
import type { TokenCounter } from "../tokens/counter.js";
import type { Format } from "../transcript/formats/format.js";
import { TUNING, type Tuning } from "./tuning.js";

export interface CompactionOptions {
  readonly counter: TokenCounter;
  readonly registry?: Registry | undefined;
  readonly keepThinking?: boolean | undefined;
  readonly tuning?: Tuning | undefined;
}

/** A whole conversation, and what every strategy needs to shrink it. */
export interface Compaction extends Session {
  readonly format: Format;
  readonly archive: Archive;
  readonly counter: TokenCounter;
  readonly registry: Registry;
  readonly keepThinking: boolean;
  readonly tuning: Tuning;
}

export function startCompaction(transcript: RestoredTranscript, options: CompactionOptions): Compaction {
  const { counter, registry = new Registry(), keepThinking = false, tuning = TUNING } = options;
  const { format, entries, saved } = transcript;
  const archive = new Archive(entries, saved);
  return { ...readSession(transcript, registry), format, archive, counter, registry, keepThinking, tuning };
}

/** Whether folding removes the message at `position`, when it keeps those from `tailStart` on. */
export function isRemoved({ broken }: Session, position: number, tailStart: number): boolean {
  return position < tailStart || broken.some(({ from, to }) => from <= position && position < to);
}

/** The archive's lines for what a call showed: its result, or the text that it wrote. */
export function placeOfUse({ archive }: Compaction, { call, result, files }: ToolUse): Place {
  const isChange = files.some(({ kind }) => kind !== "read");
  return archive.placeOf(isChange || !result ? call : result);
}

/** The numbers from `from` up to, but not including, `to`. */
export function positionsFrom(from: number, to: number): number[] {
  return Array.from({ length: to - from }, (_, offset) => from + offset);
}
