// Replays past sessions through the hooks' own decisions, with services that store nothing.
import {
  addTotals,
  emptyTotals,
  type LoggedResult,
  parseStretches,
  type ReplayPolicy,
  replay,
} from "@pith/compact/replay";
import { createCondenser, type Registry } from "@pith/core";
import type { Pith } from "@pith/runtime";
import type { UnknownTool } from "@pith/store";
import { RETRY_GROWTH, SCALE, thinnedSize } from "../context/sizes.js";
import { answerResult, type DisplayLimits, type HostRun } from "../hook.js";
import { describeForHooks } from "../hook-services.js";
import { unhooked } from "../hooks/adapter.js";
import { type AuditReport, reportOf, SYSTEM_TOKENS } from "./report.js";

/** As long as a real one, since each display holds it. */
const RUN_ID = "000000";

const hostSize = (messageTokens: number): number => SYSTEM_TOKENS + messageTokens * SCALE.least;
const messageTokens = (size: number): number => (size - SYSTEM_TOKENS) / SCALE.least;

export class Audit {
  readonly #config: Pith["config"];
  readonly #registry: Registry;
  readonly #keepUnder: number;
  readonly #policy: ReplayPolicy;
  readonly #totals = emptyTotals();
  readonly #sessions = new Map<string, number>();
  readonly #unknown = new Map<string, UnknownTool>();

  /** `keepUnder` is a size as a host measures it, with its system text. */
  constructor(config: Pith["config"], registry: Registry, keepUnder: number) {
    this.#config = config;
    this.#registry = registry;
    this.#keepUnder = keepUnder;
    this.#policy = {
      registry,
      condense: (result) => this.#displayOf(result),
      thinFrom: messageTokens(keepUnder),
      retryGrowth: RETRY_GROWTH,
      sizeFor: (tokens) => thinnedSize("early", hostSize(tokens), tokens),
    };
  }

  /** Takes the text of a log. Throws a `TranscriptError` if it cannot be read. */
  async add(log: string): Promise<void> {
    const { transcripts, source } = parseStretches(log);
    const totals = emptyTotals();
    for (const transcript of transcripts) addTotals(totals, await replay(transcript, this.#policy));
    if (totals.requests === 0) return;
    addTotals(this.#totals, totals);
    this.#sessions.set(source, (this.#sessions.get(source) ?? 0) + 1);
  }

  report(): AuditReport {
    return {
      keepUnder: this.#keepUnder,
      sessions: Object.fromEntries(this.#sessions),
      ...reportOf(this.#totals),
      unknown: [...this.#unknown.values()].sort((a, b) => b.bytes - a.bytes),
    };
  }

  async #displayOf(result: LoggedResult): Promise<string | undefined> {
    let shown: string | undefined;
    const reply = (display: string): undefined => {
      shown = display;
    };
    const place = { kind: "result", session: "", cwd: "", partial: false } as const;
    await answerResult(
      { ...result, ...place, unhooked: unhooked("whole", result.output), replacement: { reply } },
      {
        describe: async (command) => describeForHooks(command, this.#registry),
        excludedNames: () => this.#config.exclude,
        condense: async (run, limits) => this.#condense(result, run, limits),
        keep: async () => undefined,
      },
    );
    return shown;
  }

  #condense(result: LoggedResult, run: HostRun, { onlyIfShorterThan }: DisplayLimits): string | undefined {
    const { command, category, exitCode } = run;
    const bytes = Buffer.from(result.output);
    const condenser = createCondenser({ command, category, limits: this.#config.limits }, this.#registry);
    condenser.write(bytes);
    const { whole, display, patterns } = condenser.finish({ exitCode, runId: RUN_ID });

    const { label: tool, category: known } = condenser.description;
    if ("command" in result && patterns.length === 0 && !known) {
      const earlier = this.#unknown.get(tool) ?? { runs: 0, bytes: 0 };
      this.#unknown.set(tool, { tool, runs: earlier.runs + 1, bytes: earlier.bytes + bytes.length });
    }
    return whole || Buffer.byteLength(display) >= onlyIfShorterThan ? undefined : display;
  }
}
