/** The path that every host's payload takes. An entry of its own, so that a hook loads no installer. */
import { createReadStream, rmSync } from "node:fs";
import { type Category, SMALL_THRESHOLD } from "@pith/core";
import { type Adapter, type CompactedSession, lines, type ShellResult } from "./hooks/adapter.js";
import { claudeHook, claudeMod } from "./hooks/claude.js";
import { codex } from "./hooks/codex.js";
import { pluginCompaction, sessionStart } from "./hooks/compaction.js";
import { copilot } from "./hooks/copilot.js";
import { gemini } from "./hooks/gemini.js";
import { opencode1, opencode2 } from "./hooks/opencode.js";
import { pi } from "./hooks/pi.js";
import { LEDGER_HEADING } from "./ledger-heading.js";
import type { AgentName } from "./names.js";

export { HOOK_DEADLINE_MS } from "./deadlines.js";
export type { CompactedSession } from "./hooks/adapter.js";
export { deleteHandovers, sweepHandovers } from "./hooks/handovers.js";
export { AGENT_NAMES, type AgentName, isAgentName } from "./names.js";

/** A run that a host has already captured. */
export interface HostRun {
  readonly command: string;
  readonly cwd: string;
  readonly session: string;
  readonly exitCode: number | null;
  readonly output: Uint8Array | AsyncIterable<Uint8Array>;
  readonly partial: boolean;
}

/** What makes a display worth showing. */
export interface DisplayLimits {
  /** The host's limit, where it has one. */
  readonly displayCap: number | undefined;
  readonly onlyIfShorterThan: number;
  /** How much the model would have read without pith. */
  readonly seenBytes: number;
}

/** What a command line says. */
export interface CommandDescription {
  readonly programs: readonly string[];
  readonly category?: Category | undefined;
  /** It sets `PITH=off`. */
  readonly turnsPithOff?: boolean;
}

/** The rest of pith, as the hooks need it. */
export interface HookServices {
  describe(command: string, cwd: string): Promise<CommandDescription>;
  /** Stores the run and gives its display, unless that leaves nothing out or exceeds the limits. */
  condense(run: HostRun, limits: DisplayLimits): Promise<string | undefined>;
  /** For a run whose output cannot be replaced, so it counts as no saving. It is stored unless the model reads all of it. */
  keep(run: HostRun, isShownWhole: boolean): Promise<void>;
  /** What the session has done, and the ids that recall its conversation and its stored runs. */
  ledger(compacted: CompactedSession): Promise<string | undefined>;
}

/** Agents load each other's settings, so each adapter knows its host by the payload and ignores the rest. */
const ADAPTERS: Record<AgentName, readonly Adapter[]> = {
  claude: [claudeMod, claudeHook, sessionStart],
  codex: [codex, sessionStart],
  gemini: [gemini],
  copilot: [copilot],
  opencode: [opencode2, opencode1, pluginCompaction("opencode")],
  pi: [pi, pluginCompaction("pi")],
};

/** Room for the display's last line and the exit status, which come on top of its cap. */
const FRAME_BYTES = 600;
const STATUS_BYTES = 200;
/** The host's own mark of its cut may not be in the display. */
const PARTIAL_NOTICE = "Only part of this output reached pith, so failures may be missing.";
const RECALL_LINE = /\bpith recall [a-z0-9]+\b.*(\n.*){0,3}$/;

/** pith may be set up both for the user and for the project, and then sees its own display. */
function isDisplay(output: ShellResult["output"]): boolean {
  return typeof output === "string" && RECALL_LINE.test(output.slice(-FRAME_BYTES));
}

function isSmall(output: ShellResult["output"]): boolean {
  return (typeof output === "string" ? Buffer.byteLength(output) : output.size) <= SMALL_THRESHOLD;
}

async function shouldSkip(result: ShellResult, services: HookServices): Promise<boolean> {
  const { output, unhooked, partial } = result;
  if (isDisplay(output)) return true;
  const { programs, category, turnsPithOff } = await services.describe(result.command, result.cwd);
  if (turnsPithOff || programs.includes("pith")) return true;
  // Agents edit by exact text. With a piece missing, pith's line numbers would not be the file's.
  return category === "content" && (unhooked.form === "whole" || partial);
}

/** The file is opened only if it is read. */
async function* chunksOf(path: string): AsyncIterable<Uint8Array> {
  yield* createReadStream(path);
}

function displayLimitsOf({ unhooked }: ShellResult, limit: number | undefined): DisplayLimits {
  // A stub is short, but it shows no failure and costs a turn, so any display is better.
  const toBeat = unhooked.form === "stub" ? Number.POSITIVE_INFINITY : unhooked.bytes;
  return {
    displayCap: limit === undefined ? undefined : limit - FRAME_BYTES,
    onlyIfShorterThan: Math.min(toBeat, limit ?? toBeat) - STATUS_BYTES,
    seenBytes: unhooked.bytes,
  };
}

async function answerResult(result: ShellResult, services: HookServices): Promise<object | undefined> {
  const { command, cwd, session, exitCode, partial, output, replacement } = result;
  try {
    if (await shouldSkip(result, services)) return undefined;
    const bytes = typeof output === "string" ? Buffer.from(output) : chunksOf(output.path);
    const run = { command, cwd, session, exitCode, partial, output: bytes };
    if (!replacement) {
      await services.keep(run, result.unhooked.form === "whole" && !result.feedsScript);
      return undefined;
    }
    const display = await services.condense(run, displayLimitsOf(result, replacement.limit));
    if (display === undefined) return undefined;
    return replacement.reply(partial ? lines(display, PARTIAL_NOTICE) : display);
  } finally {
    if (typeof output !== "string" && output.disposable) rmSync(output.path, { force: true });
  }
}

/**
 * The reply to a host's payload, or `undefined` when the original output should stand.
 * It should stand after an error too: the caller catches and prints nothing.
 * Most payloads are for small output, and those never load the services.
 */
export async function answerHook(
  agent: AgentName,
  payload: unknown,
  loadServices: () => Promise<HookServices>,
): Promise<object | undefined> {
  for (const adapter of ADAPTERS[agent]) {
    const event = await adapter(payload);
    if (!event) continue;
    if (event.kind === "result" && isSmall(event.output)) return undefined;
    const services = await loadServices();
    if (event.kind === "result") return answerResult(event, services);
    const ledger = await services.ledger(event);
    return ledger ? event.reply(`${LEDGER_HEADING}\n${ledger}`) : undefined;
  }
  return undefined;
}
