import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beginRun, newRunId, openStore, type Retention, type Store } from "@pith/store";
import { onTestFinished } from "vitest";

export function scratchStore(retention: Partial<Retention> = {}) {
  const root = mkdtempSync(join(tmpdir(), "pith-store-"));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  return openStore({ cwd: root, env: { PITH_HOME: root, TMPDIR: root }, retention });
}

export function storeRun(store: Store, chunks: readonly (string | Uint8Array)[], command = "make") {
  const id = newRunId();
  const writer = beginRun(store, { id, command, cwd: store.project.root });
  for (const chunk of chunks) writer.write(Buffer.from(chunk));
  writer.complete({ exitCode: 1 });
  writer.close();
  return id;
}
