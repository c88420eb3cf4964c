import { memoryStore } from "../archive/store.js";
import { Arrivals } from "../conversation/arrivals.js";
import {
  type CallPart,
  type Entry,
  type Format,
  type Part,
  type ResultPart,
  withParts,
} from "../formats/format.js";
import { readScript } from "../history/code-mode.js";
import { commandOf, readShellResult } from "../history/shell.js";
import { isHostText } from "../history/words.js";
import { thinToolText } from "../in-place.js";
import { asObject } from "../json.js";
import { namesIn } from "../relevance/names.js";
import { type CountTokens, countO200k, TokenCounter } from "../token-counter.js";
import { Context, visibleTextOf } from "./context.js";
import { linesEditedBy, namesUsedBy } from "./needs.js";
import type { ReplayPolicy } from "./policy.js";
import { emptyTotals, STAGE_NAMES, type StageName, type Totals } from "./totals.js";

/** Each thinning counts the same lines again. */
function rememberingCounter(): CountTokens {
  const counts = new Map<string, number>();
  return (text) => {
    const count = counts.get(text) ?? countO200k(text);
    counts.set(text, count);
    return count;
  };
}

/** A stretch of a session in which its host made no summary, replayed through every stage at once. */
export class Stretch {
  readonly totals: Totals = emptyTotals();
  readonly #format: Format;
  readonly #policy: ReplayPolicy;
  readonly #countTokens = rememberingCounter();
  readonly #counter = new TokenCounter(this.#countTokens);
  readonly #contexts: Record<StageName, Context>;
  readonly #store = memoryStore();
  readonly #calls = new Map<string, CallPart>();
  readonly #names = new Set<string>();
  /** The logged tokens that the context holds, by source. */
  readonly #sources = new Map<string, number>();
  readonly #references: Arrivals;
  /** Absent until the first thinning, up to which the last two stages send the same. */
  #referencesSinceThinning: Arrivals | undefined;
  #thinFrom: number;

  constructor(format: Format, policy: ReplayPolicy) {
    this.#format = format;
    this.#policy = policy;
    const contexts = STAGE_NAMES.map((name) => [name, new Context(this.#counter, this.totals.stages[name])]);
    this.#contexts = Object.fromEntries(contexts);
    this.#references = new Arrivals(format);
    this.#thinFrom = policy.thinFrom;
  }

  async append(entry: Entry): Promise<void> {
    for (const part of entry.parts) if (part.kind === "call") this.#calls.set(part.id, part);
    for (const name of namesIn(visibleTextOf(entry))) this.#names.add(name);
    for (const part of entry.parts) {
      const source = this.#sourceOf(part, entry);
      const tokens = this.#counter.part(part) + (part.extraTokens ?? 0);
      this.#sources.set(source, (this.#sources.get(source) ?? 0) + tokens);
    }

    const parts: Part[] = [];
    for (const part of entry.parts) parts.push(part.kind === "result" ? await this.#condense(part) : part);
    const condensed = withParts(this.#format, entry, parts) ?? entry;
    const referenced = await this.#references.receive(condensed);
    this.#contexts.logged.append(entry);
    this.#contexts.condensing.append(condensed);
    this.#contexts.references.append(referenced);
    this.#contexts.thinning.append((await this.#referencesSinceThinning?.receive(condensed)) ?? referenced);
  }

  /** Counts the request that this reply answered. */
  async request(reply: readonly Entry[]): Promise<void> {
    const { logged, thinning } = this.#contexts;
    if (thinning.tokens >= this.#thinFrom) await this.#thin(thinning);
    const calls = reply.flatMap(({ parts }) => parts.filter((part) => part.kind === "call"));
    const names = calls.flatMap(namesUsedBy).filter((name) => this.#names.has(name));
    const lines = calls.flatMap(linesEditedBy).filter((line) => logged.holds(line));

    for (const context of Object.values(this.#contexts)) {
      context.send();
      const isLost = (text: string): boolean => context !== logged && !context.holds(text);
      const lacksLine = lines.some(isLost);
      context.totals.editMisses += Number(lacksLine);
      context.totals.misses += Number(lacksLine || names.some(isLost));
    }
    const { totals } = this;
    totals.requests += 1;
    totals.edits += Number(lines.length > 0);
    totals.replyTokens += this.#counter.entries(reply);
    for (const [source, tokens] of this.#sources)
      totals.sources.set(source, (totals.sources.get(source) ?? 0) + tokens);
  }

  #sourceOf(part: Part, { role }: Entry): string {
    if (part.kind === "call" || part.kind === "result")
      return this.#calls.get(part.id)?.name ?? "other tools";
    if (role === "system" || isHostText(part.text)) return "the host's text";
    return role === "user" ? "your messages" : "the agent's replies";
  }

  async #condense(result: ResultPart): Promise<ResultPart> {
    const call = this.#calls.get(result.id);
    // No hook can replace what a script prints, or a result that holds an image.
    if (!call || readScript(call) || result.immutable || result.extraTokens) return result;
    const command = commandOf(call);
    if (command === undefined && result.isError) return result;
    const { output, exitCode, session } = readShellResult(result);
    if (session) return result;
    const display = await this.#policy.condense(
      command === undefined
        ? { tool: call.name, input: asObject(call.input), output: result.text, exitCode: null }
        : { command, output, exitCode },
    );
    return display === undefined ? result : { ...result, text: display, edited: true };
  }

  async #thin(context: Context): Promise<void> {
    const { registry, sizeFor, thinFrom, retryGrowth } = this.#policy;
    const format = this.#format;
    const thinned = await thinToolText(
      context.entries.map(({ message }) => message),
      { store: this.#store, registry, sizeFor, format: format.name, countTokens: this.#countTokens },
    );
    this.#thinFrom = thinned ? thinFrom : context.tokens * retryGrowth;
    if (!thinned) return;
    context.replace(thinned.messages.map((message) => format.read(message)));
    this.#referencesSinceThinning = new Arrivals(format);
    for (const entry of context.entries) this.#referencesSinceThinning.remember(entry);
  }
}
