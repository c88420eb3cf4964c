import type { Command, CommandDescription } from "../classification.js";
import type { Category, Pattern } from "../pack.js";
import type { RegisteredPattern } from "../registry.js";
import { hasFlag, matchCommand, unwrap } from "./invocation.js";
import { parseCommand, programName, type Words } from "./parse.js";

/** What the command line alone says about how to read the output. */
export interface Plan {
  readonly label: string;
  readonly programs: readonly string[];
  readonly category: Category | undefined;
  /** Content or data is printed beside other output, whose errors matter. */
  readonly isMixed: boolean;
  readonly answers: readonly number[];
  readonly matched: readonly RegisteredPattern[];
  /** The patterns that the output may still bring in. */
  readonly detectable: readonly RegisteredPattern[];
}

interface Stage {
  readonly program: string;
  readonly matched: readonly RegisteredPattern[];
  readonly refused: readonly RegisteredPattern[];
  readonly category: Category | undefined;
}

/** Shell words that print nothing, or too little to decide what the output is. */
const BYSTANDERS = new Set(
  "cd pushd popd export unset set source . true false : echo printf sleep test [ [[ for exit mkdir".split(
    " ",
  ),
);
/** When one line runs several commands, what the agent asked to see comes first. */
const CATEGORY_ORDER: readonly Category[] = ["content", "data", "lint", "status"];
const LABEL_WIDTH = 40;

/** The number of words in the longest of the pattern's commands that matches. */
function specificity({ commands = [] }: Pattern, words: Words): number {
  const matching = commands.filter((command) => matchCommand(command, words) !== undefined);
  return Math.max(0, ...matching.map((command) => command.length));
}

/** Where it is not clear which word a wrapper runs, the wrapper's name is used: the other might be an argument. */
function surestLayer(layers: readonly Words[], wrappers: readonly Words[]): Words | undefined {
  const wrapped = layers.filter((layer) =>
    wrappers.every((wrapper) => matchCommand(wrapper, layer) === undefined),
  );
  return wrapped.length === 1 ? wrapped[0] : layers.at(-1);
}

function readStage(words: Words, patterns: readonly RegisteredPattern[], wrappers: readonly Words[]): Stage {
  const layers = unwrap(words, wrappers).reverse();
  const matches = layers.map((layer) => {
    const scored = patterns.map((entry) => ({ entry, score: specificity(entry.pattern, layer) }));
    const matching = scored.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
    return matching.map(({ entry }) => entry);
  });
  const all = [...new Set(matches.flat())];
  const refused = all.filter(({ pattern }) => pattern.unless?.some((flag) => hasFlag(words, flag)));
  const matched = all.filter((entry) => !refused.includes(entry));
  const declared = matches.find((found) => found.length > 0)?.find(({ pattern }) => pattern.category);
  const known = layers[matches.findIndex((found) => found.some(({ origin }) => origin !== "built-in"))];
  return {
    program: programName((known ?? surestLayer(layers, wrappers))?.[0] ?? "").slice(0, LABEL_WIDTH),
    matched,
    refused,
    category: refused.length > 0 ? "content" : declared?.pattern.category,
  };
}

export function isAskedFor(category: Category | undefined): boolean {
  return category === "content" || category === "data";
}

export function describePlan({ label, programs, category, matched }: Plan): CommandDescription {
  const known = matched.filter(({ origin }) => origin !== "built-in");
  return { label, programs, category, patterns: known.map(({ pattern }) => pattern.name) };
}

export function planCommand(command: Command, patterns: readonly RegisteredPattern[]): Plan {
  const wrappers = patterns.flatMap(({ pattern }) => pattern.wrappers ?? []);
  const pipelines = parseCommand(command).map((pipeline) =>
    pipeline.map((words) => readStage(words, patterns, wrappers)),
  );
  const stages = pipelines.flat();
  const starters = pipelines.flatMap((pipeline) => pipeline.slice(0, 1));
  // Later stages of a pipeline filter what the first one printed, unless they are tools in their own right.
  const sources = pipelines
    .flatMap(
      (pipeline) =>
        pipeline.findLast(({ category }) => category && !isAskedFor(category)) ?? pipeline[0] ?? [],
    )
    .filter(({ program }) => program !== "" && !BYSTANDERS.has(program));
  const refused = stages.flatMap((stage) => stage.refused);
  const matched = [...new Set(sources.flatMap((stage) => stage.matched))];
  const leader =
    sources.find(({ category }) => category && !isAskedFor(category)) ?? sources[0] ?? starters[0];
  const lastStage = stages.at(-1);
  return {
    label: leader?.program || "output",
    programs: sources.map(({ program }) => program),
    category: CATEGORY_ORDER.find((category) => sources.some((stage) => stage.category === category)),
    isMixed: refused.length > 0 || sources.some(({ category }) => !isAskedFor(category)),
    answers: lastStage?.matched.flatMap(({ pattern }) => pattern.answers ?? []) ?? [],
    matched,
    detectable: patterns.filter((entry) => entry.pattern.detect && !refused.includes(entry)),
  };
}
