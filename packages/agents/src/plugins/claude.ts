// Claude Code's mod. It runs without Node, so it reaches pith through the engine's own `$`.
import { toolKindOf } from "../tool-kinds.js";
import { isSmall, settings } from "./settings.js";

interface Engine {
  session: { id(): Promise<string>; cwd(): Promise<string> };
  process: {
    run(argv: readonly string[], init: { stdin: string; timeoutMs: number }): Promise<{ stdout: string }>;
  };
}

interface Call {
  tool: string;
  tool_use_id: string;
  command?: string;
  file_path?: string;
}

interface Outcome {
  text?: string;
  result?: { persistedOutputPath?: string; backgroundOutputPath?: string };
}

interface ContentBlock {
  type: string;
  tool_use_id?: string;
  content?: string | { type: string; text?: string }[];
}

interface Append {
  message: { content: ContentBlock[] };
}

type Hook<Event, Result> = ($: Engine, e: Event, next: (e: Event) => Promise<Result>) => Promise<Result>;

interface On {
  (event: "tool.call", hook: Hook<Call, Outcome>): void;
  (event: "session.append", matcher: { door: string }, hook: Hook<Append, unknown>): void;
}

const replacements = new Map<string | undefined, { original: string; text: string }>();
/** The commands that run in the background, by the file that gets their output. */
const backgroundCommands = new Map<string | undefined, string>();
/** The start of the short text that stands for a result which was saved to a file. */
const STUB = /^(<persisted-output>|Error: result \()/;

/** Swaps only the text that pith was given, so reminders and other mods' changes stay. */
function replaceIn(block: ContentBlock): ContentBlock {
  const replacement = replacements.get(block.tool_use_id);
  if (block.type !== "tool_result" || !replacement) return block;
  replacements.delete(block.tool_use_id);
  const swap = (text: string): string => text.replace(replacement.original, () => replacement.text);
  if (typeof block.content === "string") return { ...block, content: swap(block.content) };
  const parts = block.content ?? [];
  const joined = parts.map(({ text }) => text).join("\n");
  // pith is given the blocks of an MCP result as one text.
  if (!parts.some(({ text }) => text?.includes(replacement.original)) && swap(joined) !== joined)
    return { ...block, content: swap(joined) };
  return { ...block, content: parts.map((part) => (part.text ? { ...part, text: swap(part.text) } : part)) };
}

/** What to tell pith of a call, if its result could be condensed. */
function reportOf(call: Call, outcome: Outcome): { name: string; event: object } | undefined {
  const { text = "", result } = outcome;
  if (isSmall(text) && !result?.persistedOutputPath && !STUB.test(text)) return undefined;
  const command = call.tool === "Read" ? backgroundCommands.get(call.file_path) : undefined;
  if (command !== undefined) return { name: "background.read", event: { command, call, outcome } };
  return toolKindOf(call.tool) === "untouched" ? undefined : { name: "tool.call", event: { call, outcome } };
}

export function register(on: On): void {
  // A `tool.call` hook cannot return an error of its own, so the text is swapped as it enters the session.
  on("tool.call", async ($, e, next) => {
    const outcome = await next(e);
    const outputFile = outcome.result?.backgroundOutputPath;
    if (outputFile && e.command) backgroundCommands.set(outputFile, e.command);
    const report = reportOf(e, outcome);
    if (!report) return outcome;
    try {
      const stdin = JSON.stringify({ ...report, session: await $.session.id(), cwd: await $.session.cwd() });
      const { stdout } = await $.process.run(settings.hook, { stdin, timeoutMs: settings.timeoutMs });
      const { text } = JSON.parse(stdout);
      if (typeof text === "string") replacements.set(e.tool_use_id, { original: outcome.text ?? "", text });
    } catch {
      // The original output stands.
    }
    return outcome;
  });

  on("session.append", { door: "tool-result" }, (_$, e, next) => {
    if (replacements.size === 0) return next(e);
    return next({ ...e, message: { ...e.message, content: e.message.content.map(replaceIn) } });
  });
}
