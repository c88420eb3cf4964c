import { LISTS } from "../lists.js";
import { builtInMatcher } from "../match/matcher.js";
import { Sieve } from "../match/sieve.js";
import { clip, detach } from "../text/size.js";
import type { InputLine } from "./split.js";

const TITLE_WIDTH = 100;
/** Only this many recent steps are kept, since a mark that ends a step refers to a recent one. */
const HELD_STEPS = 200;
const SCRIPT_LINES = 50;

/** A stretch of a run that one command printed. */
export interface Step {
  /** Its command, its name in a CI job, or its package. The start of a run has none. */
  readonly title: string | undefined;
  /** A `job` is started by a CI service, and contains all the steps up to the next `job`. */
  readonly kind: "job" | "command" | "package";
  /** Its lines. The current step has no end yet. */
  readonly span: { readonly from: number; to: number };
  /** `outdated`: a watcher has run it again since. */
  outcome: "passed" | "failed" | "outdated" | undefined;
}

const MARK_KINDS = ["job", "command", "package", "passed", "failed", "failing", "restart"] as const;

/** A line that starts or ends a step. `patterns/lists/steps.pat` says what each kind means. */
export interface Mark {
  readonly kind: (typeof MARK_KINDS)[number];
  readonly name: string | undefined;
}

const MARKS = new Sieve(MARK_KINDS.map((kind) => ({ kind, match: LISTS[kind] })));

export function markIn(text: string): Mark | undefined {
  for (const { rule, alternative } of MARKS.candidatesFor(text)) {
    const captures = builtInMatcher.run(alternative, text);
    if (captures) return { kind: rule.kind, name: captures.name };
  }
  return undefined;
}

/** The lines of the script that is printed under the mark at `index`, if one is. */
export function scriptOf({ kind, name }: Mark, lines: readonly InputLine[], index: number): string[] {
  if (kind !== "job" || lines[index + 1]?.text.trim() !== name) return [];
  const below = lines.slice(index + 1, index + SCRIPT_LINES).map(({ text }) => text.trim());
  return below.slice(
    0,
    below.findIndex((text) => builtInMatcher.match(LISTS["script-end"], text)),
  );
}

/** Follows the steps of a run, and how each of them ended. */
export class Steps {
  #latest: Step[] = [];
  /** The latest of the steps that failed, in order. */
  failed: Step[] = [];
  readonly failedTitles = new Set<string>();
  /** The packages whose scripts have run. Two are enough to know that there were several. */
  readonly packages = new Set<string | undefined>();

  constructor() {
    this.#start("job", undefined, 1);
  }

  get current(): Step {
    return this.#latest[this.#latest.length - 1] as Step;
  }

  /** Returns whether a new step has started. */
  apply({ kind, name }: Mark, id: number): boolean {
    if (kind === "job" || kind === "command" || kind === "package") this.#start(kind, name, id);
    else if (kind === "restart") this.#restart(id);
    else this.#end(kind, name && clip(name, TITLE_WIDTH));
    // What follows a command's own end, such as saving a cache, is no part of it.
    if (kind === "passed" || kind === "failed") this.#start("command", undefined, id);
    return kind !== "failing";
  }

  #start(kind: Step["kind"], name: string | undefined, from: number): void {
    const before = this.#latest.at(-1);
    if (before) before.span.to = from - 1;
    const title = name && detach(clip(name, TITLE_WIDTH));
    const span = { from, to: Number.POSITIVE_INFINITY };
    this.#latest = [...this.#latest.slice(-HELD_STEPS), { title, kind, span, outcome: undefined }];
    if (kind === "package" && this.packages.size < 2) this.packages.add(title);
  }

  #restart(id: number): void {
    for (const step of this.#latest) step.outcome = "outdated";
    this.failed = [];
    this.failedTitles.clear();
    this.#start("job", undefined, id);
    this.#latest = [this.current];
  }

  #end(kind: Mark["kind"], command: string | undefined): void {
    const latest = this.#latest;
    // A CI service's own mark is about its whole step, whatever commands were echoed inside it.
    const job = latest.findLastIndex((step) => step.kind === "job" && step.title !== undefined);
    const named = command === undefined ? job : latest.findLastIndex(({ title }) => title === command);
    const steps = latest.slice(
      named === -1 ? latest.findLastIndex((step) => step.kind !== "package") : named,
    );
    const open = steps.filter(({ outcome }) => outcome === undefined);
    for (const step of open) step.outcome = kind === "passed" ? "passed" : "failed";
    if (kind === "passed") return;
    this.failed = [...this.failed, ...open].slice(-HELD_STEPS);
    const [outer] = open;
    const isNamed = outer?.title !== undefined && outer === steps[0] && outer.kind !== "package";
    if (isNamed && this.failedTitles.size < HELD_STEPS) this.failedTitles.add(outer.title);
  }
}
