import { win32 } from "node:path";
import { parsePlainCommand } from "@pith/core/internal";
import * as z from "zod/mini";
import { matches } from "../schema.js";
import { insert, type Path, remove, valueAt } from "./json-text.js";
import { SetupError } from "./setup-error.js";

export type Words = readonly [string, ...string[]];

/** One thing that pith keeps in one file. A text of `undefined` is a file that does not exist. */
export interface SetupPart {
  readonly path: string;
  readonly executable?: boolean;
  isIn(text: string): boolean;
  add(text: string | undefined): string;
  remove(text: string): string | undefined;
  /** The words of the hook for command results, as they are installed in this text. */
  hookIn?(text: string): Words | undefined;
  /** For a part that changes from release to release: whether it is this release's. */
  isCurrent?(text: string): boolean;
  /** The line that the agent gives to a shell to run that hook. A plugin has none. */
  lineIn?(text: string, isWindows: boolean): unknown;
}

export interface HookCommand {
  readonly words: Words;
  /** The line for a settings file. A project's has `--project`, so that it can give way to the user's own hook. */
  readonly line: string;
  /** For an agent that takes a line for each shell. */
  readonly posixLine: string;
  readonly powerShellLine: string;
  /** A path in `line` that a shell would alter, if there is one. */
  readonly unquotable: string | undefined;
  /** For a plugin: the size of the context at which to thin it early, or 0 for never. */
  readonly keepUnder?: number | undefined;
}

/** The words of a shell line that runs `pith hook AGENT` and nothing else, however pith was installed. */
export function hookWords(line: unknown): Words | undefined {
  const command = typeof line === "string" ? /^(.* hook \w+)( --project)?$/.exec(line)?.[1] : undefined;
  if (command === undefined) return undefined;
  const [words = [], ...others] = parsePlainCommand(command)?.flat() ?? [];
  const [program, ...args] = words;
  const launcher = args.length === 3 ? args[0] : program;
  const isOurs =
    others.length === 0 && args.length <= 3 && /^pith(\.[cm]?js)?$/.test(win32.basename(launcher ?? ""));
  return isOurs && program ? [program, ...args] : undefined;
}

/** A file that is pith's alone. `isOurs` tells it from someone else's file of the same name. */
export function ownFile(path: string, content: string, isOurs: (text: string) => boolean): SetupPart {
  return {
    path,
    isIn: isOurs,
    add(text) {
      if (text !== undefined && !isOurs(text)) throw new SetupError("it exists, and pith did not write it");
      return content;
    },
    remove: (text) => (isOurs(text) ? undefined : text),
  };
}

export interface SettingsHook {
  readonly event: string;
  readonly matcher: string;
  readonly hook: HookCommand;
  /** In the agent's own unit. */
  readonly timeout: number;
}

const Group = z.object({ matcher: z.optional(z.unknown()), hooks: z.array(z.unknown()) });
const Handler = z.object({ command: z.string() });

/** An entry under `hooks`, in the layout that Claude Code, Codex and Gemini CLI share. */
export function settingsHook(path: string, { event, matcher, hook, timeout }: SettingsHook): SetupPart {
  const entry = { matcher, hooks: [{ type: "command", command: hook.line, timeout }] };

  /** Finds pith's handler. The path is that of its whole group, unless the group has other handlers too. */
  function find(text: string): { at: Path; line: string; matcher: unknown } | undefined {
    const groups = valueAt(text, ["hooks", event]);
    for (const [index, group] of Array.isArray(groups) ? groups.entries() : []) {
      if (!matches(Group, group)) continue;
      for (const [position, handler] of group.hooks.entries()) {
        if (!matches(Handler, handler) || !hookWords(handler.command)) continue;
        const within = group.hooks.length === 1 ? [] : ["hooks", position];
        return { at: ["hooks", event, index, ...within], line: handler.command, matcher: group.matcher };
      }
    }
    return undefined;
  }

  function removeAll(text: string | undefined): string | undefined {
    const found = text === undefined ? undefined : find(text);
    return text !== undefined && found ? removeAll(remove(text, found.at)) : text;
  }

  return {
    path,
    isIn: (text) => find(text) !== undefined,
    add(text) {
      if (hook.unquotable)
        throw new SetupError(
          `a shell would not read ${hook.unquotable} as it is: install it in a plainer folder`,
        );
      const found = text === undefined ? undefined : find(text);
      const isCurrent = found?.matcher === matcher && found.line === hook.line;
      if (text !== undefined && isCurrent) return text;
      return insert(removeAll(text), ["hooks", event, -1], entry);
    },
    remove: removeAll,
    hookIn: (text) => hookWords(find(text)?.line),
    lineIn: (text) => find(text)?.line,
  };
}

/** One value in a JSON settings file. Someone else's value there is refused, never replaced. */
export function setting(path: string, at: Path, value: string): SetupPart {
  const isIn = (text: string): boolean => valueAt(text, at) === value;
  return {
    path,
    isIn,
    add: (text) => (text !== undefined && isIn(text) ? text : insert(text, at, value)),
    remove: (text) => (isIn(text) ? remove(text, at) : text),
  };
}
