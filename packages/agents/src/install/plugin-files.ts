import type { PluginHost } from "@pith/compact";
import { SMALL_THRESHOLD } from "@pith/core/internal";
import * as z from "zod/mini";
import { HOST_TIMEOUT_MS } from "../deadlines.js";
import { PLUGIN_SOURCES } from "../generated/plugins.js";
import type { PluginSettings } from "../plugins/settings.js";
import { parseJsonAs } from "../schema.js";
import { type HookCommand, ownFile, type SetupPart } from "./parts.js";

export const SIGNATURE = "Written by `pith init";

export function isSigned(text: string): boolean {
  return text.includes(SIGNATURE);
}

const Installed = z.object({ hook: z.tuple([z.string()], z.string()), keepUnder: z.optional(z.number()) });

function settingsIn(text: string): z.output<typeof Installed> | undefined {
  return parseJsonAs(Installed, /^const PITH = (.*);\r?$/m.exec(text)?.[1] ?? "");
}

/** A module that an agent loads into its own process. It hands large output to `pith hook`. */
export function pluginFile(
  path: string,
  agent: PluginHost,
  hook: HookCommand,
  timeoutMs = HOST_TIMEOUT_MS,
): SetupPart {
  function fileWith(keepUnder: number | undefined): SetupPart {
    const limits = { smallBytes: SMALL_THRESHOLD, timeoutMs };
    const settings: PluginSettings = { hook: hook.words, ...limits, keepUnder: keepUnder || undefined };
    const heading = `// ${SIGNATURE} ${agent}\`, which will overwrite any change.`;
    const content = `${heading}\nconst PITH = ${JSON.stringify(settings)};\n\n${PLUGIN_SOURCES[agent]}`;
    return ownFile(path, content, isSigned);
  }
  return {
    ...fileWith(hook.keepUnder),
    // `--keep-under` keeps its value until it is given again.
    add: (text) => fileWith(hook.keepUnder ?? settingsIn(text ?? "")?.keepUnder).add(text),
    hookIn: (text) => settingsIn(text)?.hook,
    // Git may have changed the line ends of a project's copy.
    isCurrent: (text) => text.replaceAll("\r\n", "\n").includes(PLUGIN_SOURCES[agent]),
  };
}

export function shellPrefixFile(path: string): SetupPart {
  return { ...ownFile(path, PLUGIN_SOURCES.shellPrefix, isSigned), executable: true };
}
