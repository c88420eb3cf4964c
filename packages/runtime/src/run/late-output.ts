// What to do about processes that still hold the command's output when the command has ended.
import { spawn } from "node:child_process";
import type { Readable } from "node:stream";
import type { Command } from "@pith/core";
import type { Setup } from "../setup.js";
import type { OutputReader, WaitLimits } from "./output-reader.js";
import { ownProcId, processIds, statusOf, targetOf } from "./proc.js";

const FOR_ANY_PROCESS: WaitLimits = { quietMs: 100, totalMs: 500 };
/**
 * How long to wait for a filter such as `tee`. It is short, since a server that reads a pipe looks like a filter too.
 */
const FOR_FILTERS: WaitLimits = { quietMs: 1000, totalMs: 10_000 };
/** After a failure the wait is longer, since the error is usually the last thing that a filter passes on. */
const FOR_FILTERS_AFTER_FAILURE: WaitLimits = { quietMs: 5000, totalMs: 60_000 };

/** What `follow.ts` reads on its stdin. The streams are its descriptors from 3 on. */
export interface FollowRequest {
  readonly command: Command;
  readonly cwd: string;
  readonly streamCount: number;
}

/**
 * Whether only filters, such as the `tee` in `exec > >(tee log)`, still write to the pipe. A filter reads another pipe,
 * and the chain must end at one that nothing writes to. Filters only pass on the command's output, so they will end.
 */
function areOnlyFiltersLeft(pipeEnd: number): boolean {
  const ownGroup = statusOf("self")?.group;
  const ownId = ownProcId();
  const others = processIds().filter((pid) => pid !== ownId && statusOf(pid)?.group === ownGroup);
  const pipes = new Set([targetOf("self", pipeEnd)]);
  for (const pipe of pipes) {
    for (const pid of others.filter((other) => targetOf(other, 1) === pipe || targetOf(other, 2) === pipe)) {
      const input = targetOf(pid, 0);
      // The process has just ended.
      if (input === undefined) continue;
      if (!input.startsWith("pipe:") || input === targetOf("self", 0)) return false;
      pipes.add(input);
    }
  }
  return pipes.size > 1;
}

/**
 * Hands the streams to a process that outlives pith, because their writers would die of SIGPIPE with no
 * reader. Returns the id under which it stores what they print.
 */
function followInBackground(
  { cwd, env, installation }: Setup,
  command: Command,
  streams: readonly Readable[],
): Promise<string | undefined> {
  const follower = spawn(process.execPath, [installation.scriptPath("follow")], {
    stdio: ["pipe", "pipe", "ignore", ...streams],
    env,
    detached: true,
    windowsHide: true,
  });
  const request: FollowRequest = { command, cwd, streamCount: streams.length };
  follower.stdin?.on("error", () => {}).end(JSON.stringify(request));
  return new Promise<string | undefined>((resolve) => {
    follower.on("error", () => resolve(undefined)).on("exit", () => resolve(undefined));
    follower.stdout?.once("data", (line) => resolve(String(line).trim() || undefined));
  }).finally(() => {
    for (const stream of [...streams, follower.stdout]) stream?.destroy();
    follower.unref();
  });
}

/** Call when the command has exited. Gives a notice if it has left processes that may print more. */
export async function finishReading(
  setup: Setup,
  reader: OutputReader,
  { command, exitCode }: { readonly command: Command; readonly exitCode: number | null },
  shouldStop?: () => boolean,
): Promise<string | undefined> {
  const { pipe, open } = reader;
  await reader.readOn(FOR_ANY_PROCESS);
  if (typeof pipe?.readEnd === "number" && open.size > 0 && areOnlyFiltersLeft(pipe.readEnd)) {
    await reader.readOn(exitCode === 0 ? FOR_FILTERS : FOR_FILTERS_AFTER_FAILURE, shouldStop);
  } else if (open.size > 0) {
    // The last filter may have ended while pith was looking.
    await reader.readOn({ quietMs: 0, totalMs: 0 });
  }
  if (open.size === 0) return undefined;
  const id = await followInBackground(setup, command, [...open]);
  const fate =
    id === undefined ? "what it prints from now on cannot be stored" : `its later output: pith recall ${id}`;
  return `a background process goes on; ${fate}`;
}
