import {
  asObjects,
  asString,
  isObject,
  isTooDeep,
  type Json,
  stringifyJson,
  stringsIn,
  tryParse,
} from "../../json.js";
import { openaiImageTokens } from "./media.js";

export type FormatName =
  "openai-chat" | "openai-responses" | "openai-agents" | "anthropic" | "ai-sdk" | "langchain";
export type Role = "system" | "user" | "assistant" | "tool";

interface BasePart {
  /** What the part was read from, so that writing it back keeps unknown fields. */
  readonly block: Json;
  readonly text: string;
  /** The cost of what is not text: images, files, encrypted reasoning. */
  readonly extraTokens?: number;
  /** That cost on models which take an image at its own size unless told otherwise. */
  readonly fullSizeTokens?: number;
  /** The part no longer matches its block. */
  readonly edited?: boolean;
}

interface TextPart extends BasePart {
  readonly kind: "text" | "media";
}

interface ThinkingPart extends BasePart {
  readonly kind: "thinking";
  /** Signed together with all earlier messages, so that any change to them invalidates it. */
  readonly boundToPrefix: boolean;
}

export interface CallPart extends BasePart {
  readonly kind: "call";
  readonly id: string;
  readonly name: string;
  readonly input: unknown;
  /** The provider runs it, so the client owes no result. */
  readonly providerExecuted?: boolean;
  /** Set when a script that the provider runs made this call. The result goes to that script, not to the model. */
  readonly callerId?: string | undefined;
  /** The conversation goes on without it, and its result may come at any later point. */
  readonly isAsync?: boolean;
}

export interface ResultPart extends BasePart {
  readonly kind: "result";
  readonly id: string;
  readonly isError: boolean;
  /** The result holds more than text, or the provider checks it. So it is either kept whole or removed. */
  readonly immutable: boolean;
  /** Set for formats that give the exit status in a field of its own. */
  readonly exitCode?: number | undefined;
  /** More results for the same call will follow. */
  readonly isRunning?: boolean;
  /** It is valid with no call in the transcript. */
  readonly needsNoCall?: boolean;
  /** A script reads it and the model does not, so it takes no room. */
  readonly feedsScript?: boolean;
}

interface OpaquePart extends BasePart {
  readonly kind: "opaque";
  /** It may stand for history that pith cannot see, so it always stays. */
  readonly mustKeep: boolean;
  /** Anthropic's summary of earlier messages. A signed one stays first; the other kind hides all before it. */
  readonly compaction?: "signed" | "threshold";
}

export type Part = TextPart | ThinkingPart | CallPart | ResultPart | OpaquePart;

/** A message in its provider's format, with its content read into parts. */
export interface Entry {
  readonly message: Json;
  readonly role: Role;
  readonly parts: readonly Part[];
  /** The provider no longer shows it to the model, so it takes no room. */
  readonly isIgnored?: boolean;
}

export interface Format {
  readonly name: FormatName;
  /** Whether the message has something that only this format has. */
  recognises(message: Json): boolean;
  read(message: Json): Entry;
  /** A copy of the message that holds these parts instead of its own. */
  write(message: Json, parts: readonly Part[]): Json;
  /** A message of plain text, where `{ role, content }` is not enough. */
  textMessage?(role: "user" | "assistant", text: string): Json;
  /** Adjusts the finished list of messages, for rules that span several messages. */
  finish?(messages: readonly Json[], request: Json): readonly Json[];
}

/** The entry with other parts. Returns the same entry if they are unchanged, and undefined if there are none. */
export function withParts(format: Format, entry: Entry, parts: readonly Part[]): Entry | undefined {
  if (parts.length === entry.parts.length && parts.every((part, at) => part === entry.parts[at]))
    return entry;
  return parts.length > 0 ? format.read(format.write(entry.message, parts)) : undefined;
}

export function withText<Given extends Part>(part: Given, text: string): Given {
  return text === part.text ? part : { ...part, text, edited: true };
}

/** The messages, with each result in `texts` replaced by its new text. */
export function withResults(
  format: Format,
  entries: readonly Entry[],
  texts: ReadonlyMap<Part, string>,
): Entry[] {
  return entries.map((entry) => {
    if (!entry.parts.some((part) => texts.has(part))) return entry;
    const parts = entry.parts.map((part) => withText(part, texts.get(part) ?? part.text));
    return withParts(format, entry, parts) ?? entry;
  });
}

export function isBoundThinking(part: Part): boolean {
  return part.kind === "thinking" && part.boundToPrefix;
}

export function textOf(entry: Entry): string {
  return entry.parts.flatMap((part) => (part.kind === "text" ? [part.text] : [])).join("\n");
}

