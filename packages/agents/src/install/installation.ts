import { join, resolve } from "node:path";
import type { AgentName } from "../names.js";
import type { Feature } from "./agent.js";
import { AGENTS } from "./agents.js";
import { readText } from "./files.js";
import type { Machine } from "./machine.js";
import type { HookCommand, SetupPart, Words } from "./parts.js";
import { SetupError } from "./setup-error.js";
import { findUnquotable, posixLine, powerShellLine, shellLine } from "./shells.js";

export type Scope = "user" | "project";

/** One agent's settings, for the user or for a project. */
export interface Installation {
  /** pith may remove empty folders below this one, but never this one. */
  readonly root: string;
  readonly folder: string;
  readonly features: readonly Feature[];
}

export function foldersOf(
  name: AgentName,
  scope: Scope,
  machine: Pick<Machine, "env" | "home" | "project">,
): Pick<Installation, "root" | "folder"> {
  const { moved, userFolder, projectFolder } = AGENTS[name];
  if (scope === "project") return { root: machine.project, folder: join(machine.project, projectFolder) };
  const elsewhere = machine.env[moved.by];
  if (elsewhere) return { root: resolve(elsewhere), folder: resolve(elsewhere, moved.to) };
  return { root: machine.home, folder: join(machine.home, userFolder) };
}

/** How an agent starts pith's hook. */
export function hookCommand(name: AgentName, scope: Scope, machine: Machine): HookCommand {
  // A project's settings are shared with other machines, so they say `pith`. The user's have full paths, to
  // work with any PATH.
  const launcher: Words = scope === "project" && machine.isOnPath ? ["pith"] : machine.launcher;
  const inSettings = [...launcher, "hook", name, ...(scope === "project" ? ["--project"] : [])];
  return {
    // A plugin uses no shell, and on Windows only a shell can start `pith` by that name.
    words: [...(machine.isWindows ? machine.launcher : launcher), "hook", name],
    line: shellLine(inSettings, machine),
    posixLine: posixLine(inSettings),
    powerShellLine: powerShellLine(inSettings),
    unquotable: findUnquotable(inSettings, machine),
  };
}

export function installationOf(
  name: AgentName,
  scope: Scope,
  machine: Machine,
  keepUnder?: number,
): Installation {
  const hook = { ...hookCommand(name, scope, machine), keepUnder };
  const folders = foldersOf(name, scope, machine);
  return { ...folders, features: AGENTS[name].features(folders.folder, hook) };
}

/** Runs `work`, and puts the file's path into any error about the file. */
export function withPathInErrors<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof SetupError || (error instanceof Error && "syscall" in error))) throw error;
    throw new SetupError(`${path}: ${error.message}`);
  }
}

export function isInstalled(part: SetupPart): boolean {
  return withPathInErrors(part.path, () => {
    const text = readText(part.path);
    return text !== undefined && part.isIn(text);
  });
}
