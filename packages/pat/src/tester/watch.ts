import { existsSync, type FSWatcher, watch } from "node:fs";
import { join } from "node:path";
import { sampleNames } from "./sample.js";

/** An editor saves a file in several steps. */
const SETTLE_MS = 80;

function foldersIn(folder: string): string[] {
  const samples = sampleNames(folder).map((name) => join(folder, "samples", name));
  return [folder, join(folder, "patterns"), join(folder, "samples"), ...samples].filter(existsSync);
}

/** Calls `run` now, and again whenever a pattern or a sample in one of the folders changes. */
export function watchFolders(folders: readonly string[], run: () => void): void {
  let watchers: FSWatcher[] = [];
  let timer: NodeJS.Timeout | undefined;
  const onChange = (): void => {
    clearTimeout(timer);
    timer = setTimeout(start, SETTLE_MS);
  };
  // Each folder has its own watcher: a recursive one would also walk a pack's node_modules.
  const watchFolder = (path: string): FSWatcher =>
    watch(path, (_event, name) => {
      if (!folders.includes(path) || name === "patterns" || name === "samples") onChange();
    }).on("error", onChange);
  const start = (): void => {
    for (const watcher of watchers) watcher.close();
    watchers = folders.flatMap(foldersIn).map(watchFolder);
    run();
  };
  start();
}
