import { SMALL_THRESHOLD } from "@pith/core";
import * as z from "zod/mini";
import { HOST_TIMEOUT_MS } from "../deadlines.js";
import { PLUGIN_SOURCES } from "../generated/plugins.js";
import type { PluginSettings } from "../plugins/settings.js";
import { parseJsonAs } from "../schema.js";
import { ownFile, type SetupPart, type Words } from "./parts.js";

export const SIGNATURE = "Written by `pith init";

export function isSigned(text: string): boolean {
  return text.includes(SIGNATURE);
}

const Installed = z.object({ hook: z.tuple([z.string()], z.string()) });

/** A module that an agent loads into its own process. It hands large output to `pith hook`. */
export function pluginFile(path: string, agent: "claude" | "opencode" | "pi", hook: Words): SetupPart {
  const settings: PluginSettings = { hook, smallBytes: SMALL_THRESHOLD, timeoutMs: HOST_TIMEOUT_MS };
  const heading = `// ${SIGNATURE} ${agent}\`, which will overwrite any change.`;
  const content = `${heading}\nconst PITH = ${JSON.stringify(settings)};\n\n${PLUGIN_SOURCES[agent]}`;
  return {
    ...ownFile(path, content, isSigned),
    hookIn(text) {
      const json = /^const PITH = (.*);\r?$/m.exec(text)?.[1] ?? "";
      return parseJsonAs(Installed, json)?.hook;
    },
  };
}

export function shellPrefixFile(path: string): SetupPart {
  return { ...ownFile(path, PLUGIN_SOURCES.shellPrefix, isSigned), executable: true };
}
