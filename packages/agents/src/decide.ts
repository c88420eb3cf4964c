// Which results are condensed, and as what. Every hook asks here, and so must anything that replays a session.
import { type Category, type Command, SMALL_THRESHOLD } from "@pith/core";
import type { HostResult, ShellResult, ToolResult } from "./hooks/adapter.js";
import { readBytes } from "./hooks/spill.js";
import { isProse } from "./prose.js";
import { toolKindOf } from "./tool-kinds.js";

/** What a command line says. */
export interface CommandDescription {
  readonly programs: readonly string[];
  readonly category?: Category | undefined;
  /** It sets `PITH=off`. */
  readonly turnsPithOff?: boolean;
}

/** What the decision needs from the user's setup. */
export interface DecisionServices {
  describe(command: string, cwd: string): Promise<CommandDescription>;
  /** The `exclude` setting. */
  excludedNames(cwd: string): readonly string[];
}

/** How a result is handed to the engine. */
export interface Reading {
  readonly command: Command;
  readonly category?: Category | undefined;
}

/** A display's last line, and what a host puts after it. */
const DISPLAY_END_CHARACTERS = 600;
const RECALL_LINE = /\bpith recall [a-z0-9]+\b.*(\n.*){0,3}$/;
/** So much of a result's start tells what kind of text it is. */
const SAMPLE_SIZE = 64 * 1024;
const LONGEST_ARGUMENT = 200;

/** pith may be set up both for the user and for the project, and then sees its own display. */
function isDisplay(output: HostResult["output"]): boolean {
  return typeof output === "string" && RECALL_LINE.test(output.slice(-DISPLAY_END_CHARACTERS));
}

export function isSmall(output: HostResult["output"]): boolean {
  return (typeof output === "string" ? Buffer.byteLength(output) : output.size) <= SMALL_THRESHOLD;
}

function startOf(output: HostResult["output"]): string {
  if (typeof output === "string") return output.slice(0, SAMPLE_SIZE);
  return readBytes(output.path, 0, SAMPLE_SIZE).toString();
}

/** In an excluded name, `*` stands for any characters, and letter case makes no difference. */
function isExcluded(names: readonly string[], excluded: readonly string[]): boolean {
  return excluded.some((entry) => {
    const pieces = entry.split(/\*+/).map((piece) => piece.replace(/[\\^$.+?()[\]{}|]/g, "\\$&"));
    const pattern = new RegExp(`^${pieces.join(".*")}$`, "i");
    return names.some((name) => pattern.test(name));
  });
}

/** As `name=value` words, the form in which the store masks credentials. A long value is left out whole. */
function argumentsOf(input: ToolResult["input"]): string[] {
  return Object.entries(input)
    .filter(([, value]) => typeof value !== "object")
    .map(([name, value]) => `${name}=${value}`)
    .filter((word) => word.length <= LONGEST_ARGUMENT);
}

async function readingOfCommand(
  { command, cwd, unhooked, partial }: ShellResult,
  services: DecisionServices,
): Promise<Reading | undefined> {
  const { programs, category, turnsPithOff } = await services.describe(command, cwd);
  if (turnsPithOff || isExcluded(programs, ["pith", ...services.excludedNames(cwd)])) return undefined;
  // Agents edit by exact text. With a piece missing, pith's line numbers would not be the file's.
  return category === "content" && (unhooked.form === "whole" || partial) ? undefined : { command };
}

function readingOfTool(result: ToolResult, services: DecisionServices): Reading | undefined {
  const { tool, innerTools = [], input, output, unhooked, cwd } = result;
  const tools = [tool, ...innerTools];
  const kind = toolKindOf(tool);
  if (kind === "shell" || tools.some((name) => toolKindOf(name) === "untouched")) return undefined;
  if (isExcluded(tools, services.excludedNames(cwd))) return undefined;

  const words = argumentsOf(input);
  // Under these names, the packs outline the hits by file and by folder.
  if (kind === "search") return { command: ["grep", ...words], category: "data" };
  if (kind === "listing") return { command: ["find", ...words], category: "data" };
  const command = [tool, ...words];
  if (!isProse(startOf(output))) return { command };
  // Any sentence may be the one that was wanted, so a display is better only than a stub.
  return unhooked.form === "stub" ? { command, category: "content" } : undefined;
}

/** How to condense a result, or `undefined` when it is left as the host would show it. */
export async function decideReading(
  result: HostResult,
  services: DecisionServices,
): Promise<Reading | undefined> {
  if (isSmall(result.output) || isDisplay(result.output)) return undefined;
  return "command" in result ? readingOfCommand(result, services) : readingOfTool(result, services);
}
