import { Registry } from "@pith/core";
import { findSeal } from "../archive/seal.js";
import { diskStore } from "../archive/store.js";
import { scaleOfModel } from "../budget.js";
import type { CompactOptions } from "../compact.js";
import { withBreakpointsOf, withoutBreakpoints } from "../formats/breakpoints.js";
import { affectsContext, markUnseen } from "../formats/context.js";
import { type Entry, type Format, type FormatName, isBoundThinking, withParts } from "../formats/format.js";
import { type Json, stringifyJson } from "../json.js";
import { runPass } from "../pass.js";
import { TokenCounter, UNSCALED } from "../token-counter.js";
import { formatNamed, readMessage, readTranscript } from "../transcript.js";
import { Arrivals } from "./arrivals.js";
import { type MarkOptions, type Marks, resolveMarks } from "./marks.js";

type Shared = "countTokens" | "store" | "registry" | "model" | "limits" | "keepThinking" | "onEvent";

export interface ConversationOptions extends MarkOptions, Pick<CompactOptions, Shared> {
  readonly format: FormatName;
  /** The system text and the tool definitions that are sent beside the messages. They share the window. */
  readonly system?: string | undefined;
  readonly tools?: unknown;
  /** The name of the model that reads the conversation, to estimate its count by. */
  readonly modelName?: string | undefined;
}

/** A provider adds this much at most that pith was not told of, such as its own tools. */
const UNKNOWN_TOKENS = 30_000;

/**
 * Keeps one conversation within its window, step by step. It shrinks each result once, and compacts
 * rarely and deeply. In between it only appends, so the provider's prompt cache keeps hitting.
 */
export class Conversation<Message extends object = object> {
  readonly #options: ConversationOptions;
  readonly #format: Format;
  readonly #marks: Marks;
  readonly #counter: TokenCounter;
  readonly #system: readonly string[];
  readonly #newArrivals: () => Arrivals;
  #arrivals: Arrivals;
  /** Every message as the caller gave it, less its cache breakpoints. */
  #history: Json[] = [];
  #sent: Entry[] = [];
  #hasUnseen = false;
  /** pith's own count of the system text and `#sent`. */
  #estimate = 0;
  /** How far the provider's count was above that, when it was last reported. */
  #correction = 0;
  #lastStep: Promise<unknown> = Promise.resolve();

