// Tells whether one of pith's streams is the one on which an agent captures a command's output.
import { type BigIntStats, fstatSync } from "node:fs";
import { basename } from "node:path";
import type { Installation } from "../installation.js";
import { isClaudeTaskFile } from "./claude-task-file.js";
import { ancestors, descriptorsOf, environmentOf, fileOf, isSameFile, programOf } from "./proc.js";

/** What agents add to the environment of the commands that they run. Any agent may set the first two. */
const AGENT_VARIABLES = [
  "AI_AGENT",
  "AGENT",
  "CLAUDECODE",
  "CODEX_THREAD_ID",
  "COPILOT_AGENT_SESSION_ID",
  "CURSOR_AGENT",
  "GEMINI_CLI",
];
/** Programs that are never the agent: shells, and two servers that can give a command sockets. */
const NO_AGENT = /^(?:(?:a|ba|c|da|fi|k|mk|pw|tc|ya|z)?sh|busybox|nu|sshd|systemd)(?![a-z])/;
const SANDBOX = /^(?:codex|bwrap)/;
/** The agents, and the two runtimes that most others are written for. */
const WINDOWS_AGENT = /^(?:claude|codex|copilot|opencode|node|bun)\b/i;

/** The signs that an agent ran this command, each as `NAME=value`. */
export function agentMarks(): string[] {
  const names = AGENT_VARIABLES.filter((name) => process.env[name]);
  return names.map((name) => `${name}=${process.env[name]}`);
}

function nameOf(pid: number): string {
  return basename(programOf(pid) ?? "");
}

function writesTo(pid: number, stream: BigIntStats): boolean {
  return isSameFile(fileOf(pid, 1), stream) || isSameFile(fileOf(pid, 2), stream);
}

/** The process that gave pith this stream: its nearest ancestor that does not write to the stream itself. */
function findGiver(stream: BigIntStats): number | undefined {
  const giver = ancestors().find((pid) => !writesTo(pid, stream));
  return giver !== undefined && programOf(giver) !== undefined ? giver : undefined;
}

/** Whether this process set the agent's variables. If it inherited them, it is only a script that an agent started. */
function setsAgentMarks(pid: number): boolean {
  const given = environmentOf(pid);
  return given !== undefined && agentMarks().some((mark) => !given.includes(mark));
}

/**
 * ksh93 builds pipelines from sockets, so it could pass for an agent. Only it puts its process id at the start of `$_`.
 */
function wasStartedByKsh(): boolean {
  return /^\*\d+\*/.test(process.env._ ?? "");
}

/** Node and Bun, which most agents run on, capture a command through two sockets. */
function isAgentSocket(socket: BigIntStats): boolean {
  const isMarked = agentMarks().length > 0;
  const giver = findGiver(socket);
  if (giver === undefined) return !wasStartedByKsh() && (isMarked || !isStderrSameAsStdout());
  if (NO_AGENT.test(nameOf(giver))) return false;
  return isMarked ? setsAgentMarks(giver) : !wasStartedByKsh();
}

/** A shell makes pipes and files too, so one counts as a capture only if the agent itself has it open. */
function isHeldByAgent(stream: BigIntStats): boolean {
  if (agentMarks().length === 0) return false;
  const giver = findGiver(stream);
  if (giver === undefined) return stream.isFIFO() && isStreamOfSandbox(stream);
  if (NO_AGENT.test(nameOf(giver)) || !setsAgentMarks(giver)) return false;
  // Ignore descriptors 0 to 2: the last program of a pipeline can replace the shell, and has the pipe as its stdin.
  return descriptorsOf(giver).some((fd) => fd > 2 && isSameFile(fileOf(giver, fd), stream));
}

/** Inside a sandbox the agent cannot be seen. But the sandbox's first process writes to the agent's capture. */
function isStreamOfSandbox(stream: BigIntStats): boolean {
  const first = ancestors().at(-1);
  return first !== undefined && SANDBOX.test(nameOf(first)) && writesTo(first, stream);
}

export function isStderrSameAsStdout(): boolean {
  return isSameFile(fstatSync(1, { bigint: true }), fstatSync(2, { bigint: true }));
}

export function isCapturedByAgent(fd: number, installation: Installation): boolean {
  const stream = fstatSync(fd, { bigint: true });
  if (stream.isFile() && isClaudeTaskFile(fd, stream)) return true;
  if (process.platform === "win32") return WINDOWS_AGENT.test(installation.makerOfPipe?.(fd) ?? "");
  if (stream.isSocket()) return isAgentSocket(stream);
  return (stream.isFIFO() || stream.isFile()) && isHeldByAgent(stream);
}
