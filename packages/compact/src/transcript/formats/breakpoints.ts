/**
 * A breakpoint asks the provider to cache a request up to that point. Hosts move theirs at every step, which
 * pith must not take for an edit.
 */
import { asObject, asObjects, isObject, type Json } from "../../json.js";
import { NEW_TURN_TEXT } from "../../session/marks.js";
import { countLeadingSystem, type Entry } from "./format.js";

/** What the AI SDK's providers call a breakpoint, in their `providerOptions`. */
const OPTION_NAMES = new Set(["cacheControl", "cache_control", "cachePoint"]);

/** Returns the same object if the message has no breakpoint. */
export function withoutBreakpoints(message: Json): Json {
  if (!hasBreakpoint(message)) return message;
  const { content } = message;
  return {
    ...unmarked(message),
    ...(Array.isArray(content) && { content: asObjects(content).map(unmarked) }),
  };
}

/**
 * Copies the caller's breakpoints to the messages that will be sent. `bare` is `given` without breakpoints. A
 * breakpoint in a message that was folded away is lost.
 */
export function withBreakpointsOf(
  given: readonly Json[],
  bare: readonly Json[],
  entries: readonly Entry[],
): Json[] {
  const messages = entries.map(({ message }) => message);
  const first = countLeadingSystem(entries);
  const [sources, targets] = [placesOfCallers(given), placesOfCallers(messages)];
  for (const [index, position] of sources.entries()) {
    const source = given[position] as Json;
    if (source === bare[position]) continue;
    // Folding keeps the system text at the start, and the newest messages at the end.
    const at = position < first ? position : (targets[index + targets.length - sources.length] ?? -1);
    const message = messages[at];
    if (message && message.role === source.role) messages[at] = copyBreakpoints(source, message);
  }
  return messages;
}

/** The positions of the caller's messages, which are all but the one that pith adds to open a new turn. */
function placesOfCallers(messages: readonly Json[]): number[] {
  return [...messages.keys()].filter((at) => messages[at]?.content !== NEW_TURN_TEXT);
}

function copyBreakpoints(source: Json, message: Json): Json {
  if (!Array.isArray(message.content)) return markedLike(source, message);
  const [sources, blocks] = [asObjects(source.content), asObjects(message.content)];
  // Match the blocks from the end, since thinking may have been removed from the start.
  const content = blocks.map((block, at) => {
    const original = sources[at + sources.length - blocks.length];
    return original && original.type === block.type ? markedLike(original, block) : block;
  });
  return { ...markedLike(source, message), content };
}

function hasBreakpoint(message: unknown): boolean {
  if (!isObject(message)) return false;
  return isMarked(message) || (Array.isArray(message.content) && message.content.some(isMarked));
}

function isMarked(value: unknown): boolean {
  if (!isObject(value)) return false;
  if (value.cache_control) return true;
  if (!isObject(value.providerOptions)) return false;
  return Object.values(value.providerOptions).some((options) =>
    Object.keys(asObject(options)).some((name) => OPTION_NAMES.has(name)),
  );
}

function unmarked(value: Json): Json {
  if (!isMarked(value)) return value;
  const { cache_control: _breakpoint, providerOptions, ...rest } = value;
  const providers = Object.entries(asObject(providerOptions)).flatMap(([provider, options]) => {
    const others = Object.entries(asObject(options)).filter(([name]) => !OPTION_NAMES.has(name));
    return others.length > 0 ? [[provider, Object.fromEntries(others)]] : [];
  });
  return providers.length > 0 ? { ...rest, providerOptions: Object.fromEntries(providers) } : rest;
}

function markedLike(source: Json, value: Json): Json {
  if (!isMarked(source)) return value;
  if (source.cache_control) return { ...value, cache_control: source.cache_control };
  const providers = { ...asObject(value.providerOptions) };
  for (const [provider, options] of Object.entries(asObject(source.providerOptions))) {
    const marks = Object.entries(asObject(options)).filter(([name]) => OPTION_NAMES.has(name));
    providers[provider] = { ...asObject(providers[provider]), ...Object.fromEntries(marks) };
  }
  return { ...value, providerOptions: providers };
}
