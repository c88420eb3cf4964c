import { posix } from "node:path";
import type { FileEvent } from "./file-events.js";

interface FileUser {
  readonly directory: string | undefined;
  readonly files: readonly FileEvent[];
}

export const ABSOLUTE_PATH = /^(?:[/~]|[A-Z]:\/)/;

function withSlashes(path: string): string {
  return path.replaceAll("\\", "/").replace(/^[a-z]:/, (drive) => drive.toUpperCase());
}

function resolve(directory: string | undefined, written: string): string {
  const path = withSlashes(written);
  return directory && !ABSOLUTE_PATH.test(path) ? posix.join(directory, path) : posix.normalize(path);
}

/**
 * Gives each file one path. An agent often names a file both by a relative and by an absolute path, and on
 * Windows with either kind of slash.
 */
export function withOnePathPerFile<User extends FileUser>(given: readonly User[]): User[] {
  const users = given.map((user) => {
    const directory = user.directory && withSlashes(user.directory);
    const files = user.files.map((event) => ({ ...event, path: resolve(directory, event.path) }));
    return { ...user, directory, files };
  });
  const paths = new Set(users.flatMap(({ files }) => files.map(({ path }) => path)));
  const directories = new Set(users.map(({ directory }) => directory));
  const fullPaths = new Map<string, string[]>();
  for (const path of [...paths].filter((known) => ABSOLUTE_PATH.test(known))) {
    for (let slash = path.indexOf("/", 1); slash > 0; slash = path.indexOf("/", slash + 1)) {
      const ending = path.slice(slash + 1);
      // A bare name such as README.md could be in any folder.
      const isUnambiguous = ending.includes("/") || directories.has(path.slice(0, slash));
      if (isUnambiguous && paths.has(ending)) fullPaths.set(ending, [...(fullPaths.get(ending) ?? []), path]);
    }
  }
  for (const event of users.flatMap(({ files }) => files)) {
    const [only, another] = fullPaths.get(event.path) ?? [];
    if (only && !another) event.path = only;
  }
  return users;
}
