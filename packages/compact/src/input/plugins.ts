import type { Json } from "../json.js";
import { readOpenCodeMessages } from "./opencode.js";
import { readPiMessages } from "./pi.js";

const READERS = { opencode: readOpenCodeMessages, pi: readPiMessages };

export type PluginHost = keyof typeof READERS;

/** The messages that a host hands to its plugins, as Anthropic Messages. */
export function readPluginMessages(host: PluginHost, messages: readonly unknown[]): Json[] {
  return READERS[host](messages);
}
