/** The path that every host's payload takes. An entry of its own, so that a hook loads no installer. */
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

/** What makes a display worth showing. */
interface DisplayLimits {
  /** The host's limit, where it has one. */
  readonly displayCap: number | undefined;
  readonly onlyIfShorterThan: number;
  /** How much the model would have read without pith. */
  readonly seenBytes: number;
}

/** The rest of pith, as the hooks need it. */
export interface HookServices {
  /** How to condense a result, or `undefined` when it is left as the host would show it. */
  decide(result: HostResult): Promise<Reading | undefined>;
  /** Stores the run and gives its display, unless that leaves nothing out or exceeds the limits. */
  condense(run: HostRun, limits: DisplayLimits): Promise<string | undefined>;
  /** For a run whose output cannot be replaced, so it counts as no saving. It is stored unless the model reads all of it. */
  keep(run: HostRun, isShownWhole: boolean): Promise<void>;
  /** What the session has done, and the ids that recall its conversation and its stored runs. */
  ledger(compacted: CompactedSession): Promise<string | undefined>;
  /** The edits that put references in a conversation's new results, and thin it when that is due. */
  revise(context: HostContext): Promise<Revision | undefined>;
}

/**
 * Agents load each other's settings, so each adapter knows its host by the payload and ignores the rest. Only one host's
 * adapters are loaded, since setting up the schemas of all would take longer than the answer.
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
/** The host's own mark of its cut may not be in the display. */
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
  if ("command" in result) return limit;
  const { form, bytes } = result.unhooked;
  // Where the host shows every record, none is given up just to fit its limit for a reply.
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
 * The reply to a host's payload, or `undefined` when the original output should stand.
 * It should stand after an error too: the caller catches and prints nothing.
 * Most payloads are for small output, and those never load the services.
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
