// Agents run a settings hook through a shell. This writes the line for it, and runs a line as they would.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { quoteWord } from "@pith/core/internal";
import which from "which";
import type { Machine } from "./machine.js";

export type Shell = "sh" | "bash" | "git-bash" | "powershell" | "cmd";

/** A program to start, with no shell around it. */
export interface Invocation {
  readonly program: string;
  readonly args: readonly string[];
  /** `cmd` reads its own command line, so the arguments must not be quoted for it. */
  readonly isVerbatim?: boolean;
}

/** What `cmd`, PowerShell or Git Bash would change between double quotes. */
const EXPANDED_ON_WINDOWS = /[$`%"“”„]|^\\\\/;

export function findProgram(name: string, env: Machine["env"]): string | undefined {
  return (env.PATH && which.sync(name, { path: env.PATH, nothrow: true })) || undefined;
}

/**
 * A line that `cmd`, PowerShell and Git Bash all read alike, since an agent on Windows may use any of them. PowerShell
 * takes a line that starts with a quote for a string, so the drive goes before it: `C:"\Program Files\…"`.
 */
function windowsLine(words: readonly string[]): string {
  const quoted = words.map((word) => (/^[\w-]+$/.test(word) ? word : `"${word}"`));
  return quoted.join(" ").replace(/^"([a-z]:)/i, '$1"');
}

export function posixLine(words: readonly string[]): string {
  return words.map(quoteWord).join(" ");
}

export function shellLine(words: readonly string[], { isWindows }: Machine): string {
  return isWindows ? windowsLine(words) : posixLine(words);
}

/** Finds a word that a shell would alter, however `shellLine` quotes it. */
export function findUnquotable(words: readonly string[], { isWindows }: Machine): string | undefined {
  return isWindows ? words.find((word) => EXPANDED_ON_WINDOWS.test(word)) : undefined;
}

/** PowerShell takes a curly quote for a straight one, and either is escaped by doubling it. */
export function powerShellLine(words: readonly string[]): string {
  return `& ${words.map((word) => `'${word.replace(/['‘’‚‛]/g, "$&$&")}'`).join(" ")}`;
}

/** The `bash` on Windows' PATH is often that of WSL, so Git's is looked for beside `git`. */
function findGitBash(env: Machine["env"]): string | undefined {
  const git = findProgram("git", env);
  const paths = [env.CLAUDE_CODE_GIT_BASH_PATH, git && join(git, "../../bin/bash.exe")];
  return paths.find((path) => path && existsSync(path));
}

/** How to run a line in this shell. Undefined if the machine does not have it. */
export function inShell(shell: Shell, line: string, { env }: Machine): Invocation | undefined {
  const start = (program: string | undefined, ...options: string[]): Invocation | undefined =>
    program ? { program, args: [...options, line] } : undefined;
  switch (shell) {
    case "sh":
      return start("/bin/sh", "-c");
    case "bash":
      return start(findProgram("bash", { PATH: `${env.PATH}:/bin` }), "-c");
    case "git-bash":
      return start(findGitBash(env), "-c");
    case "powershell": {
      const program = findProgram("pwsh", env) ?? findProgram("powershell", env);
      return start(program, "-NoProfile", "-NonInteractive", "-Command");
    }
    case "cmd":
      return { program: env.ComSpec ?? "cmd.exe", args: ["/c", `"${line}"`], isVerbatim: true };
  }
}
