/** Handles the payloads of all hosts. This is a separate entry point, so that a hook does not load the installers. */
import { createReadStream, rmSync } from "node:fs";
import type { Reading } from "@pith/compact/decide";
import { SMALL_THRESHOLD } from "@pith/core/internal";
import type { Revision } from "./context/protocol.js";
import {
  type Adapter,
  type CompactedSession,
  type HostContext,
  type HostResult,
  lines,
} from "./hooks/adapter.js";
import { pluginCompaction, pluginContext, sessionStart } from "./hooks/compaction.js";
import { LEDGER_HEADING } from "./ledger-heading.js";
import type { AgentName } from "./names.js";

export { toolKindOf } from "@pith/compact/plugins";
export { HOOK_DEADLINE_MS } from "./deadlines.js";
export { decideReading } from "./decide.js";
export type { CompactedSession, HostResult } from "./hooks/adapter.js";
export { deleteHandovers, sweepHandovers } from "./hooks/handovers.js";
export { AGENT_NAMES, type AgentName, isAgentName } from "./names.js";

/** A run that a host has already captured. */
interface HostRun extends Reading {
  readonly cwd: string;
  readonly session: string;
  readonly exitCode: number | null;
  readonly output: Uint8Array | AsyncIterable<Uint8Array>;
  readonly partial: boolean;
}

/** The size limits that a display must meet to replace the output. */
interface DisplayLimits {
  /** The most bytes that the display may take, if the host sets a limit. */
  readonly displayCap: number | undefined;
  readonly onlyIfShorterThan: number;
  /** How much the model would have read without pith. */
  readonly seenBytes: number;
}

/** The rest of pith, as the hooks need it. */
export interface HookServices {
  /** How to condense a result, or `undefined` when it is left as the host would show it. */
  decide(result: HostResult): Promise<Reading | undefined>;
  /** Stores the run and returns its display. Returns `undefined` if the display omits nothing or exceeds the limits. */
  condense(run: HostRun, limits: DisplayLimits): Promise<string | undefined>;
  /** Stores a run whose output the hook cannot replace, unless the model sees all of it. No saving is counted. */
  keep(run: HostRun, isShownWhole: boolean): Promise<void>;
  /** What the session has done, and the ids that recall its conversation and its stored runs. */
  ledger(compacted: CompactedSession): Promise<string | undefined>;
  /** Returns edits that replace repeated lines in new results with references, and thin the conversation when due. */
  revise(context: HostContext): Promise<Revision | undefined>;
}

/**
 * One agent may load another's hook settings, so each adapter checks that the payload is from its own host. Adapters
 * are imported per host, because building every host's schemas would take longer than answering.
 */
const ADAPTERS: Record<AgentName, () => Promise<readonly Adapter[]>> = {
  async claude() {
    const { claudeHook, claudeMod } = await import("./hosts/claude/hook.js");
    const { claudeBackground, claudeHookTool, claudeModTool } = await import("./hosts/claude/tool-hook.js");
    const ofResults = [claudeMod, claudeModTool, claudeBackground, claudeHook, claudeHookTool];
    return [...ofResults, sessionStart, pluginContext("claude")];
  },
  async codex() {
    const { codex, codexTool } = await import("./hosts/codex/hook.js");
    return [codex, codexTool, sessionStart];
  },
  async gemini() {
    const { gemini, geminiTool } = await import("./hosts/gemini/hook.js");
    return [gemini, geminiTool];
  },
  async copilot() {
    const { copilot, copilotTool } = await import("./hosts/copilot/hook.js");
    return [copilot, copilotTool];
  },
  async opencode() {
    const { opencode1, opencode1Tool, opencode2, opencode2Tool } = await import("./hosts/opencode/hook.js");
    const ofResults = [opencode2, opencode2Tool, opencode1, opencode1Tool];
    return [...ofResults, pluginCompaction("opencode"), pluginContext("opencode")];
  },
  async kilo() {
    const { opencode1, opencode1Tool } = await import("./hosts/opencode/hook.js");
    return [opencode1, opencode1Tool, pluginCompaction("kilo"), pluginContext("kilo")];
  },
  async cline() {
    const { cline, clineTool } = await import("./hosts/cline/hook.js");
    return [cline, clineTool, pluginContext("cline")];
  },
  async pi() {
    const { pi, piTool } = await import("./hosts/pi/hook.js");
    return [pi, piTool, pluginCompaction("pi"), pluginContext("pi")];
  },
};

/** Room for the display's last line and the exit status, which come on top of its cap. */
const FRAME_BYTES = 600;
const STATUS_BYTES = 200;
/** Added to the display, which may leave out the host's own note that it truncated the output. */
const PARTIAL_NOTICE = "Only part of this output reached pith, so failures may be missing.";

function isSmall(output: HostResult["output"]): boolean {
  return (typeof output === "string" ? Buffer.byteLength(output) : output.size) <= SMALL_THRESHOLD;
}

/** The file is opened only if it is read. */
async function* chunksOf(path: string): AsyncIterable<Uint8Array> {
  yield* createReadStream(path);
}

/** The size that a display is fitted to, where the host sets one. */
function roomFor(result: HostResult, limit: number | undefined): number | undefined {
  const { form, bytes } = result.unhooked;
  // If the host saved a command's output and cut it, a display has to be shorter than that cut to replace it.
  const isSavedAndCut = form === "cut" && typeof result.output !== "string";
  if ("command" in result && !isSavedAndCut) return limit;
  // The host would show this result whole, so do not drop records just to fit its limit for a hook's reply.
  if (form === "whole") return undefined;
  return form === "cut" ? Math.min(bytes, limit ?? bytes) : limit;
}

function displayLimitsOf(result: HostResult, limit: number | undefined): DisplayLimits {
  const { unhooked } = result;
  // A stub is short, but it shows no failure and costs a turn, so any display is better.
  const toBeat = unhooked.form === "stub" ? Number.POSITIVE_INFINITY : unhooked.bytes;
  const room = roomFor(result, limit);
  return {
    displayCap: room === undefined ? undefined : room - FRAME_BYTES,
    onlyIfShorterThan: Math.min(toBeat, limit ?? toBeat) - STATUS_BYTES,
    seenBytes: unhooked.bytes,
  };
}

async function answerResult(result: HostResult, services: HookServices): Promise<object | undefined> {
  const { cwd, session, exitCode, partial, output, replacement } = result;
  try {
    const reading = await services.decide(result);
    if (!reading) return undefined;
    const bytes = typeof output === "string" ? Buffer.from(output) : chunksOf(output.path);
    const run = { ...reading, cwd, session, exitCode, partial, output: bytes };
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
 * Returns the reply to a host's payload, or `undefined` to leave the original output unchanged. If this throws, the
 * caller must print nothing, which also leaves it unchanged. Small output, the usual case, never loads the services.
 */
export async function answerHook(
  agent: AgentName,
  payload: unknown,
  loadServices: () => Promise<HookServices>,
): Promise<object | undefined> {
  for (const adapter of await ADAPTERS[agent]()) {
    const event = await adapter(payload);
    if (!event) continue;
    if (event.kind === "result" && isSmall(event.output)) return undefined;
    const services = await loadServices();
    if (event.kind === "result") return answerResult(event, services);
    if (event.kind === "context") return services.revise(event);
    const ledger = await services.ledger(event);
    return ledger ? event.reply(`${LEDGER_HEADING}\n${ledger}`) : undefined;
  }
  return undefined;
}
