// Claude Code's mod.
import { printsOutput } from "@pith/compact/plugins";
import { isSmall } from "../../plugins/settings.js";
import { answerCompaction, type Compaction, noteReply, takeIn, thinBetweenTurns } from "./context.js";
import { ask, type Engine } from "./engine.js";
import type { Block } from "./rows.js";

interface Call {
  tool: string;
  tool_use_id: string;
  agentId?: string;
  command?: string;
  file_path?: string;
}

interface Outcome {
  text?: string;
  result?: { persistedOutputPath?: string; backgroundOutputPath?: string };
}

interface Append {
  agentId?: string;
  message: { content: Block[] };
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
/** Whether the main conversation is in a turn, and how many of its calls are running. */
const main = { isInTurn: false, calls: 0 };
/** The start of the short text that stands for a result which was saved to a file. */
const STUB = /^(<persisted-output>|Error: result \()/;

/** Replaces only the text that pith was given, so reminders and other mods' changes stay. */
function replaceIn(block: Block): Block {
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

/** The event to send to pith for a call. Undefined if its result could not be condensed. */
function reportOf(call: Call, outcome: Outcome): { name: string; event: object } | undefined {
  const { text = "", result } = outcome;
  if (isSmall(text) && !result?.persistedOutputPath && !STUB.test(text)) return undefined;
  const command = call.tool === "Read" ? backgroundCommands.get(call.file_path) : undefined;
  if (command !== undefined) return { name: "background.read", event: { command, call, outcome } };
  return printsOutput(call.tool) ? { name: "tool.call", event: { call, outcome } } : undefined;
}

async function arrived($: Engine, e: Append): Promise<Append> {
  main.isInTurn ||= !e.agentId;
  // Thin a sub-agent only while the main conversation is waiting. Otherwise that one would compact too, and
  // tell the user.
  const mayThin = !e.agentId || !main.isInTurn || main.calls > 0;
  const condensed = e.message.content.map(replaceIn);
  const content = await takeIn($, e.agentId, condensed, mayThin).catch(() => condensed);
  return { ...e, message: { ...e.message, content } };
}

export function register(on: On): void {
  // A `tool.call` hook cannot return an error result. So the text is replaced later, as it enters the session.
  on("tool.call", async ($, e, next) => {
    if (!e.agentId) main.calls += 1;
    const outcome = await next(e).finally(() => {
      if (!e.agentId) main.calls -= 1;
    });
    const outputFile = outcome.result?.backgroundOutputPath;
    if (outputFile && e.command) backgroundCommands.set(outputFile, e.command);
    const report = reportOf(e, outcome);
    const reply = report && (await ask<{ text?: unknown }>($, report.name, report.event));
    if (typeof reply?.text === "string")
      replacements.set(e.tool_use_id, { original: outcome.text ?? "", text: reply.text });
    return outcome;
  });

  on("session.append", { door: "tool-result" }, async ($, e, next) => next(await arrived($, e)));
  on("session.append", { door: "prompt" }, async ($, e, next) => next(await arrived($, e)));
  on("session.append", { door: "response" }, async ($, e, next) => {
    await noteReply($, e.agentId);
    return next(e);
  });

  on("session.compact", async ($, e, next) => (await answerCompaction($, e)) ?? next(e));

  on("turn.complete", async ($, e, next) => {
    const result = await next(e);
    await noteReply($, e.agentId);
    if (e.agentId) return result;
    main.isInTurn = false;
    await thinBetweenTurns($);
    return result;
  });
}
