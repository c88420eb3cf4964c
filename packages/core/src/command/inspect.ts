import type { Command, CommandDescription } from "../classification.js";
import type { Category } from "../pack.js";
import type { RegisteredPattern } from "../registry.js";
import { type CommandIndex, indexOf } from "./command-index.js";
import { hasFlag, matchCommand, unwrap } from "./invocation.js";
import { parseStatements, programName, type Words } from "./parse.js";

/** What the command line alone says about how to read the output. */
export interface CommandInfo {
  readonly label: string;
  readonly programs: readonly string[];
  /** The programs that do real work, as opposed to printing a file or a listing, or silently changing files. */
  readonly tools: readonly string[];
  readonly category: Category | undefined;
  /** Some of the output may come from a tool, so its errors matter even if the category is content or data. */
  readonly isMixed: boolean;
  /** A pattern says that some of the output is a file, whose lines must stay as they are. */
  readonly printsFiles: boolean;
  readonly answers: readonly number[];
  readonly matched: readonly RegisteredPattern[];
  /** The patterns that the output may still activate. */
  readonly detectable: readonly RegisteredPattern[];
}

interface Stage {
  readonly program: string;
  /** It prints nothing, or only into a file. */
  readonly isSilent: boolean;
  readonly matched: readonly RegisteredPattern[];
  readonly excluded: readonly RegisteredPattern[];
  readonly category: Category | undefined;
}

/** Shell words that print nothing, or too little to decide what the output is. */
const QUIET_COMMANDS = new Set(
  "cd pushd popd export unset set source . true false : echo printf sleep test [ [[ for exit mkdir read trap shift local".split(
    " ",
  ),
);
/** Commands that change files, and print nothing unless they fail. */
const SILENT_EDIT = /^(?:rm|cp|mv|ln|touch|chmod)(?: |$)|^(?:sed|perl)(?: \S+)*? (?:-[a-zE0]*i|--in-place)/;
/** For a line with several commands, the first of these that applies wins, so requested text takes priority. */
const CATEGORY_ORDER: readonly Category[] = ["content", "data", "lint", "status"];
const LABEL_WIDTH = 40;
/** Stands for a command that names no program. */
export const UNKNOWN_LABEL = "output";

/**
 * Picks the command that a wrapper runs. With several candidates it picks the wrapper, as the others may be arguments.
 */
function likeliestCommand(unwrapped: readonly Words[], wrappers: readonly Words[]): Words | undefined {
  const wrapped = unwrapped.filter((command) =>
    wrappers.every((wrapper) => matchCommand(wrapper, command) === undefined),
  );
  return wrapped.length === 1 ? wrapped[0] : unwrapped.at(-1);
}

function readStage(words: Words, isRedirected: boolean, index: CommandIndex): Stage {
  const { wrappers } = index;
  const unwrapped = unwrap(words, wrappers).reverse();
  const matches = unwrapped.map((command) => index.matching(command));
  const all = [...new Set(matches.flat())];
  const excluded = all.filter(({ pattern }) => pattern.unless?.some((flag) => hasFlag(words, flag)));
  const matched = all.filter((entry) => !excluded.includes(entry));
  const declared = matches.find((found) => found.length > 0)?.find(({ pattern }) => pattern.category);
  const known = unwrapped[matches.findIndex((found) => found.some(({ origin }) => origin !== "built-in"))];
  const category = excluded.length > 0 ? "content" : declared?.pattern.category;
  return {
    isSilent: (isRedirected && isContentOrData(category)) || SILENT_EDIT.test(words.join(" ")),
    program: programName((known ?? likeliestCommand(unwrapped, wrappers))?.[0] ?? "").slice(0, LABEL_WIDTH),
    matched,
    excluded,
    category,
  };
}

export function isContentOrData(category: Category | undefined): boolean {
  return category === "content" || category === "data";
}

export function toDescription({ label, programs, category, matched }: CommandInfo): CommandDescription {
  const known = matched.filter(({ origin }) => origin !== "built-in");
  return { label, programs, category, patterns: known.map(({ pattern }) => pattern.name) };
}

export function inspectCommand(command: Command, patterns: readonly RegisteredPattern[]): CommandInfo {
  const index = indexOf(patterns);
  const pipelines = parseStatements(command).map(({ pipeline, isRedirected }) =>
    pipeline.map((words) => readStage(words, isRedirected, index)),
  );
  const stages = pipelines.flat();
  const firstStages = pipelines.flatMap((pipeline) => pipeline.slice(0, 1));
  // In a pipeline, a filter such as `grep` decides what the output is. One such as `head` only cuts or pages it.
  const commands = pipelines
    .flatMap(
      (pipeline) =>
        pipeline.findLast(({ category }) => category && category !== "content") ?? pipeline[0] ?? [],
    )
    .filter(({ program }) => program !== "" && !QUIET_COMMANDS.has(program));
  // A command that printed nothing does not decide what the output of the others is.
  const printing = commands.filter(({ isSilent }) => !isSilent);
  const sources = printing.length > 0 ? printing : commands;
  const tools = sources.filter(({ category }) => !isContentOrData(category));
  const excluded = stages.flatMap((stage) => stage.excluded);
  const matched = [...new Set(sources.flatMap((stage) => stage.matched))];
  const mainStage = tools.find(({ category }) => category) ?? sources[0] ?? firstStages[0];
  const lastStage = stages.at(-1);
  return {
    label: mainStage?.program || UNKNOWN_LABEL,
    programs: commands.map(({ program }) => program),
    tools: tools.map(({ program }) => program),
    category: CATEGORY_ORDER.find((category) => sources.some((stage) => stage.category === category)),
    isMixed: excluded.length > 0 || tools.length > 0,
    printsFiles: sources.some((stage) => stage.category === "content" && stage.excluded.length === 0),
    answers: lastStage?.matched.flatMap(({ pattern }) => pattern.answers ?? []) ?? [],
    matched,
    detectable: index.detectable.filter((entry) => !excluded.includes(entry)),
  };
}
