import { existsSync } from "node:fs";
import spawn from "cross-spawn";
import { AGENT_NAMES, type AgentName } from "../names.js";
import { AGENTS } from "./agents.js";
import { installationOf, isInstalled, type Scope } from "./installation.js";
import type { Machine } from "./machine.js";
import { SetupError } from "./setup-error.js";
import { findProgram } from "./shells.js";

/** The oldest Claude Code in which the mod was seen to work. */
const FIRST_WITH_MODS = "2.1.358";

export interface AgentStatus {
  readonly name: AgentName;
  readonly title: string;
  /** Its program is on PATH, or it has a settings folder. */
  readonly found: boolean;
  readonly setUpFor: readonly Scope[];
}

/** A project that is the home folder has no settings of its own. */
export function scopesOf(machine: Machine): Scope[] {
  return machine.project === machine.home ? ["user"] : ["user", "project"];
}

/** A settings file that cannot be read counts as not set up. */
export function isSetUp(name: AgentName, scope: Scope, machine: Machine): boolean {
  return installationOf(name, scope, machine)
    .features.flatMap(({ parts }) => parts)
    .some((part) => {
      try {
        return isInstalled(part);
      } catch (error) {
        if (error instanceof SetupError) return false;
        throw error;
      }
    });
}

export function surveyAgents(machine: Machine): AgentStatus[] {
  return AGENT_NAMES.map((name) => ({
    name,
    title: AGENTS[name].title,
    found:
      findProgram(name, machine.env) !== undefined ||
      existsSync(installationOf(name, "user", machine).folder),
    setUpFor: scopesOf(machine).filter((scope) => isSetUp(name, scope, machine)),
  }));
}

/**
 * Whether the Claude Code on PATH is too old for the mod. If its version cannot be read, it is assumed to be
 * new enough.
 */
export function claudeLacksMods({ env }: Machine): boolean {
  const program = findProgram("claude", env);
  if (!program) return false;
  const { stdout } = spawn.sync(program, ["--version"], { env, encoding: "utf8", timeout: 10_000 });
  const version = /^\d+\.\d+\.\d+/.exec(stdout ?? "")?.[0];
  return version !== undefined && version.localeCompare(FIRST_WITH_MODS, "en", { numeric: true }) < 0;
}
