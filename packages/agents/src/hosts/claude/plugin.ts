// Claude Code's mod. It runs without Node, so it reaches pith through the engine's own `$`.
import type { Revision } from "../../context/protocol.js";
import { isSmall, settings } from "../../plugins/settings.js";
import { toolKindOf } from "../../tool-kinds.js";
import { detach, editedRows, plainRow, type Row, type SentMessage } from "./rows.js";

interface Engine {
  session: {
    id(): Promise<string>;
    cwd(): Promise<string>;
    usage(): Promise<{ context: { tokens?: number } }>;
    compact(): Promise<unknown>;
    messages(request: { as: "api"; agentId: string | undefined }): Promise<SentMessage[] | object>;
  };
  env: { set(name: string, value: string | undefined): Promise<unknown> };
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

interface Compaction {
  trigger: string;
  agentId?: string;
  instructions?: string;
  messages: Row[];
}

type Hook<Event, Result> = ($: Engine, e: Event, next: (e: Event) => Promise<Result>) => Promise<Result>;

interface On {
  (event: "tool.call", hook: Hook<Call, Outcome>): void;
  (event: "session.compact", hook: Hook<Compaction, object>): void;
  (event: "turn.complete", hook: Hook<{ agentId?: string }, unknown>): void;
  (event: "session.append", matcher: { door: string }, hook: Hook<Append, unknown>): void;
}

const replacements = new Map<string | undefined, { original: string; text: string }>();
/** The commands that run in the background, by the file that gets their output. */
const backgroundCommands = new Map<string | undefined, string>();
/** The compaction at hand is pith's own, from `--keep-under`. */
let isEarly = false;
/** The size below which early thinning would fail again. */
let retryAt = 0;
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

/** Hands an event to `pith hook`. Whatever goes wrong there, the answer is `undefined`. */
async function ask<Reply>($: Engine, name: string, event: object): Promise<Reply | undefined> {
  try {
    const stdin = JSON.stringify({ name, session: await $.session.id(), cwd: await $.session.cwd(), event });
    const { stdout } = await $.process.run(settings.hook, { stdin, timeoutMs: settings.timeoutMs });
    return JSON.parse(stdout);
  } catch {
    return undefined;
  }
}

async function thinnedRows($: Engine, { agentId, messages }: Compaction): Promise<Row[] | undefined> {
  const sent = await $.session.messages({ as: "api", agentId });
  if (!Array.isArray(sent)) return undefined;
  const detached = detach(messages, sent);
  // The engine measures only the main conversation.
  const tokens = agentId ? 0 : ((await $.session.usage()).context.tokens ?? 0);
  const report = {
    messages: detached.rows.map((row) => plainRow(row)),
    tokens,
    marks: isEarly ? { early: 0 } : { late: 0 },
  };
  const revision = await ask<Revision>($, "context", report);
  if (isEarly) retryAt = revision?.retryAt ?? 0;
  return revision?.isThinned ? editedRows(detached, revision.edits) : undefined;
}

/** Claude Code lets a mod start a compaction only between turns, and only in an interactive session. */
async function thinEarly($: Engine, keepUnder: number): Promise<void> {
  const { tokens = 0 } = (await $.session.usage()).context;
  if (tokens < Math.max(keepUnder, retryAt)) return;
  isEarly = true;
  await $.session.compact().catch(() => undefined);
  isEarly = false;
}

export function register(on: On): void {
  // A `tool.call` hook cannot return an error of its own, so the text is swapped as it enters the session.
  on("tool.call", async ($, e, next) => {
    const outcome = await next(e);
    const outputFile = outcome.result?.backgroundOutputPath;
    if (outputFile && e.command) backgroundCommands.set(outputFile, e.command);
    const report = reportOf(e, outcome);
    const reply = report && (await ask<{ text?: unknown }>($, report.name, report.event));
    if (typeof reply?.text === "string")
      replacements.set(e.tool_use_id, { original: outcome.text ?? "", text: reply.text });
    return outcome;
  });

  on("session.compact", async ($, e, next) => {
    if (e.trigger === "precompute") return { skip: "pith thins the conversation when that is due" };
    // Instructions ask for a summary.
    const messages = e.instructions?.trim() ? undefined : await thinnedRows($, e);
    // The hook that adds the ledger runs after either kind of compaction.
    await $.env.set("PITH_THINNED", messages && (await $.session.id()));
    if (messages) return { messages };
    if (isEarly) return { skip: "pith found too little to leave out" };
    retryAt = 0;
    return next(e);
  });

  on("turn.complete", async ($, e, next) => {
    const result = await next(e);
    if (settings.keepUnder && !e.agentId) await thinEarly($, settings.keepUnder);
    return result;
  });

  on("session.append", { door: "tool-result" }, (_$, e, next) => {
    if (replacements.size === 0) return next(e);
    return next({ ...e, message: { ...e.message, content: e.message.content.map(replaceIn) } });
  });
}
