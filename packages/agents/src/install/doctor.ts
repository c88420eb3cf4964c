import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { HOST_TIMEOUT_MS } from "../deadlines.js";
import { AGENT_NAMES, type AgentName } from "../names.js";
import { AGENTS } from "./agents.js";
import { readText } from "./files.js";
import {
  hookCommand,
  type Installation,
  installationOf,
  isInstalled,
  type Scope,
  withPathInErrors,
} from "./installation.js";
import type { Machine } from "./machine.js";
import type { Words } from "./parts.js";
import { SAMPLE_ERROR } from "./sample.js";
import { SetupError } from "./setup-error.js";
import { type Invocation, inShell } from "./shells.js";
import { isSetUp, scopesOf } from "./status.js";

const DEFAULT_SHELLS = { posix: ["sh"], windows: ["git-bash", "powershell"] } as const;

export interface Check {
  readonly name: string;
  readonly ok: boolean;
  readonly detail: string;
}

interface InstalledHook {
  readonly words: Words;
  /** The shell line that runs the hook. Absent for a plugin, which starts `words` without a shell. */
  readonly line: string | undefined;
}

function installedHook(installation: Installation, { isWindows }: Machine): InstalledHook {
  for (const { parts } of installation.features) {
    for (const { path, hookIn, lineIn, isCurrent } of parts) {
      const words = withPathInErrors(path, () => hookIn?.(readText(path) ?? ""));
      if (!words) continue;
      const missing = parts.find((part) => !isInstalled(part));
      if (missing) throw new SetupError(`pith's part of ${missing.path} is missing`);
      if (isCurrent?.(readText(path) ?? "") === false)
        throw new SetupError(`${path} is from another version of pith`);
      return { words, line: lineIn && String(lineIn(readText(path) ?? "", isWindows)) };
    }
  }
  throw new SetupError("its hook is missing");
}

function asItsAgentRuns(agent: AgentName, { words, line }: InstalledHook, machine: Machine): Invocation {
  const [program, ...args] = words;
  if (line === undefined) return { program, args };
  const shells = (AGENTS[agent].shells ?? DEFAULT_SHELLS)[machine.isWindows ? "windows" : "posix"];
  const invocation = shells.map((shell) => inShell(shell, line, machine)).find(Boolean);
  if (!invocation) throw new SetupError(`its hook needs ${shells.join(" or ")}, which was not found`);
  return invocation;
}

/**
 * Whether a project's hook is exactly what pith would write. A project may come from anyone, so `pith doctor`
 * runs no other.
 */
function isAsPithWritesIt(agent: AgentName, { words, line }: InstalledHook, machine: Machine): boolean {
  return [true, false].some((isOnPath) => {
    const own = hookCommand(agent, "project", { ...machine, isOnPath });
    if (line === undefined) return isDeepStrictEqual(own.words, words);
    return [own.line, own.posixLine, own.powerShellLine].includes(line);
  });
}

/** Gemini's reply names the file that holds the text. */
function textOf(reply: string): string {
  const path = /"file_path":(".*?")}/.exec(reply)?.[1];
  return path ? readFileSync(JSON.parse(path), "utf8") : reply;
}

/** Says what is wrong with the hook's reply, if anything is. */
function runSample(
  agent: AgentName,
  scope: Scope,
  hook: InstalledHook,
  machine: Machine,
): string | undefined {
  const { program, args, isVerbatim } = asItsAgentRuns(agent, hook, machine);
  const scratch = mkdtempSync(join(tmpdir(), "pith-doctor-"));
  // A project's hook does nothing if the user has one too. So hide the user's settings from it.
  const givesWay = scope === "project" && isSetUp(agent, "user", machine);
  const elsewhere = givesWay ? { [AGENTS[agent].moved.by]: scratch } : {};
  try {
    const { error, status, stdout, stderr } = spawnSync(program, args, {
      input: JSON.stringify(AGENTS[agent].sample(scratch, hook.line === undefined)),
      cwd: scratch,
      // Use a scratch store, so that the sample does not appear among the user's runs.
      env: { ...machine.env, ...elsewhere, PITH_HOME: scratch, PITH_DEBUG: "1" },
      encoding: "utf8",
      timeout: HOST_TIMEOUT_MS,
      windowsVerbatimArguments: isVerbatim,
    });
    if (status !== 0) {
      const cause = status === null ? (error?.message ?? "it was killed") : `exit ${status}`;
      throw new SetupError(`\`${hook.line ?? hook.words.join(" ")}\` failed (${cause})`);
    }
    if (stdout === "") return `its hook left a sample as it was (${stderr.trim() || "no reason given"})`;
    return textOf(stdout).includes(SAMPLE_ERROR) ? undefined : "its hook's reply lacks the sample's error";
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function check(agent: AgentName, scope: Scope, machine: Machine): Check {
  const name = `${AGENTS[agent].title} (${scope})`;
  try {
    const hook = installedHook(installationOf(agent, scope, machine), machine);
    if (scope === "project" && !isAsPithWritesIt(agent, hook, machine))
      throw new SetupError("its hook runs another copy of pith, so it was not tried");
    const fault = runSample(agent, scope, hook, machine);
    if (fault) return { name, ok: false, detail: fault };
    const detail = ["its hook condensed a sample and kept the error", AGENTS[agent].caveat];
    return { name, ok: true, detail: detail.filter(Boolean).join("; ") };
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    const command = `pith init ${agent}${scope === "project" ? " --project" : ""}`;
    return { name, ok: false, detail: `${error.message}; run ${command}` };
  }
}

/** Runs each installed hook on a sample payload. */
export function checkHooks(machine: Machine): Check[] {
  const checks = AGENT_NAMES.flatMap((agent) =>
    scopesOf(machine)
      .filter((scope) => isSetUp(agent, scope, machine))
      .map((scope) => check(agent, scope, machine)),
  );
  if (checks.length === 0 || machine.isOnPath) return checks;
  return [
    ...checks,
    { name: "PATH", ok: false, detail: "pith is not on it, so agents cannot run pith recall" },
  ];
}
