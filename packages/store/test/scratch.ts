import { mkdirSync, mkdtempSync, realpathSync, rmSync, utimesSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beginRun, getRun, type NewRun, newRunId, openStore, type Retention, type Store } from "@pith/store";
import { onTestFinished } from "vitest";

export const DAY = 86_400_000;

/** Everything that this store can write or delete is inside one new folder, which is also its project. */
export function scratchStore(retention: Partial<Retention> = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "pith-store-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  return openStore({ cwd: root, env: { PITH_HOME: root, TMPDIR: root }, retention });
}

/** The same scratch store, as seen from a project of this name. */
export function otherProject(store: Store, name = "other") {
  const { root } = store.project;
  mkdirSync(join(root, name, ".git"), { recursive: true });
  const env = { PITH_HOME: root, TMPDIR: root };
  return openStore({ cwd: join(root, name), env, retention: store.retention });
}

export function storeRun(store: Store, chunks: readonly (string | Uint8Array)[], command = "make") {
  const id = newRunId();
  const writer = beginRun(store, { id, command, cwd: store.project.root });
  for (const chunk of chunks) writer.write(Buffer.from(chunk));
  writer.complete({ exitCode: 1 });
  writer.close();
  return id;
}

/** A run in progress. Its file is closed when the test ends. */
export function startRun(store: Store, id: string, output = "", fields: Partial<NewRun> = {}) {
  const writer = beginRun(store, { id, command: "make", cwd: "/app", ...fields }, Buffer.from(output));
  onTestFinished(() => writer.close());
  return writer;
}

/** A complete run. Returns the path of its file. */
export function finishRun(store: Store, id: string, output = "", fields: Partial<NewRun> = {}) {
  startRun(store, id, output, fields).complete({ exitCode: 1 });
  return getRun(store, id).path;
}

/** Makes a file look as if it was last written this many days ago. */
export function backdate(path: string, days: number) {
  const time = new Date(Date.now() - days * DAY);
  utimesSync(path, time, time);
}

export function idsOf(entries: readonly { id: string }[]) {
  return entries.map(({ id }) => id);
}
