// The messages that a host hands to its plugins.
import type { Json } from "../../json.js";
import { anthropic } from "../formats/anthropic.js";
import type { Format, Part } from "../formats/format.js";
import { readTranscript, type Transcript } from "../transcript.js";
import { readModTurns } from "./claude-mod.js";
import { readOpenCodeTurns } from "./opencode.js";
import { readPiTurns } from "./pi.js";
import { messagesOf } from "./turns.js";

const READERS = {
  claude: readModTurns,
  cline: readModTurns,
  kilo: readOpenCodeTurns,
  opencode: readOpenCodeTurns,
  pi: readPiTurns,
};

export type PluginHost = keyof typeof READERS;

/** As Anthropic Messages. */
export function readPluginMessages(host: PluginHost, messages: readonly unknown[]): Json[] {
  return messagesOf(READERS[host](messages));
}

/** The messages as a transcript. Results that the host cannot replace are marked `immutable`. */
export function readPluginTranscript(host: PluginHost, messages: readonly unknown[]): Transcript {
  const turns = READERS[host](messages);
  const calls = turns.flatMap((turn) => turn.calls ?? []);
  const fixedIds = new Set(calls.filter(({ result }) => result?.isFixed).map(({ id }) => id));
  const marked = (part: Part): Part =>
    part.kind === "result" && fixedIds.has(part.id) ? { ...part, immutable: true } : part;
  const format: Format = {
    ...anthropic,
    read(message) {
      const entry = anthropic.read(message);
      return { ...entry, parts: entry.parts.map(marked) };
    },
  };
  const transcript = readTranscript(messagesOf(turns), "anthropic");
  return { ...transcript, format, entries: transcript.entries.map(({ message }) => format.read(message)) };
}
