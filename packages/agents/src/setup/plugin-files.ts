import { SMALL_THRESHOLD } from "@pith/core";
import * as v from "valibot";
import { HOST_TIMEOUT_MS } from "../deadlines.js";
import { PLUGIN_SOURCES } from "../generated/plugins.js";
import type { PluginSettings } from "../plugins/settings.js";
import { ownFile, type Part, type Words } from "./parts.js";

export const SIGNATURE = "Written by `pith init";

export function isSigned(text: string): boolean {
  return text.includes(SIGNATURE);
}

const Installed = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ hook: v.tupleWithRest([v.string()], v.string()) }),
);

/** A module that an agent loads into its own process. It hands large output to `pith hook`. */
export function pluginFile(path: string, agent: "claude" | "opencode" | "pi", hook: Words): Part {
  const settings: PluginSettings = { hook, smallBytes: SMALL_THRESHOLD, timeoutMs: HOST_TIMEOUT_MS };
  const heading = `// ${SIGNATURE} ${agent}\`, which will overwrite any change.`;
  const content = `${heading}\nconst PITH = ${JSON.stringify(settings)};\n\n${PLUGIN_SOURCES[agent]}`;
  return {
    ...ownFile(path, content, isSigned),
    hookIn(text) {
      const { success, output } = v.safeParse(Installed, /^const PITH = (.*);\r?$/m.exec(text)?.[1]);
      return success ? output.hook : undefined;
    },
  };
}

export function shellPrefixFile(path: string): Part {
  return { ...ownFile(path, PLUGIN_SOURCES.shellPrefix, isSigned), executable: true };
}
