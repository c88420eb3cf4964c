// Node's own "pipe" is a socket, on which `echo x > /dev/stderr` fails. A command gets a real pipe, and
// the same one for both streams, which keeps their order.
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, constants, openSync, unlinkSync } from "node:fs";
import { createServer, type Socket } from "node:net";
import { join } from "node:path";
import { newRunId } from "@pith/store";
import type { Setup } from "../setup.js";

export interface Pipe {
  /** A descriptor, or on Windows a stream. */
  readonly readEnd: number | Socket;
  readonly writeEnd: number;
}

function newName(): string {
  return `pith-${process.pid}-${newRunId()}`;
}

/** Uses the first folder that takes a FIFO. Its name is gone again before this returns. */
function openFifo({ env, store }: Setup): Pipe | undefined {
  // It is the system's own, whatever PATH the command is given.
  const options = { stdio: "ignore", env: { PATH: `/usr/bin:/bin:${env.PATH ?? ""}` } } as const;
  for (const folder of [env.TMPDIR || "/tmp", "/tmp", "/dev/shm", store.folders.state]) {
    const path = join(folder, newName());
    if (spawnSync("mkfifo", ["-m", "600", "--", path], options).status !== 0) continue;
    const readEnd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    const writeEnd = openSync(path, constants.O_WRONLY);
    unlinkSync(path);
    return { readEnd, writeEnd };
  }
  return undefined;
}

/** Windows' kind of FIFO. It takes no other writer once this has returned. */
async function openNamedPipe(): Promise<Pipe | undefined> {
  const path = `\\\\.\\pipe\\${newName()}`;
  const server = createServer();
  try {
    await once(server.listen(path), "listening");
    const writeEnd = openSync(path, constants.O_WRONLY);
    const [readEnd] = await once(server, "connection");
    return { readEnd, writeEnd };
  } catch {
    // A sandbox may forbid it.
    return undefined;
  } finally {
    server.close();
  }
}

export async function openPipe(setup: Setup): Promise<Pipe | undefined> {
  return process.platform === "win32" ? openNamedPipe() : openFifo(setup);
}

export function closePipe({ readEnd, writeEnd }: Pipe): void {
  closeSync(writeEnd);
  if (typeof readEnd === "number") closeSync(readEnd);
  else readEnd.destroy();
}
