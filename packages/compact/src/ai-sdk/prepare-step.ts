import { Registry } from "@pith/core";
import { asSchema, type ModelMessage, type ToolSet } from "ai";
import { CLAUDE_SCALE, usableTokens } from "../budget.js";
import { type Compacted, type CompactOptions, compact } from "../compact.js";
import { CompactionError } from "../errors.js";
import { aiSdk } from "../formats/ai-sdk.js";
import { type Entry, isBoundThinking, withParts } from "../formats/format.js";
import { diskStore } from "../store.js";
import { TokenCounter, UNSCALED } from "../token-counter.js";
import { ResultCondenser } from "./condense.js";

type Shared =
  "replyTokens" | "countTokens" | "store" | "registry" | "model" | "limits" | "keepThinking" | "onEvent";

export interface PrepareStepOptions extends Pick<CompactOptions, Shared> {
  readonly contextWindow: number;
  /** The system text and the tools of the call. The SDK does not show them to `prepareStep`, but they share the window. */
  readonly system?: string | undefined;
  readonly tools?: ToolSet | undefined;
  /** The share of the usable window at which to compact. Default: 0.9. */
  readonly highMark?: number | undefined;
  /** The share to compact down to. Default: 0.3. */
  readonly lowMark?: number | undefined;
}

export type PrepareStep = (step: {
  readonly messages: readonly ModelMessage[];
  readonly steps?: readonly { readonly usage: { readonly inputTokens: number | undefined } }[];
}) => Promise<{ messages: ModelMessage[] }>;

/**
 * A `prepareStep` for one conversation. It condenses each shell result once, and compacts rarely
 * and deeply. In between it only appends, so the provider's prompt cache keeps hitting.
 */
export function createPrepareStep(options: PrepareStepOptions): PrepareStep {
  const { contextWindow, replyTokens, highMark = 0.9, lowMark = 0.3 } = options;
  const usable = usableTokens(contextWindow, replyTokens);
  if (!(usable > 0)) throw new RangeError("contextWindow must be larger than the reply");
  if (!(lowMark > 0 && lowMark < highMark && highMark <= 1)) {
    throw new RangeError("the marks must be in order: 0 < lowMark < highMark <= 1");
  }
  const conversation = new Conversation(options, Math.floor(usable * highMark), Math.floor(usable * lowMark));
  return async ({ messages, steps }) => ({
    messages: await conversation.advance(messages, steps?.at(-1)?.usage.inputTokens),
  });
}

/** The SDK hands over the whole history at every step. This remembers what was sent for it. */
class Conversation {
  readonly #options: PrepareStepOptions;
  readonly #condenser: ResultCondenser;
  readonly #counter: TokenCounter;
  readonly #unscaledCounter: TokenCounter;
  #system: string[] | undefined;
  #seen: readonly ModelMessage[] = [];
  #sent: Entry[] = [];
  /** The provider's count for `#sent`, reported or estimated. */
  #tokens = 0;

  constructor(
    options: PrepareStepOptions,
    private readonly high: number,
    private readonly low: number,
  ) {
    const { store = diskStore(), registry = new Registry(), countTokens } = options;
    this.#options = { ...options, store, registry };
    this.#condenser = new ResultCondenser(store, registry);
    this.#counter = new TokenCounter(countTokens, countTokens ? UNSCALED : CLAUDE_SCALE);
    this.#unscaledCounter = new TokenCounter(countTokens);
  }

  async advance(
    messages: readonly ModelMessage[],
    reportedTokens: number | undefined,
  ): Promise<ModelMessage[]> {
    this.#system ??= [this.#options.system ?? "", await describeTools(this.#options.tools ?? {})];
    const isNewConversation = this.#seen.length === 0 || !startsWith(messages, this.#seen);
    if (isNewConversation) {
      this.#seen = [];
      this.#sent = [];
      this.#tokens = this.#counter.text(this.#system.join("\n"));
    } else if (reportedTokens && reportedTokens >= this.#unscaledCounter.entries(this.#sent) / 2) {
      // Usage far below any count leaves out cached tokens, and is not believed.
      this.#tokens = reportedTokens;
    }

    const added = await this.#condense(messages.slice(this.#seen.length), isNewConversation);
    this.#seen = [...messages];
    this.#sent.push(...added);
    this.#tokens += this.#counter.entries(added);
    if (this.#tokens > this.high) await this.#compact();
    return this.#sent.map(({ message }) => message as ModelMessage);
  }

  async #condense(messages: readonly ModelMessage[], isNewConversation: boolean): Promise<Entry[]> {
    const entries: Entry[] = [];
    for (const message of messages) entries.push(await this.#condenser.condense(aiSdk.read(message)));
    const isChanged = entries.some(({ message }, position) => message !== messages[position]);
    if (!isNewConversation || !isChanged || this.#options.keepThinking) return entries;
    // A history from elsewhere may hold thinking that is bound to the results as they were.
    return entries.flatMap(
      (entry) =>
        withParts(
          aiSdk,
          entry,
          entry.parts.filter((part) => !isBoundThinking(part)),
        ) ?? [],
    );
  }

  async #compact(): Promise<void> {
    const request = { system: this.#system, messages: this.#sent.map(({ message }) => message) };
    const to = (budget: number): Promise<Compacted<typeof request>> =>
      compact(request, {
        ...this.#options,
        tools: undefined,
        format: "ai-sdk",
        budget,
        reportedTokens: this.#tokens,
      });
    // A large system text can put the low mark out of reach while the window still has room.
    const { transcript, tokens } = await to(this.low).catch((error: unknown) => {
      if (error instanceof CompactionError) return to(this.high);
      throw error;
    });
    this.#sent = transcript.messages.map(aiSdk.read);
    this.#tokens = tokens;
  }
}

function startsWith(messages: readonly ModelMessage[], prefix: readonly ModelMessage[]): boolean {
  return prefix.every(
    (known, at) => known === messages[at] || JSON.stringify(known) === JSON.stringify(messages[at]),
  );
}

async function describeTools(tools: ToolSet): Promise<string> {
  const definitions = Object.entries(tools).map(async ([name, { description, inputSchema }]) =>
    JSON.stringify({ name, description, parameters: await asSchema(inputSchema).jsonSchema }),
  );
  return (await Promise.all(definitions)).join("\n");
}
