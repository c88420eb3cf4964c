import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import type { Environment } from "@pith/store";

const POSIX_SHELLS = ["bash", "zsh", "ksh", "dash", "sh"];

interface ShellInvocation {
  readonly words: readonly string[];
  /** `cmd` reads its own command line, so the words must not be quoted for it. */
  readonly isVerbatim: boolean;
}

function nameOf(shell: string): string {
  return basename(shell, ".exe");
}

function isPosixShell(path: string): boolean {
  return POSIX_SHELLS.includes(nameOf(path)) && existsSync(path);
}

function inPosixShell(shell: string, line: string): ShellInvocation {
  // With a socket as stdin, which is what many agents give it, bash would read .bashrc.
  const options = nameOf(shell) === "bash" ? ["--norc"] : [];
  return { words: [shell, ...options, "-c", line], isVerbatim: false };
}

/** Runs a line in the user's shell if that speaks POSIX syntax, as Git Bash does. Otherwise in bash, or on Windows in `cmd`. */
export function shellInvocation(line: string, { SHELL = "" }: Environment): ShellInvocation {
  if (process.platform !== "win32") {
    return inPosixShell([SHELL, "/bin/bash"].find(isPosixShell) ?? "/bin/sh", line);
  }
  if (SHELL.endsWith(".exe") && isPosixShell(SHELL)) return inPosixShell(SHELL, line);
  // `cmd` would run the first line, and drop the others without a word.
  if (line.trim().includes("\n")) throw new Error("cmd takes one line: join the commands with &&");
  return { words: [systemProgram("cmd.exe"), "/d", "/s", "/c", `"${line.trim()}"`], isVerbatim: true };
}

/** By its full path, since Windows looks for a bare name in the current folder first. */
export function systemProgram(name: string): string {
  return join(process.env.SystemRoot ?? "C:\\Windows", "System32", name);
}
