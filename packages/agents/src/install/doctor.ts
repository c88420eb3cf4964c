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
  type Installation,
  installationOf,
  isInstalled,
  type Machine,
  type Scope,
  withPathInErrors,
} from "./installation.js";
import type { Words } from "./parts.js";
import { SAMPLE_ERROR } from "./sample.js";
import { SetupError } from "./setup-error.js";
import { isSetUp, scopesOf } from "./status.js";

export interface Check {
  readonly name: string;
  readonly ok: boolean;
  readonly detail: string;
}

interface InstalledHook {
  readonly words: Words;
  readonly isPlugin: boolean;
}

function installedHook(installation: Installation): InstalledHook {
  for (const { parts } of installation.features) {
    for (const { path, hookIn } of parts) {
      const words = withPathInErrors(path, () => hookIn?.(readText(path) ?? ""));
      if (!words) continue;
      const missing = parts.find((part) => !isInstalled(part));
      if (missing) throw new SetupError(`pith's part of ${missing.path} is missing`);
      return { words, isPlugin: path.endsWith(".js") };
    }
  }
  throw new SetupError("its hook is missing");
}

/** Gemini's reply names the file that holds the text. */
function textOf(reply: string): string {
  const path = /"file_path":(".*?")}/.exec(reply)?.[1];
  return path ? readFileSync(JSON.parse(path), "utf8") : reply;
}

/** Says what is wrong with the hook's reply, if anything is. */
function runSample(agent: AgentName, hook: InstalledHook, machine: Machine): string | undefined {
  const { words, isPlugin } = hook;
  const [program, ...args] = words;
  const scratch = mkdtempSync(join(tmpdir(), "pith-doctor-"));
  try {
    const { error, status, stdout, stderr } = spawnSync(program, args, {
      input: JSON.stringify(AGENTS[agent].sample(scratch, isPlugin)),
      cwd: scratch,
      // The sample is no run of the user's, so it goes to a store of its own.
      env: { ...machine.env, PITH_HOME: scratch, PITH_DEBUG: "1" },
      encoding: "utf8",
      timeout: HOST_TIMEOUT_MS,
    });
    if (status !== 0) {
      const cause = status === null ? (error?.message ?? "it was killed") : `exit ${status}`;
      throw new SetupError(`\`${words.join(" ")}\` failed (${cause})`);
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
    const hook = installedHook(installationOf(agent, scope, machine));
    // A project may come from anyone, and looking at it must not run a program that it chose.
    const isKnown = [["pith"], machine.launcher].some((known) =>
      isDeepStrictEqual(known, hook.words.slice(0, -2)),
    );
    if (scope === "project" && !isKnown)
      throw new SetupError("its hook runs another copy of pith, so it was not tried");
    const fault = runSample(agent, hook, machine);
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
