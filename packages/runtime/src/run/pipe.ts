// What Node calls a "pipe" is a socket, on which `echo x > /dev/stderr` fails. So a command gets a real pipe.
// Both its streams share that pipe, which keeps their order.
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

/** Makes a FIFO in the first folder that allows it. Its name is removed again before this returns. */
function openFifo({ env, store }: Setup): Pipe | undefined {
  // Prefer the system's `mkfifo`, whatever PATH the command has.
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

/** The Windows equivalent of a FIFO. Once this returns, no other writer can connect. */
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
