// What a host's plugin needs at every step. An entry of its own, so that no step loads the tokenizer.
import { Arrivals } from "./conversation/arrivals.js";
import type { Json } from "./json.js";
import { readTranscript } from "./transcript.js";

export { readPluginMessages } from "./input/plugins.js";

/** Anthropic Messages, with references in the results from the message at `from` on. */
export async function withReferences(messages: readonly Json[], from: number): Promise<Json[]> {
  const { format, entries } = readTranscript(messages, "anthropic");
  const arrivals = new Arrivals(format);
  for (const entry of entries.slice(0, from)) arrivals.remember(entry);
  const sent = messages.slice(0, from);
  for (const entry of entries.slice(from)) sent.push((await arrivals.receive(entry)).message);
  return sent;
}
