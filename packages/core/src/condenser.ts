import { assess } from "./assess/assessment.js";
import { takeSnapshot } from "./assess/snapshot.js";
import type {
  CommandDescription,
  Condenser,
  RunEnd,
  RunStart,
  StreamedClassification,
} from "./classification.js";
import { describePlan, type Plan, planCommand } from "./command/plan.js";
import { DEFAULT_LIMITS, type Limits } from "./limits.js";
import { GENERIC_PATTERN } from "./pack.js";
import { JsonOutline } from "./read/json-outline.js";
import { Reader } from "./read/reader.js";
import type { Observer } from "./read/router.js";
import type { Registry } from "./registry.js";
import { chooseDisplay } from "./render/choose.js";
import { summaryOf } from "./render/headline.js";
import type { Scene } from "./render/scene.js";
import { OutputDecoder } from "./text/decode.js";
import { Batcher } from "./text/lines.js";

/** Larger chunks are read in pieces, so that the text held at one time stays small. */
const PIECE_SIZE = 64 * 1024;

export class StreamCondenser implements Condenser {
  readonly plan: Plan;
  readonly reader: Reader;
  readonly #limits: Limits;
  readonly #cwd: string | undefined;
  readonly #json = new JsonOutline();
  readonly #decoder = new OutputDecoder();
  readonly #batcher: Batcher;
  /** As much of the output as could be shown whole. */
  readonly #opening: Buffer;
  #size = 0;

  constructor({ command, cwd, limits }: RunStart, registry: Registry, observe?: Observer) {
    const { patterns } = registry;
    this.#limits = { ...DEFAULT_LIMITS, ...limits };
    this.#cwd = cwd;
    this.#opening = Buffer.alloc(Math.max(this.#limits.displayCap, this.#limits.smallThreshold));
    this.plan = planCommand(command, patterns);
    const generic = patterns.find(({ pattern }) => pattern.name === GENERIC_PATTERN);
    this.reader = new Reader(this.plan, generic, observe);
    this.#batcher = new Batcher((batch) => this.reader.push(batch));
  }

  get description(): CommandDescription {
    return describePlan(this.plan);
  }

  write(chunk: Uint8Array): void {
    const room = this.#opening.length - this.#size;
    if (room > 0) this.#opening.set(chunk.subarray(0, room), this.#size);
    this.#size += chunk.length;
    for (let start = 0; start < chunk.length; start += PIECE_SIZE) {
      this.#read(this.#decoder.write(chunk.subarray(start, start + PIECE_SIZE)));
    }
  }

  finish(end: RunEnd): StreamedClassification {
    return this.conclude(this.close(end));
  }

  close(end: RunEnd): Scene {
    this.#read(this.#decoder.end());
    this.#batcher.end();
    const results = this.reader.finish(Boolean(end.exitCode));
    const assessment = assess(this.plan, results, end);
    return {
      plan: this.plan,
      results,
      assessment,
      end,
      limits: this.#limits,
      cwd: this.#cwd,
      size: this.#size,
      lineCount: this.#batcher.lineCount,
      jsonOutline: this.#json.outline,
      snapshot: takeSnapshot(assessment),
    };
  }

  #read(text: string): void {
    this.#json.write(text);
    this.#batcher.write(text);
  }

  conclude(scene: Scene): StreamedClassification {
    const { assessment, results, snapshot, end } = scene;
    const findings = {
      ...chooseDisplay(scene, this.#opening.subarray(0, this.#size)),
      verdict: assessment.verdict,
      problems: assessment.problems,
      patterns: patternsInPlay(scene),
      notices: results.notices,
      snapshot,
    };

    const { label, category } = this.plan;
    const size = this.#size;
    const summary = summaryOf(assessment);
    if (end.exitCode) return { kind: "Failure", label, output: findings.display, ...findings };
    if (size <= this.#limits.smallThreshold)
      return { kind: "Passthrough", output: findings.display, ...findings };
    if (category === "data") return { kind: "Large", label, size, ...findings };
    if (category === "content" || summary === undefined) return { kind: "Bounded", label, size, ...findings };
    return { kind: "Success", label, summary, ...findings };
  }
}

/** Built-in patterns are left out: a run that only they could read is one that no pack knows. */
function patternsInPlay({ plan, results }: Scene): string[] {
  const inPlay = results.active.filter((entry) => {
    const hasClaimed = results.tools.some(({ pattern }) => pattern === entry.pattern);
    return entry.origin !== "built-in" && (hasClaimed || plan.matched.includes(entry));
  });
  return inPlay.map(({ pattern }) => pattern.name);
}
