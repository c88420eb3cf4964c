// Decides which results are condensed, and as which command. The hooks, the library and the audit all use this rule.
import { type Category, type Command, describeCommand, type Registry } from "@pith/core";
import { variablesSetBy } from "@pith/core/internal";
import { recallIdOf } from "../../session/marks.js";
import { printsOutput, toolKindOf } from "../../session/tools.js";
import { isProse } from "./prose.js";

interface CommonResult {
  /** The text, or its first part if it is in a file. */
  readonly text: string;
  /** What the model reads without pith: the whole output, a part of it, or only a notice that names a file. */
  readonly form: "whole" | "cut" | "stub";
}

interface CommandResult extends CommonResult {
  readonly command: string;
  /** Part of the output was lost before pith saw it. */
  readonly partial?: boolean | undefined;
}

interface OtherResult extends CommonResult {
  readonly tool: string;
  readonly input: Readonly<Record<string, unknown>>;
  /** For a tool that runs a script, the tools that the script called. */
  readonly innerTools?: readonly string[] | undefined;
}

/** The command and category under which a result is classified. */
export interface Reading {
  readonly command: Command;
  readonly category?: Category | undefined;
}

/** How much of a result's start is examined to tell prose from data. */
export const SAMPLE_SIZE = 64 * 1024;
const LONGEST_ARGUMENT = 200;

/** Returns undefined if the output should be left alone. `excluded` is the user's `exclude` setting. */
export function readingOfCommand(
  { command, text, form, partial }: CommandResult,
  registry: Registry,
  excluded: readonly string[],
): Reading | undefined {
  // pith may be set up both for the user and for the project, and then sees its own display.
  if (recallIdOf(text) || variablesSetBy(command).PITH?.toLowerCase() === "off") return undefined;
  const { programs, category } = describeCommand(command, registry);
  if (isExcluded(programs, ["pith", ...excluded])) return undefined;
  // Leave a file that the agent gets whole, since it edits by exact text. Leave a partial one too, since
  // pith's line numbers would not be the file's.
  return category === "content" && (form === "whole" || partial) ? undefined : { command };
}

/** Like `readingOfCommand`, for a tool that is not a shell. */
export function readingOfTool(result: OtherResult, excluded: readonly string[]): Reading | undefined {
  const { tool, innerTools = [], input, text, form } = result;
  const tools = [tool, ...innerTools];
  const kind = toolKindOf(tool);
  if (kind === "shell" || recallIdOf(text) || !tools.every(printsOutput) || isExcluded(tools, excluded))
    return undefined;

  const words = argumentsOf(input);
  // Treated as `grep` or `find`, the results get those packs' outlines by file and by folder.
  if (kind === "search") return { command: ["grep", ...words], category: "data" };
  if (kind === "listing") return { command: ["find", ...words], category: "data" };
  const command = [tool, ...words];
  if (!isProse(text.slice(0, SAMPLE_SIZE))) return { command };
  // In prose any sentence may matter, so condense it only if the agent would otherwise get just a file's name.
  return form === "stub" ? { command, category: "content" } : undefined;
}

/** In an excluded name, `*` stands for any characters, and letter case makes no difference. */
function isExcluded(names: readonly string[], excluded: readonly string[]): boolean {
  return excluded.some((entry) => {
    const pieces = entry.split(/\*+/).map((piece) => piece.replace(/[\\^$.+?()[\]{}|]/g, "\\$&"));
    const pattern = new RegExp(`^${pieces.join(".*")}$`, "i");
    return names.some((name) => pattern.test(name));
  });
}

/** The arguments as `name=value` words, a form in which the store can mask credentials. Long ones are left out. */
function argumentsOf(input: OtherResult["input"]): string[] {
  return Object.entries(input)
    .filter(([, value]) => typeof value !== "object")
    .map(([name, value]) => `${name}=${value}`)
    .filter((word) => word.length <= LONGEST_ARGUMENT);
}
