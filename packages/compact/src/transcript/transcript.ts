import { TranscriptError } from "../errors.js";
import { asObject, asString, isObject, isTooDeep, type Json, TOO_DEEP } from "../json.js";
import { aiSdk } from "./formats/ai-sdk.js";
import { anthropic } from "./formats/anthropic.js";
import { markUnseen } from "./formats/context.js";
import type { Entry, Format, FormatName } from "./formats/format.js";
import { langchain } from "./formats/langchain.js";
import { openaiAgents } from "./formats/openai-agents.js";
import { openaiChat } from "./formats/openai-chat.js";
import { isItemReference, openaiResponses } from "./formats/openai-responses.js";

const FORMATS = [openaiAgents, openaiResponses, anthropic, aiSdk, openaiChat, langchain];
const ROLES = ["system", "developer", "user", "assistant", "tool", "function"];
const EXPECTED =
  'a list of OpenAI, Anthropic or AI SDK messages, or a request with one under "messages" or "input"';

export interface Transcript {
  readonly format: Format;
  /** The caller named the format, so it was not detected. */
  readonly isFormatGiven: boolean;
  readonly entries: readonly Entry[];
  /** The request around the messages. Empty when they came as a bare list. */
  readonly request: Json;
  /** System text that the request holds outside its messages. */
  readonly systemEntries: readonly Entry[];
  /** The input with its messages replaced by these. */
  withMessages(messages: readonly Json[]): unknown;
}

/** Checks a list of messages, or a request that holds one, and works out its format. */
export function readTranscript(input: unknown, formatName?: FormatName): Transcript {
  const request = asObject(input);
  const field = ["messages", "input", "prompt"].find((name) => Array.isArray(request[name]));
  const list = field ? request[field] : input;
  if (!Array.isArray(list)) {
    const found = isObject(input)
      ? `the fields ${Object.keys(input).slice(0, 8).join(", ") || "(none)"}`
      : "no list";
    throw new TranscriptError(`unknown format: the top level has ${found}; expected ${EXPECTED}`);
  }

  const placeOf = (index: number): string => `${field ?? ""}[${index}]`;
  const format = formatName ? formatNamed(formatName) : detect(list.map(asObject), field, placeOf);
  const entries = markUnseen(list.map((message, index) => readMessage(format, message, placeOf(index))));
  const system = [request.system, request.instructions].flat().filter(Boolean);
  return {
    format,
    isFormatGiven: formatName !== undefined,
    entries,
    request,
    systemEntries: system.map((text) => format.read({ role: "system", content: systemText(text) })),
    withMessages: (messages) => (field ? { ...request, [field]: messages } : messages),
  };
}

function formatNamed(name: FormatName): Format {
  const format = FORMATS.find((known) => known.name === name);
  if (!format) throw new RangeError(`format must be one of ${FORMATS.map((known) => known.name).join(", ")}`);
  return format;
}

/** Checks and reads one message. An error names it by `place`. */
export function readMessage(format: Format, message: unknown, place: string): Entry {
  if (isTooDeep(message)) throw new TranscriptError(`${place} ${TOO_DEEP}`);
  const entry = isObject(message) ? format.read(message) : undefined;
  const error = entry ? validationError(entry, format) : "is not an object";
  if (!entry || error) throw new TranscriptError(`unknown format: ${place} ${error}`);
  return entry;
}

/** Whether the request goes on from messages that only the provider has. */
export function continuesOnServer({ request }: Transcript): boolean {
  return Boolean(
    request.previous_response_id ?? request.conversation ?? asObject(request.thread).previous_message_id,
  );
}

function systemText(value: unknown): string {
  return isObject(value) ? asString(value.text ?? value.content) : asString(value);
}

function detect(
  messages: readonly Json[],
  field: string | undefined,
  placeOf: (index: number) => string,
): Format {
  // Test for the Agents SDK first, since its items also look like those of the Responses API.
  if (messages.some(openaiAgents.recognises)) return openaiAgents;
  if (field === "input") return openaiResponses;
  const [first, second] = FORMATS.filter((format) => messages.some(format.recognises));
  if (first && second) {
    const where = (format: Format): string =>
      `${placeOf(messages.findIndex(format.recognises))} is ${format.name}`;
    throw new TranscriptError(`mixed formats: ${where(first)}, but ${where(second)}`);
  }
  // Plain text messages read the same in every format.
  return first ?? anthropic;
}

function validationError({ message, role, parts }: Entry, format: Format): string | undefined {
  if (message.role === undefined) {
    const hasItems = format === openaiResponses || format === openaiAgents;
    const isItem = hasItems && (typeof message.type === "string" || isItemReference(message));
    if (!isItem) return 'has no "role"';
  } else {
    if (!ROLES.includes(asString(message.role)))
      return `has the unknown role ${JSON.stringify(message.role)}`;
    const { content } = message;
    const hasContent = typeof content === "string" || (Array.isArray(content) && content.every(isObject));
    const mayLackContent = role !== "user" && content == null && !("parts" in message);
    if (!hasContent && !mayLackContent) return 'has no "content" that is text or a list of blocks';
  }
  const lacksId = parts.some(
    (part) => "id" in part && part.id === "" && !(part.kind === "result" && part.needsNoCall),
  );
  if (lacksId || (role === "tool" && parts.some((part) => part.kind === "text"))) {
    return "has a tool call or result with no id";
  }
  return undefined;
}
