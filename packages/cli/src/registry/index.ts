import { readFileSync } from "node:fs";
import { Registry } from "@pith/core";
import type { Context } from "../context.js";
import { messageOf } from "../print.js";
import { type FoundPack, findPacks } from "./packs.js";
import { projectTrust, trustNotice } from "./trust.js";

export interface LoadedRegistry {
  readonly registry: Registry;
  /** Every pack that was found, in use or not. */
  readonly packs: readonly (FoundPack & { readonly enabled: boolean })[];
  /** One line for each thing that was skipped. */
  readonly notices: readonly string[];
}

/** Never throws: what is broken is named in `notices` and skipped. */
export function loadRegistry({ config, store }: Context): LoadedRegistry {
  const registry = new Registry();
  const notices: string[] = [];
  const packs = findPacks().map((pack) => ({ ...pack, enabled: !config.packs.disabled.includes(pack.name) }));
  for (const { name, file } of packs.filter(({ enabled }) => enabled)) {
    try {
      registry.register(JSON.parse(readFileSync(file, "utf8")), "pack");
    } catch (error) {
      notices.push(`pack ${name} is skipped: ${messageOf(error)}`);
    }
  }
  const untrusted = trustNotice(projectTrust(store));
  if (untrusted) notices.push(untrusted);
  for (const { kind, message } of registry.issues) if (kind !== "overridden") notices.push(message);
  return { registry, packs, notices };
}
