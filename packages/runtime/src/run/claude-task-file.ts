// Claude Code captures a command in a file: TEMPORARY/claude-UID/PROJECT/SESSION/tasks/ID.output.
import { type BigIntStats, statSync } from "node:fs";
import { basename, join } from "node:path";
import { namesIn } from "../registry/packs.js";
import { isSameFile, targetOf } from "./proc.js";

const CLAUDE_FOLDER = /^claude(?:-\d+)?$/;
const TASK_FILE = /\/claude-\d+\/[^/]+\/[^/]+\/tasks\/[^/]+\.output$/;

function pathsIn(folder: string): string[] {
  return namesIn(folder).map((name) => join(folder, name));
}

/** The folder has no user id on Windows. In Claude Code's sandbox, it is the temporary folder itself. */
function claudeFolders(): string[] {
  const { CLAUDE_CODE_TMPDIR, TMPDIR, TEMP } = process.env;
  const temporary = [CLAUDE_CODE_TMPDIR, TMPDIR, TEMP, "/tmp"].flatMap((folder) => folder || []);
  const below = temporary.flatMap((folder) => [
    folder,
    join(folder, "claude"),
    join(folder, `claude-${process.getuid?.() ?? 0}`),
  ]);
  return [...new Set(below)].filter((folder) => CLAUDE_FOLDER.test(basename(folder)));
}

function isAmongTaskFiles(file: BigIntStats): boolean {
  const sessions = claudeFolders().flatMap(pathsIn).flatMap(pathsIn);
  return sessions.some((session) =>
    pathsIn(join(session, "tasks"))
      .filter((path) => path.endsWith(".output"))
      .some((path) => isSameFile(statSync(path, { bigint: true, throwIfNoEntry: false }), file)),
  );
}

export function isClaudeTaskFile(fd: number, file: BigIntStats): boolean {
  if (!process.env.CLAUDECODE) return false;
  // Only Linux tells the path of a descriptor.
  const path = targetOf("self", fd);
  return path === undefined ? isAmongTaskFiles(file) : TASK_FILE.test(path);
}
