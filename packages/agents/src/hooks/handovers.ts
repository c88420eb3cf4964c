// The folders outside the store through which pith and a host hand output to each other.
import { existsSync, lstatSync, readdirSync, rmSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";

const KEEP_MS = 10 * 60 * 1000;

/** pith's folder inside one of Gemini's temporary folders. */
export const GEMINI_HANDOVER = "pith";

export function geminiHome(): string {
  return process.env.GEMINI_CLI_HOME || homedir();
}

function isOwnFolder(path: string): boolean {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  return stats?.isDirectory() === true && stats.uid === (process.getuid?.() ?? stats.uid);
}

/** Where `hosts/claude/shell-prefix.sh` leaves its copies. Claude Code's sandbox has a TMPDIR of its own. */
export function prefixFolders(): string[] {
  const uid = process.getuid?.();
  const sandboxed = join(process.env.CLAUDE_CODE_TMPDIR || tmpdir(), `claude-${uid}`);
  return [tmpdir(), sandboxed].map((parent) => join(parent, `pith-output-${uid}`)).filter(isOwnFolder);
}

function geminiFolders(): string[] {
  const root = join(geminiHome(), ".gemini", "tmp");
  const projects = existsSync(root) ? readdirSync(root, { withFileTypes: true }) : [];
  const folders = projects.filter((project) => project.isDirectory());
  return folders.map(({ name }) => join(root, name, GEMINI_HANDOVER)).filter(isOwnFolder);
}

function deleteFiles(folder: string, writtenBefore: number): void {
  for (const name of readdirSync(folder)) {
    const path = join(folder, name);
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (stats?.isFile() && stats.mtimeMs < writtenBefore) rmSync(path, { force: true });
  }
}

/** Deletes the files that are old enough to have been read. */
export function sweepHandovers(folders: readonly string[] = [...prefixFolders(), ...geminiFolders()]): void {
  for (const folder of folders) deleteFiles(folder, Date.now() - KEEP_MS);
}

/** Deletes every file, since a file does not say which run it belongs to. Each is needed only for a moment. */
export function deleteHandovers(): void {
  for (const folder of [...prefixFolders(), ...geminiFolders()])
    deleteFiles(folder, Number.POSITIVE_INFINITY);
}
