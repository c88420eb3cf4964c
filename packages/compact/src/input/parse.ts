import { TranscriptError } from "../errors.js";
import { asObjects, isObject, isTooDeep, type Json, TOO_DEEP, tryParse } from "../json.js";
import { isClaudeCodeLine, readClaudeCodeLog } from "./claude-code.js";
import { isCodexLine, readCodexLog } from "./codex.js";
import { isCopilotLine, readCopilotLog } from "./copilot.js";
import { isGeminiLine, readGeminiLog } from "./gemini.js";
import { readJsonLines } from "./json-lines.js";
import { isOpenCodeExport, readOpenCodeMessages } from "./opencode.js";
import { isPiLine, readPiLog } from "./pi.js";

export const MAX_TRANSCRIPT_BYTES = 128 * 1024 * 1024;

type Host = "claude-code" | "codex" | "copilot" | "gemini" | "opencode" | "pi";

interface LogReader {
  readonly host: Host;
  /** Whether only this host writes such a record. */
  recognises(record: Json): boolean;
  read(records: readonly Json[], notify: (notice: string) => void): Json;
}

const READERS: readonly LogReader[] = [
  { host: "codex", recognises: isCodexLine, read: readCodexLog },
  { host: "claude-code", recognises: isClaudeCodeLine, read: readClaudeCodeLog },
  { host: "copilot", recognises: isCopilotLine, read: readCopilotLog },
  { host: "gemini", recognises: isGeminiLine, read: readGeminiLog },
  { host: "pi", recognises: isPiLine, read: readPiLog },
  {
    host: "opencode",
    recognises: isOpenCodeExport,
    read: (records) => ({
      messages: readOpenCodeMessages(records.flatMap(({ messages }) => asObjects(messages))),
    }),
  },
];

export interface ParsedTranscript {
  /** What `compact` takes. An integer too large for a number is a `bigint`, which `stringifyJson` can write. */
  readonly transcript: unknown;
  /** `jsonl` is one message a line. */
  readonly source: "json" | "jsonl" | Host;
  /** What the file holds or names, and the transcript lacks. */
  readonly notices: readonly string[];
}

/** Reads the text of a transcript file: JSON, one message a line, or a coding agent's log. */
export function parseTranscript(fileText: string): ParsedTranscript {
  const text = fileText.replace(/^\uFEFF/, "");
  if (text.trim() === "") throw new TranscriptError("the file is empty");
  const notices: string[] = [];
  const notify = (notice: string): void => void notices.push(notice);

  const whole = tryParse(text);
  if (isTooDeep(whole)) throw new TranscriptError(`${placeOfDeepest(whole)} ${TOO_DEEP}`);
  const records = whole === undefined ? readJsonLines(text, notify) : asObjects([whole].flat());
  const reader = READERS.find(({ recognises }) => records.some(recognises));
  if (reader) return { transcript: reader.read(records, notify), source: reader.host, notices };
  if (whole !== undefined && !isMessage(whole)) return { transcript: whole, source: "json", notices };
  return { transcript: records, source: "jsonl", notices };
}

/** Whether a value is one message, rather than a whole transcript. */
function isMessage(value: unknown): boolean {
  return (
    isObject(value) && ("role" in value || "type" in value) && !("messages" in value || "input" in value)
  );
}

/** The way to the value that is nested too deeply, as far as the first list, such as `messages[3]`. */
function placeOfDeepest(value: unknown, depth = 1): string {
  const [name, item] = Object.entries(Object(value)).find(([, inner]) => isTooDeep(inner, depth)) ?? [];
  if (Array.isArray(value)) return `[${name}]`;
  return Array.isArray(item) ? `${name}${placeOfDeepest(item, depth + 1)}` : String(name);
}
