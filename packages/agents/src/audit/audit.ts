// Replays past sessions through the engine, each with the stages that its host allows. Nothing is stored.
import { DEFAULT_CACHE_SECONDS, type Marks } from "@pith/compact/hosts";
import {
  addTotals,
  emptyTotals,
  type ParsedStretches,
  parseStretches,
  type ReplayOptions,
  type RequestSizes,
  replay,
  SYSTEM_TOKENS,
} from "@pith/compact/replay";
import { type Classification, describeCommand, type Registry } from "@pith/core";
import type { Pith } from "@pith/runtime";
import type { UnknownTool } from "@pith/store";
import { marksAt } from "../context/sizes.js";
import { type AuditReport, reportOf, type Timeline } from "./report.js";

const EVERY_STAGE: ReplayOptions["stages"] = ["condensing", "references", "thinning"];

/** The stages that each kind of log allows. A plain transcript gets all, since its program could use the library. */
const STAGES: Record<ParsedStretches["source"], ReplayOptions["stages"]> = {
  "claude-code": EVERY_STAGE,
  opencode: EVERY_STAGE,
  pi: EVERY_STAGE,
  json: EVERY_STAGE,
  jsonl: EVERY_STAGE,
  gemini: ["condensing"],
  copilot: ["condensing"],
  // By default Codex calls its tools from a script, and no hook can replace their results.
  codex: [],
};

/** How a Claude Code log shows that its prompt cache lasted for an hour. */
const LONG_CACHE = /"ephemeral_1h_input_tokens":\s*[1-9]/;
const LONG_CACHE_SECONDS = 3600;

function marksUnder(high: number): Marks {
  const { low, ceiling } = marksAt("early", high, Math.max(1, high - SYSTEM_TOKENS));
  return { low: SYSTEM_TOKENS + low, ceiling: SYSTEM_TOKENS + ceiling, high };
}

export class Audit {
  readonly #config: Pith["config"];
  readonly #registry: Registry;
  readonly #keepUnder: number | undefined;
  readonly #totals = emptyTotals();
  readonly #sessions = new Map<ParsedStretches["source"], number>();
  readonly #unknown = new Map<string, UnknownTool>();
  #longest: Timeline | undefined;

  /** `keepUnder` is a size of the whole context, system text included. */
  constructor(config: Pith["config"], registry: Registry, keepUnder?: number) {
    this.#config = config;
    this.#registry = registry;
    this.#keepUnder = keepUnder || undefined;
  }

  /** Takes the text of a log. Throws a `TranscriptError` if it cannot be read. */
  async add(log: string, name = ""): Promise<void> {
    const { transcripts, source } = parseStretches(log);
    const options = this.#optionsFor(
      STAGES[source],
      LONG_CACHE.test(log) ? LONG_CACHE_SECONDS : DEFAULT_CACHE_SECONDS,
    );
    const totals = emptyTotals();
    const timelines: (readonly RequestSizes[])[] = [];
    for (const transcript of transcripts) {
      const replayed = await replay(transcript, options);
      addTotals(totals, replayed);
      timelines.push(replayed.timeline);
    }
    if (totals.requests === 0) return;
    addTotals(this.#totals, totals);
    this.#sessions.set(source, (this.#sessions.get(source) ?? 0) + 1);
    if (totals.requests > (this.#longest?.requests.length ?? 0))
      this.#longest = { name, requests: timelines.flat() };
  }

  report(): AuditReport {
    const sources = [...this.#sessions.keys()];
    return {
      keepUnder: this.#keepUnder,
      sessions: Object.fromEntries(this.#sessions),
      stagesOf: Object.fromEntries(sources.map((source) => [source, STAGES[source]])),
      ...reportOf(this.#totals),
      longest: this.#longest,
      unknown: [...this.#unknown.values()].sort((a, b) => b.bytes - a.bytes),
    };
  }

  #optionsFor(stages: ReplayOptions["stages"], cacheSeconds: number): ReplayOptions {
    const { exclude, limits, thinEarly } = this.#config;
    return {
      stages,
      condensing: {
        registry: this.#registry,
        exclude,
        limits,
        onCommand: (...run) => this.#noteIfUnknown(...run),
      },
      limits: {
        cacheSeconds,
        thinEarly,
        marks: this.#keepUnder ? marksUnder(this.#keepUnder) : undefined,
        canFold: false,
      },
    };
  }

  #noteIfUnknown(command: string, { patterns }: Classification, output: string): void {
    const { label: tool, category } = describeCommand(command, this.#registry);
    if (patterns.length > 0 || category) return;
    const earlier = this.#unknown.get(tool) ?? { runs: 0, bytes: 0 };
    this.#unknown.set(tool, {
      tool,
      runs: earlier.runs + 1,
      bytes: earlier.bytes + Buffer.byteLength(output),
    });
  }
}
