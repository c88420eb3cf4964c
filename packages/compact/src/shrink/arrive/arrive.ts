// Each result is shrunk once, as it joins the context. After that it changes only when the conversation is thinned.
import type { ArchiveStore } from "../../archive/store.js";
import { toolUsesIn } from "../../session/session.js";
import { commandOf, isNumberedSearch, readShellResult } from "../../session/shell.js";
import { toolKindOf } from "../../session/tools.js";
import {
  type CallPart,
  type Entry,
  isBoundThinking,
  type Part,
  type ResultPart,
  withParts,
  withResults,
} from "../../transcript/formats/format.js";
import type { Transcript } from "../../transcript/transcript.js";
import { withFileHeadings, withoutFileHeadings } from "../headings.js";
import { type Condensing, condense } from "./condense.js";
import { withReferences } from "./references.js";
import { couldShrinkOnArrival } from "./sizes.js";

/** How many messages back a reference may point. A model makes poor use of one that points further. */
const REACH = 300;
const MIN_SAVED_CHARS = 200;
const RECALL_COMMAND = /\bpith\s+recall\b/;

export interface ArrivalOptions {
  readonly store: ArchiveStore;
  /** Absent where a host's hooks have condensed the results already. */
  readonly condensing?: Condensing | undefined;
  /** False if the host can no longer replace the new results. */
  readonly makesReferences?: boolean | undefined;
  readonly keepThinking?: boolean | undefined;
}

/** The messages, with those from `firstNew` on in the form in which they are to be sent. */
export async function arrive(
  { format, entries }: Transcript,
  firstNew: number,
  options: ArrivalOptions,
): Promise<Entry[]> {
  const sent = entries.slice(0, firstNew);
  let isChanged = false;
  for (const entry of entries.slice(firstNew)) {
    const texts = new Map<Part, string>();
    for (const part of entry.isIgnored ? [] : entry.parts) {
      if (part.kind === "result") texts.set(part, await shrink(part, entry, sent, options));
    }
    const [received = entry] = withResults(format, [entry], texts);
    // In a history from elsewhere, Claude's thinking is signed over the original results. It is invalid once
    // one has changed.
    const dropsThinking = isChanged && !options.keepThinking;
    const kept = withParts(
      format,
      received,
      received.parts.filter((part) => !(dropsThinking && isBoundThinking(part))),
    );
    if (kept) sent.push(kept);
    isChanged ||= received !== entry;
  }
  return sent;
}

async function shrink(
  result: ResultPart,
  entry: Entry,
  sent: readonly Entry[],
  options: ArrivalOptions,
): Promise<string> {
  const { store, condensing, makesReferences = true } = options;
  if (result.immutable || !couldShrinkOnArrival(result.text)) return result.text;
  const context = [...sent.slice(-REACH).filter(({ isIgnored }) => !isIgnored), entry];
  const call = callOf(result, context);
  if (!call || call.callerId || isRecall(call)) return result.text;
  const text = condensing ? await condense(call, result, condensing, store) : result.text;
  const isFailure =
    result.isError || (commandOf(call) !== undefined && Boolean(readShellResult(result).exitCode));
  if (text !== result.text || isFailure || !makesReferences) return text;
  if (isNumberedSearch(call)) return withHeadingsIfShorter(text);
  if (!["read", "shell", "edit"].includes(toolKindOf(call.name))) return text;

  const uses = toolUsesIn(context);
  const use = uses.find((each) => each.result === result);
  // A reference names a call by its id, and some providers use one id again and again.
  const hasUniqueIds = new Set(uses.map((each) => each.call.id)).size === uses.length;
  return use && hasUniqueIds ? withReferences(use, text, uses.slice(0, use.order)) : text;
}

function callOf({ id }: ResultPart, context: readonly Entry[]): CallPart | undefined {
  const isCall = (part: Part): part is CallPart => part.kind === "call" && part.id === id;
  return context.findLast(({ parts }) => parts.some(isCall))?.parts.find(isCall);
}

/** The agent asked for these very lines, so it gets them as they are. */
function isRecall(call: CallPart): boolean {
  return toolKindOf(call.name) === "recall" || RECALL_COMMAND.test(commandOf(call) ?? "");
}

/** Compaction removes the headings again, so use them only if removing them gives back the same text. */
function withHeadingsIfShorter(text: string): string {
  const shorter = withFileHeadings(text);
  const isWorthIt = text.length - shorter.length >= MIN_SAVED_CHARS;
  return isWorthIt && withoutFileHeadings(shorter) === text ? shorter : text;
}
