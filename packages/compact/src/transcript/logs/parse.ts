import { TranscriptError } from "../../errors.js";
import { asObjects, isObject, isTooDeep, type Json, TOO_DEEP, tryParse } from "../../json.js";
import { isClaudeCodeLine, readClaudeCodeLog } from "./claude-code.js";
import { isCodexLine, readCodexLog } from "./codex.js";
import { isCopilotLine, readCopilotLog } from "./copilot.js";
import { isGeminiLine, readGeminiLog } from "./gemini.js";
import { readJsonLines } from "./json-lines.js";
import { isOpenCodeExport, readOpenCodeTurns } from "./opencode.js";
import { isPiLine, readPiLog } from "./pi.js";
import { messagesOf } from "./turns.js";

export const MAX_TRANSCRIPT_BYTES = 128 * 1024 * 1024;
export const TOO_LARGE = `it is larger than the limit of ${MAX_TRANSCRIPT_BYTES / 2 ** 20} MiB`;

type Host = "claude-code" | "codex" | "copilot" | "gemini" | "opencode" | "pi";

interface LogReader {
  readonly host: Host;
  /** Whether only this host writes such a record. */
  recognises(record: Json): boolean;
  /** The records inside the file's own, where it has them in a list. */
  unpack?(record: Json): Json[];
  /** Whether the host put a summary in the place of the conversation here. */
  isSummary?(record: Json): boolean;
  read(records: readonly Json[], notify: (notice: string) => void): Json;
}

const hasType =
  (name: string) =>
  ({ type }: Json): boolean =>
    type === name;

const READERS: readonly LogReader[] = [
  { host: "codex", recognises: isCodexLine, isSummary: hasType("compacted"), read: readCodexLog },
  {
    host: "claude-code",
    recognises: isClaudeCodeLine,
    isSummary: ({ subtype }) => subtype === "compact_boundary",
    read: readClaudeCodeLog,
  },
  {
    host: "copilot",
    recognises: isCopilotLine,
    isSummary: hasType("session.compaction_complete"),
    read: readCopilotLog,
  },
  { host: "gemini", recognises: isGeminiLine, read: readGeminiLog },
  { host: "pi", recognises: isPiLine, isSummary: hasType("compaction"), read: readPiLog },
  {
    host: "opencode",
    recognises: isOpenCodeExport,
    unpack: ({ messages }) => asObjects(messages),
    isSummary: (message) => [message, ...asObjects(message.parts)].some(hasType("compaction")),
    read: (messages) => ({ messages: messagesOf(readOpenCodeTurns(messages)) }),
  },
];

export interface ParsedTranscript {
  /** What `compact` takes. An integer too large for a number is a `bigint`, which `stringifyJson` can write. */
  readonly transcript: unknown;
  /** `jsonl` is one message a line. */
  readonly source: "json" | "jsonl" | Host;
  /** Notes on anything in the file that is not in the transcript, such as an unfinished last line. */
  readonly notices: readonly string[];
}

/** A log as its requests were sent: one transcript for each stretch between the host's summaries. */
export interface ParsedStretches extends Omit<ParsedTranscript, "transcript"> {
  readonly transcripts: readonly unknown[];
}

type Split = (records: Json[], reader: LogReader) => Json[][];

function parse(fileText: string, split: Split): ParsedStretches {
  const text = fileText.replace(/^\uFEFF/, "");
  if (text.trim() === "") throw new TranscriptError("the file is empty");
  const notices: string[] = [];
  const notify = (notice: string): void => void notices.push(notice);

  const whole = tryParse(text);
  if (isTooDeep(whole)) throw new TranscriptError(`${placeOfDeepest(whole)} ${TOO_DEEP}`);
  const records = whole === undefined ? readJsonLines(text, notify) : asObjects([whole].flat());
  const reader = READERS.find(({ recognises }) => records.some(recognises));
  if (reader) {
    const stretches = split(reader.unpack ? records.flatMap(reader.unpack) : records, reader);
    return {
      transcripts: stretches.map((stretch) => reader.read(stretch, notify)),
      source: reader.host,
      notices,
    };
  }
  if (whole !== undefined && !isMessage(whole)) return { transcripts: [whole], source: "json", notices };
  return { transcripts: [records], source: "jsonl", notices };
}

/** Reads the text of a transcript file: JSON, one message a line, or a coding agent's log. */
export function parseTranscript(fileText: string): ParsedTranscript {
  const { transcripts, ...rest } = parse(fileText, (records) => [records]);
  return { transcript: transcripts[0], ...rest };
}

export function parseStretches(fileText: string): ParsedStretches {
  return parse(fileText, (records, { isSummary }) => {
    const starts = [...records.keys()].filter((at) => at === 0 || isSummary?.(records[at] as Json));
    return starts.map((start, index) => records.slice(start, starts[index + 1]));
  });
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
