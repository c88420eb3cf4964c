// Earlier releases kept a search index in each project's folder. It is unused, but holds text from runs, so it must be
// deleted along with them.
import { rmSync } from "node:fs";
import { basename } from "node:path";
import { pathsIn, projectFolder, type Store } from "./store.js";

const FILES = ["index-1.db", "index-1.db-journal"];

export function deleteOldIndex(store: Store, key: string): void {
  for (const path of pathsIn(store, projectFolder(key))) {
    if (FILES.includes(basename(path))) rmSync(path, { force: true });
  }
}