/** The text of a part that the agent can take a name or a line from. */
export function visibleTextOfPart(part: Part): string {
  if (part.kind !== "call") return part.kind === "thinking" ? "" : part.text;
  const texts = stringsIn(part.input).map(([, text]) => text);
  return texts.join("\n");
}

export function countLeadingSystem(entries: readonly Entry[]): number {
  const position = entries.findIndex(({ role }) => role !== "system");
  return position < 0 ? entries.length : position;
}

export function roleOf(message: Json): Role {
  if (message.role === "developer") return "system";
  return message.role === "function" ? "tool" : (message.role as Role);
}

/** Content as a list of blocks, whether it came as one or as a string. */
export function blocksOf(content: unknown): Json[] {
  if (typeof content !== "string") return asObjects(content);
  return content === "" ? [] : [{ type: "text", text: content }];
}

export function hasBlock(message: Json, test: (block: Json) => boolean): boolean {
  return asObjects(message.content).some(test);
}

/** Writes parts back in the shape that `content` had. */
export function contentLike(content: unknown, parts: readonly Part[], write: (part: Part) => Json): unknown {
  if (typeof content === "string") return parts.map((part) => part.text).join("\n");
  return parts.map((part) => (part.edited ? write(part) : part.block));
}

export function textBlock(part: Part, type = "text"): Json {
  return { ...(part.kind === "text" ? part.block : {}), type, text: part.text };
}

/** Replaces the text in a result's content, and keeps its shape (a string, a block or a list) and its other fields. */
export function withResultText(content: unknown, text: string): unknown {
  if (isObject(content)) return { ...content, text };
  return Array.isArray(content) && content.length > 0 ? [Object.assign({}, ...content, { text })] : text;
}

export function textPart(block: Json): Part {
  return { kind: "text", block, text: asString(block.text) };
}

export function mediaPart(block: Json, extraTokens: number): Part {
  return { kind: "media", block, text: "", extraTokens };
}

export function opaquePart(block: Json, mustKeep = false): Part {
  const { encrypted_content: encrypted, ...rest } = block;
  return {
    kind: "opaque",
    block,
    mustKeep,
    text: stringifyJson(rest),
    extraTokens: encryptedTokens(encrypted),
  };
}

export function compactionPart(block: Json, text: string, signature: unknown): Part {
  // A block with no summary records an attempt that failed, and changes nothing.
  if (text === "") return opaquePart(block);
  return { kind: "opaque", block, text, mustKeep: true, compaction: signature ? "signed" : "threshold" };
}

export function isCompaction(part: Part): boolean {
  return part.kind === "opaque" && part.compaction !== undefined;
}

export function openaiImagePart(block: Json, data: unknown, detail: unknown): Part {
  const fullSizeTokens = openaiImageTokens(data, (detail ?? "auto") === "auto" ? "original" : detail);
  return { ...mediaPart(block, openaiImageTokens(data, detail)), fullSizeTokens };
}

/**
 * If the provider left out the thinking's text, the signature holds it in encrypted form. Its length then
 * gives the estimate.
 */
export function thinkingTokens(text: string, signature: unknown, encrypted: unknown): number {
  return encryptedTokens(encrypted ?? (text === "" ? signature : ""));
}

/** Base64 holds three bytes in four characters, and a token is about four bytes. */
export function encryptedTokens(data: unknown): number {
  return Math.ceil((asString(data).length * 3) / 16);
}

export function callPart(block: Json, id: unknown, name: unknown, input: unknown): CallPart {
  const text = stringifyJson(input ?? "");
  return { kind: "call", block, id: asString(id), name: asString(name), input, text };
}

/** For arguments that come as a JSON string, which may be broken. */
export function encodedCallPart(block: Json, id: unknown, name: unknown, encoded: unknown): CallPart {
  const parsed = tryParse(asString(encoded));
  const input = isTooDeep(parsed) ? undefined : parsed;
  return callPart(block, id, name, input ?? encoded);
}

export function resultPart(block: Json, id: unknown, content: readonly Part[], isError = false): ResultPart {
  return {
    kind: "result",
    block,
    id: asString(id),
    isError,
    immutable: content.some(({ kind, block }) => kind !== "text" || asObjects(block.citations).length > 0),
    text: content.flatMap(({ kind, text }) => (kind === "media" && text === "" ? [] : [text])).join("\n"),
    extraTokens: content.reduce((sum, part) => sum + (part.extraTokens ?? 0), 0),
    fullSizeTokens: content.reduce((sum, part) => sum + (part.fullSizeTokens ?? part.extraTokens ?? 0), 0),
  };
}
