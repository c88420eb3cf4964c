import type { Registry } from "@pith/core";
import type { ArchiveStore } from "../archive/store.js";
import {
  type CallPart,
  type Entry,
  type Format,
  type Part,
  type ResultPart,
  withParts,
} from "../formats/format.js";
import { isNumberedSearch, withFileHeadings, withoutFileHeadings } from "../headings.js";
import { commandOf, readShellResult } from "../history/shell.js";
import { carriesWords } from "../history/words.js";
import { condense } from "./condense.js";
import { LineIndex, MIN_SAVED_CHARS } from "./line-index.js";
import { linesOf } from "./references.js";

const RECALL_TOOL = /(?:^|[_.-])(?:recall|read_run)$/;
const RECALL_COMMAND = /\bpith\s+recall\b/;

/** Shrinks each result once, as it joins one context. A context that is compacted starts with a new one of these. */
export class Arrivals {
  readonly #index = new LineIndex();
  readonly #calls = new Map<string, CallPart>();
  /** The calls and results that were seen, by side and id. A reference names the first with that id. */
  readonly #seen = new Set<string>();
  /** The calls of the step before this one, and of this one. */
  #previousCalls = new Set<string>();
  #currentCalls = new Set<string>();
  #isAnswered = false;

  constructor(
    private readonly format: Format,
    /** Absent where a host's hook has condensed the results already. */
    private readonly condensing?: { readonly registry: Registry; readonly store: ArchiveStore },
  ) {}

  /** Takes a message into the context as it is. */
  remember(entry: Entry): void {
    for (const part of entry.parts) this.#remember(part, !entry.isIgnored);
  }

  /** Takes a new message into the context, and gives the form in which to send it. */
  async receive(entry: Entry): Promise<Entry> {
    const parts: Part[] = [];
    for (const part of entry.parts) {
      const text = part.kind === "result" ? await this.#shrink(part) : part.text;
      const sent = text === part.text ? part : { ...part, text, edited: true };
      this.#remember(sent);
      parts.push(sent);
    }
    return withParts(this.format, entry, parts) ?? entry;
  }

  async #shrink(result: ResultPart): Promise<string> {
    const call = this.#calls.get(result.id);
    if (
      !call ||
      call.callerId ||
      carriesWords(call) ||
      isRecall(call) ||
      result.immutable ||
      result.extraTokens
    )
      return result.text;
    const command = commandOf(call);
    const { condensing } = this;
    const text =
      condensing && command !== undefined
        ? await condense(command, result, condensing.registry, condensing.store)
        : result.text;
    // A failure is shown in full. So is a repeated call, as the agent may not have followed the reference.
    const isFailure = result.isError || (command !== undefined && Boolean(readShellResult(result).exitCode));
    if (isFailure || this.#previousCalls.has(keyOf(call))) return text;
    const referenced = this.#index.withReferences(text);
    return isNumberedSearch(call) ? withHeadingsIfShorter(referenced) : referenced;
  }

  #remember(part: Part, isVisible = true): void {
    if (part.kind !== "call" && part.kind !== "result") return;
    if (part.kind === "call") this.#rememberCall(part);
    else this.#isAnswered = true;

    const side = part.kind === "call" ? "input" : "result";
    const call = this.#calls.get(part.id);
    const isFirst = !this.#seen.has(`${side} ${part.id}`);
    this.#seen.add(`${side} ${part.id}`);
    const isNameable = call && !/\s/.test(call.id + call.name);
    if (isFirst && isVisible && isNameable && !call.callerId)
      this.#index.add({ side, call, lines: linesOf(part) });
  }

  #rememberCall(call: CallPart): void {
    if (this.#isAnswered) {
      this.#previousCalls = this.#currentCalls;
      this.#currentCalls = new Set();
      this.#isAnswered = false;
    }
    this.#currentCalls.add(keyOf(call));
    this.#calls.set(call.id, call);
  }
}

/** The agent asked for these very lines, so it gets them as they are. */
function isRecall(call: CallPart): boolean {
  return RECALL_TOOL.test(call.name) || RECALL_COMMAND.test(commandOf(call) ?? "");
}

/** Compaction takes the headings off again, so they are used only where that gives the same text. */
function withHeadingsIfShorter(text: string): string {
  const shorter = withFileHeadings(text);
  return text.length - shorter.length >= MIN_SAVED_CHARS && withoutFileHeadings(shorter) === text
    ? shorter
    : text;
}

function keyOf(call: CallPart): string {
  return `${call.name} ${commandOf(call) ?? call.text}`;
}
