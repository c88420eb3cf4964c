// Finds the installed packs, so that a pattern can be tested alongside them.
import type { Origin, Pack, Pattern, Registry } from "@pith/core";
import { API_VERSION } from "@pith/core/internal";
import type { Place } from "@pith/pat/place";
import type { TestOptions } from "@pith/pat/tester";
import { enclosingPack, type Pith, placesFor, readManifest } from "@pith/runtime/internal";

/** A bundled pattern parses its rules when they are first asked for, and so cannot simply be copied. */
function asPlainData(pattern: Pattern): Pattern {
  const { rules, checks, summaries } = pattern;
  return { ...pattern, rules, ...(checks && { checks }), ...(summaries && { summaries }) };
}

/** The packs of one origin that are in use, in their order. */
export function packsIn(registry: Registry, wanted: Origin): Pack[] {
  const entries = registry.patterns.filter(({ origin }) => origin === wanted);
  return [...new Set(entries.map(({ pack }) => pack))].map((name) => ({
    apiVersion: API_VERSION,
    name,
    patterns: entries.filter(({ pack }) => pack === name).map(({ pattern }) => asPlainData(pattern)),
  }));
}

export function placeAt(pith: Pith, folder: string): Place {
  if (enclosingPack(folder) === folder) return { kind: "pack", folder };
  return { kind: placesFor(pith, { user: true }).forNew.folder === folder ? "user" : "project", folder };
}

/** Leaves out the pack under test, since an older version of it may be installed. */
export async function asInUse(pith: Pith, { kind, folder }: Place): Promise<TestOptions> {
  const { registry } = await pith.loadRegistry();
  const ownName = kind === "pack" ? readManifest(folder).name : undefined;
  return { origin: kind, alongside: packsIn(registry, "pack").filter(({ name }) => name !== ownName) };
}
