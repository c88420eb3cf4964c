// Claude Code's mod. It runs without Node, so it reaches pith through the engine's own `$`.
import { isSmall, settings } from "./settings.js";

interface Engine {
  session: { id(): Promise<string>; cwd(): Promise<string> };
  process: {
    run(argv: readonly string[], init: { stdin: string; timeoutMs: number }): Promise<{ stdout: string }>;
  };
}

interface Outcome {
  text?: string;
  result?: { persistedOutputPath?: string };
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
  (
    event: "tool.call",
    matcher: { tool: readonly string[] },
    hook: Hook<{ tool_use_id: string }, Outcome>,
  ): void;
  (event: "session.append", matcher: { door: string }, hook: Hook<Append, unknown>): void;
}

const replacements = new Map<string | undefined, { original: string; text: string }>();

/** Swaps only the text that pith was given, so reminders and other mods' changes stay. */
function replaceIn(block: ContentBlock): ContentBlock {
  const replacement = replacements.get(block.tool_use_id);
  if (block.type !== "tool_result" || !replacement) return block;
  replacements.delete(block.tool_use_id);
  const swap = (text: string): string => text.replace(replacement.original, () => replacement.text);
  if (typeof block.content === "string") return { ...block, content: swap(block.content) };
  const content = block.content?.map((part) => (part.text ? { ...part, text: swap(part.text) } : part));
  return { ...block, content };
}

export function register(on: On): void {
  // A `tool.call` hook cannot return an error of its own, so the text is swapped as it enters the session.
  on("tool.call", { tool: ["Bash", "PowerShell"] }, async ($, e, next) => {
    const outcome = await next(e);
    const original = outcome.text ?? "";
    if (isSmall(original) && !outcome.result?.persistedOutputPath) return outcome;
    try {
      const location = { session: await $.session.id(), cwd: await $.session.cwd() };
      const stdin = JSON.stringify({ name: "tool.call", ...location, event: { call: e, outcome } });
      const { stdout } = await $.process.run(settings.hook, { stdin, timeoutMs: settings.timeoutMs });
      const { text } = JSON.parse(stdout);
      if (typeof text === "string") replacements.set(e.tool_use_id, { original, text });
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
