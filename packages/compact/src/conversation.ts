import { Registry } from "@pith/core";
import { findSeal } from "./archive/seal.js";
import { diskStore } from "./archive/store.js";
import { type Json, stringifyJson } from "./json.js";
import type { ShrinkOptions } from "./options.js";
import { type LimitOptions, resolveLimits } from "./shrink/limits.js";
import { type Engine, type Memory, step } from "./step.js";
import { scaleOfModel } from "./tokens/budget.js";
import { type CountTokens, TokenCounter, UNSCALED } from "./tokens/counter.js";
import { countO200k } from "./tokens/o200k.js";
import { withBreakpointsOf, withoutBreakpoints } from "./transcript/formats/breakpoints.js";
import type { Entry, FormatName } from "./transcript/formats/format.js";
import { readMessage, readTranscript, type Transcript } from "./transcript/transcript.js";

export interface ConversationOptions extends LimitOptions, ShrinkOptions {
  readonly format: FormatName;
  /** The system text and the tool definitions that are sent beside the messages. They share the window. */
  readonly system?: string | undefined;
  readonly tools?: unknown;
  /** The name of the model that reads the conversation, to estimate its count by. */
  readonly modelName?: string | undefined;
  /** Your own token counter. It replaces the o200k tokenizer, and the margin that pith adds to that one's counts. */
  readonly countTokens?: CountTokens | undefined;
}

/** The most that a provider is likely to add to a request unknown to pith, such as its own tool definitions. */
const UNKNOWN_TOKENS = 30_000;

/**
 * Keeps one conversation small. It condenses each result when it arrives, and thins old ones at good moments.
 * In between it only appends, so the provider's prompt cache stays valid.
 */
export class Conversation<Message extends object = object> {
  readonly #engine: Engine;
  readonly #empty: Transcript;
  readonly #systemTokens: number;
  /** Every message as the caller gave it, without its cache breakpoints. */
  #history: Json[] = [];
  #sent: readonly Entry[] = [];
  #memory: Memory = {};
  /** How far the provider's count was above pith's, when it was last reported. */
  #excessTokens = 0;
  #lastTime: number | undefined;
  #lastStep: Promise<unknown> = Promise.resolve();

  constructor(options: ConversationOptions) {
    const { store = diskStore(), registry = new Registry(), countTokens, system = "", tools = "" } = options;
    const scale = countTokens ? UNSCALED : scaleOfModel(options.modelName ?? "");
    const counter = new TokenCounter(countTokens ?? countO200k, scale);
    const hostLimits = resolveLimits(options);
    this.#engine = {
      ...options,
      store,
      counter,
      hostLimits,
      condensing: { registry },
      loadRegistry: () => registry,
    };
    this.#empty = readTranscript([], options.format);
    this.#systemTokens = counter.text(
      `${system}\n${typeof tools === "string" ? tools : stringifyJson(tools)}`,
    );
  }

  /**
   * The messages to send for the next request. `messages` is the whole history, or what the last call
   * returned and the messages since. `inputTokens` is the provider's count for the last request.
   */
  prepare(messages: readonly Message[], inputTokens?: number): Promise<Message[]> {
    const given = [...messages] as Json[];
    // Overlapping calls run one after the other. Otherwise each would add the same new messages.
    const prepared = this.#lastStep.then(async () => {
      const bare = given.map((message, at) =>
        this.#isTakenIn(message, at) ? message : withoutBreakpoints(message),
      );
      await this.#advance(bare, inputTokens);
      return withBreakpointsOf(given, bare, this.#sent) as Message[];
    });
    this.#lastStep = prepared.catch(() => undefined);
    return prepared;
  }

  #isTakenIn(message: Json, position: number): boolean {
    return message === this.#history[position] || message === this.#sent[position]?.message;
  }

  async #advance(messages: readonly Json[], inputTokens: number | undefined): Promise<void> {
    const { format } = this.#empty;
    const known = this.#countKnown(messages);
    const added = messages.slice(known);
    const read = added.map((message, at) => readMessage(format, message, `messages[${known + at}]`));
    const isStart = known === 0;
    const now = Date.now();
    const { entries, archiveId, excessTokens, memory } = await step(
      {
        transcript: { ...this.#empty, entries: isStart ? read : [...this.#sent, ...read] },
        firstNew: isStart ? (findSeal(read)?.end ?? 0) : this.#sent.length,
        idleSeconds: (now - (this.#lastTime ?? now)) / 1000,
        systemTokens: this.#systemTokens,
        excessTokens: isStart ? 0 : this.#excessOf(inputTokens),
        memory: isStart ? {} : this.#memory,
      },
      this.#engine,
    );
    // An archive that `compact` wrote may hold cache breakpoints that the host has since moved.
    const withoutOld = (entry: Entry): Entry => {
      const message = withoutBreakpoints(entry.message);
      return message === entry.message ? entry : format.read(message);
    };
    this.#sent = archiveId ? entries.map(withoutOld) : entries;
    this.#history = isStart ? added : this.#history.concat(added);
    this.#memory = memory;
    this.#excessTokens = excessTokens;
    this.#lastTime = now;
  }

  /** How many of the messages an earlier call has already seen. It is 0 if any of those was changed or removed. */
  #countKnown(messages: readonly Json[]): number {
    if (startsWith(messages, this.#history)) return this.#history.length;
    const sent = this.#sent.map(({ message }) => message);
    return startsWith(messages, sent) ? sent.length : 0;
  }

  #excessOf(inputTokens = 0): number {
    const estimate = this.#systemTokens + this.#engine.counter.entries(this.#sent);
    // Ignore a count that is far from pith's estimate. A very low one leaves out cached tokens, and a very
    // high one is a sum over several requests that a provider's own tool made.
    const isBelievable = inputTokens >= estimate / 2 && inputTokens <= estimate * 1.5 + UNKNOWN_TOKENS;
    return isBelievable ? inputTokens - estimate : this.#excessTokens;
  }
}

/** Also puts the caller's copies into `known`, so that the next step can compare them by identity. */
function startsWith(messages: readonly Json[], known: Json[]): boolean {
  if (known.length > messages.length) return false;
  return known.every((message, at) => {
    const given = messages[at] as Json;
    if (message === given) return true;
    const isEqual = stringifyJson(message) === stringifyJson(given);
    if (isEqual) known[at] = given;
    return isEqual;
  });
}