  constructor(options: ConversationOptions) {
    const { store = diskStore(), registry = new Registry(), countTokens, system = "", tools = "" } = options;
    this.#options = { ...options, store, registry };
    this.#format = formatNamed(options.format);
    this.#marks = resolveMarks(options);
    this.#counter = new TokenCounter(
      countTokens,
      countTokens ? UNSCALED : scaleOfModel(options.modelName ?? ""),
    );
    this.#system = [system, typeof tools === "string" ? tools : stringifyJson(tools)];
    this.#newArrivals = () => new Arrivals(this.#format, { registry, store });
    this.#arrivals = this.#newArrivals();
  }

  /**
   * The messages to send for the next request. `messages` is the whole history, or what the last call
   * returned and the messages since. `inputTokens` is the provider's count for the last request.
   */
  prepare(messages: readonly Message[], inputTokens?: number): Promise<Message[]> {
    const given = [...messages] as Json[];
    // Calls that overlap take turns, or each would add the same new messages.
    const step = this.#lastStep.then(async () => {
      const bare = given.map((message, at) =>
        this.#isTakenIn(message, at) ? message : withoutBreakpoints(message),
      );
      await this.#advance(bare, inputTokens);
      return withBreakpointsOf(given, bare, this.#sent) as Message[];
    });
    this.#lastStep = step.catch(() => undefined);
    return step;
  }

  #isTakenIn(message: Json, position: number): boolean {
    return message === this.#history[position] || message === this.#sent[position]?.message;
  }

  async #advance(messages: readonly Json[], inputTokens: number | undefined): Promise<void> {
    const known = this.#countKnown(messages);
    if (known === 0) this.#history = [];
    else this.#correct(inputTokens);

    const added = messages.slice(known);
    const entries = added.map((message, at) => readMessage(this.#format, message, `messages[${known + at}]`));
    if (known === 0) await this.#start(entries);
    else for (const entry of entries) this.#append(await this.#arrivals.receive(entry));
    for (const message of added) this.#history.push(message);

    if (this.#hasUnseen) this.#recount();
    if (this.#estimate + this.#correction > this.#marks.high) await this.#compact();
  }

  #sentMessages(): Json[] {
    return this.#sent.map(({ message }) => message);
  }

  /** How many of the messages were already taken in. None, if any of those was changed or removed. */
  #countKnown(messages: readonly Json[]): number {
    if (startsWith(messages, this.#history)) return this.#history.length;
    return startsWith(messages, this.#sentMessages()) ? this.#sent.length : 0;
  }

  #correct(inputTokens: number | undefined): void {
    if (!inputTokens) return;
    // Usage far below the estimate leaves out cached tokens. Far above, it sums the rounds of a server's tool.
    const isBelievable =
      inputTokens >= this.#estimate / 2 && inputTokens <= this.#estimate * 1.5 + UNKNOWN_TOKENS;
    if (isBelievable) this.#correction = inputTokens - this.#estimate;
  }

  async #start(entries: readonly Entry[]): Promise<void> {
    const sealed = findSeal(entries)?.end ?? 0;
    this.#reset(entries.slice(0, sealed));
    this.#correction = 0;
    let isChanged = false;
    for (const entry of entries.slice(sealed)) {
      const received = await this.#arrivals.receive(entry);
      isChanged ||= received !== entry;
      // A history from elsewhere may hold thinking that is bound to the results as they were.
      const dropsThinking = isChanged && !this.#options.keepThinking;
      const parts = received.parts.filter((part) => !(dropsThinking && isBoundThinking(part)));
      const sent = withParts(this.#format, received, parts);
      if (sent) this.#append(sent);
    }
  }

  #reset(entries: readonly Entry[]): void {
    this.#arrivals = this.#newArrivals();
    this.#sent = [];
    this.#estimate = this.#counter.text(this.#system.join("\n"));
    for (const entry of entries) {
      this.#arrivals.remember(entry);
      this.#append(entry);
    }
  }

  #append(entry: Entry): void {
    this.#sent.push(entry);
    this.#estimate += this.#counter.entry(entry);
    this.#hasUnseen ||= affectsContext(entry);
  }

  #recount(): void {
    const before = this.#counter.entries(this.#sent);
    const ignored = this.#sent.filter(({ isIgnored }) => isIgnored).length;
    this.#sent = [...markUnseen(this.#sent)];
    this.#estimate += this.#counter.entries(this.#sent) - before;
    if (this.#sent.filter(({ isIgnored }) => isIgnored).length === ignored) return;
    // The model can no longer follow a reference into those messages.
    this.#arrivals = this.#newArrivals();
    for (const entry of this.#sent) this.#arrivals.remember(entry);
  }

  async #compact(): Promise<void> {
    const given = readTranscript({ system: this.#system, messages: this.#sentMessages() }, this.#format.name);
    const counter = this.#counter.scaledBy(Math.max(1, 1 + this.#correction / this.#estimate));
    const { low: target, ceiling, high } = this.#marks;
    // A large system text or a pending call can put the ceiling out of reach while the window still has room.
    const size = { target, limit: ceiling, lastResort: high };
    const { transcript, tokens } = await runPass(given, size, counter, this.#options);
    const { entries } = readTranscript(transcript, this.#format.name);
    // An archive that `compact` wrote brings back breakpoints that the host has since moved.
    this.#reset(markUnseen(entries.map(({ message }) => this.#format.read(withoutBreakpoints(message)))));
    this.#correction = Math.max(0, tokens - this.#estimate);
  }
}

/** Equal copies take the place of the known messages, so that the next step can compare them by identity. */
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
