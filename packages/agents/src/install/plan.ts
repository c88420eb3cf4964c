import type { AgentName } from "../names.js";
import type { Feature, Option } from "./agent.js";
import { AGENTS } from "./agents.js";
import { applyChange, type Change, checkWritable, readText } from "./files.js";
import {
  type Installation,
  installationOf,
  isInstalled,
  type Scope,
  withPathInErrors,
} from "./installation.js";
import type { Machine } from "./machine.js";
import { SetupError } from "./setup-error.js";

export interface Request {
  readonly agent: AgentName;
  readonly scope: Scope;
  readonly action: "install" | "remove";
  readonly options: readonly Option[];
  /** In tokens. 0 turns early thinning off, and without it the earlier choice stays. */
  readonly keepUnder?: number | undefined;
}

export interface Plan {
  readonly title: string;
  readonly changes: readonly Change[];
  /** What the agent will and will not get, and what is left for the user to do. */
  readonly gets: readonly string[];
  readonly lacks: readonly string[];
  readonly next: readonly string[];
  apply(): void;
}

/**
 * An option that the user chose stays until pith is removed. Only the choice of mod or hook is made again each time.
 */
function effectiveOptions(request: Request, installation: Installation): Set<Option> {
  const options = new Set(request.options);
  if (request.keepUnder) options.add("keep-under");
  for (const option of options) {
    if (!installation.features.some((feature) => feature.with === option)) {
      throw new SetupError(`--${option} does not apply to ${AGENTS[request.agent].title}`);
    }
  }
  for (const option of ["shell-prefix", "keep-under"] as const) {
    if (options.has(option) && options.has("no-mod"))
      throw new SetupError(`--${option} needs the mod, and Claude Code 2.1.358 or later`);
  }
  if (options.has("shell-prefix") && request.scope === "project") {
    throw new SetupError(
      "--shell-prefix names a path on this machine, so it cannot go in a project's settings",
    );
  }
  for (const { with: option, parts } of installation.features) {
    const isKept = option !== undefined && option !== "no-mod" && !options.has("no-mod");
    if (isKept && parts.some(isInstalled)) options.add(option);
  }
  return options;
}

function wantedFeatures(request: Request, installation: Installation): Feature[] {
  if (request.action === "remove") return [];
  const options = effectiveOptions(request, installation);
  return installation.features.filter((feature) => {
    if (feature.with) return options.has(feature.with);
    return !feature.without || !options.has(feature.without);
  });
}

function changesFor(installation: Installation, wanted: readonly Feature[]): Change[] {
  const additions = wanted.flatMap(({ parts }) => parts);
  // Remove in reverse order, so that each part finds the text as it left it.
  const removals = installation.features
    .flatMap((feature) => (wanted.includes(feature) ? [] : feature.parts))
    .reverse();
  const changes = new Map<string, Change>();

  for (const part of [...removals, ...additions]) {
    const { path, executable = false } = part;
    withPathInErrors(path, () => {
      const before = readText(path);
      let after = changes.has(path) ? changes.get(path)?.after : before;
      if (additions.includes(part)) after = part.add(after);
      else if (after !== undefined) after = part.remove(after);
      changes.set(path, { path, before, after, executable });
    });
  }
  return [...changes.values()].filter(({ before, after }) => before !== after);
}

/** Works out every change before making any, so that a `SetupError` leaves all files as they were. */
export function planSetup(request: Request, machine: Machine): Plan {
  if (request.scope === "project" && machine.project === machine.home) {
    throw new SetupError(
      "the home folder's settings are the user's: leave out --project, or go to a project",
    );
  }
  const installation = installationOf(request.agent, request.scope, machine, request.keepUnder);
  const wanted = wantedFeatures(request, installation);
  const changes = changesFor(installation, wanted);
  for (const { path } of changes) withPathInErrors(path, () => checkWritable(path));
  return {
    title: AGENTS[request.agent].title,
    changes,
    gets: wanted.flatMap(({ gets = [] }) => gets),
    lacks: wanted.flatMap(({ lacks = [] }) => lacks),
    next: wanted.flatMap(({ next }) => next ?? []),
    apply() {
      for (const change of changes)
        withPathInErrors(change.path, () => applyChange(change, installation.root));
    },
  };
}
