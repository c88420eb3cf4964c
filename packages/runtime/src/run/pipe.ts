// Node's own "pipe" is a socket, on which `echo x > /dev/stderr` fails. A command gets a real pipe, and
// the same one for both streams, which keeps their order.
import { spawnSync } from "node:child_process";
import { constants, openSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { newRunId } from "@pith/store";
import type { Setup } from "../setup.js";

export interface Pipe {
  readonly readEnd: number;
  readonly writeEnd: number;
}

/** Uses the first folder that takes a FIFO. Its name is gone again before this returns. */
export function openPipe({ env, store }: Setup): Pipe | undefined {
  // The `mkfifo` of Git for Windows makes nothing that Node can open.
  if (process.platform === "win32") return undefined;
  // It is the system's own, whatever PATH the command is given.
  const options = { stdio: "ignore", env: { PATH: `/usr/bin:/bin:${env.PATH ?? ""}` } } as const;
  for (const folder of [env.TMPDIR || "/tmp", "/tmp", "/dev/shm", store.folders.state]) {
    const path = join(folder, `pith-${process.pid}-${newRunId()}`);
    if (spawnSync("mkfifo", ["-m", "600", "--", path], options).status !== 0) continue;
    const readEnd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    const writeEnd = openSync(path, constants.O_WRONLY);
    unlinkSync(path);
    return { readEnd, writeEnd };
  }
  return undefined;
}
