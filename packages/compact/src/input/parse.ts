import { parse as parseWithPlaces } from "@humanwhocodes/momoa";
import { messageOf, TranscriptError } from "../errors.js";
import { isObject, type Json, tryParse } from "../json.js";
import { isClaudeCodeLine, readClaudeCodeLog } from "./claude-code.js";
import { isCodexLine, readCodexLog } from "./codex.js";

export const MAX_TRANSCRIPT_BYTES = 128 * 1024 * 1024;

export interface ParsedTranscript {
  /** What `compact` takes. */
  readonly transcript: unknown;
  /** `jsonl` is one message a line. */
  readonly source: "json" | "jsonl" | "claude-code" | "codex";
}

/** Reads the text of a transcript file: JSON, one message a line, or a Claude Code or Codex log. */
export function parseTranscript(fileText: string): ParsedTranscript {
  const text = fileText.replace(/^\uFEFF/, "");
  if (text.trim() === "") throw new TranscriptError("the file is empty");

  const whole = tryParse(text);
  if (whole !== undefined && !isRecord(whole)) return { transcript: whole, source: "json" };
  const lines = whole === undefined ? readLines(text) : [whole];
  if (lines.some(isCodexLine)) return { transcript: readCodexLog(lines), source: "codex" };
  if (lines.some(isClaudeCodeLine)) return { transcript: readClaudeCodeLog(lines), source: "claude-code" };
  return { transcript: lines, source: "jsonl" };
}

/** Whether a value is one line of a log, rather than a whole transcript. */
function isRecord(value: unknown): value is Json {
  return (
    isObject(value) && ("role" in value || "type" in value) && !("messages" in value || "input" in value)
  );
}

function readLines(text: string): Json[] {
  const lines = text.trimEnd().split("\n");
  const records: Json[] = [];
  for (const [index, line] of lines.entries()) {
    if (line.trim() === "") continue;
    const record = tryParse(line);
    if (isObject(record)) records.push(record);
    else if (records.length === 0) throw syntaxError(text, 0);
    // An agent that is still running may have written only part of its last line.
    else if (index < lines.length - 1) throw syntaxError(line, index);
  }
  return records;
}

/** `JSON.parse` often does not say where it stopped, so the text is parsed again by a parser that does. */
function syntaxError(text: string, linesBefore: number): TranscriptError {
  try {
    parseWithPlaces(text);
    JSON.parse(text);
    return new TranscriptError(`line ${linesBefore + 1}: expected a JSON object`);
  } catch (error) {
    const { line = 1, column = 1 } = error as { line?: number; column?: number };
    const cause = messageOf(error).replace(/\.? \(\d+:\d+\)$/, "");
    return new TranscriptError(`line ${linesBefore + line}, column ${column}: malformed JSON: ${cause}`);
  }
}
