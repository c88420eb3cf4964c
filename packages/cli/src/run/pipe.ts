// Node's own "pipe" is a socket, on which `echo x > /dev/stderr` fails. A command gets a real pipe, and
// the same one for both streams, which keeps their order.
import { spawn, spawnSync } from "node:child_process";
import { closeSync, constants, openSync, readSync, unlinkSync } from "node:fs";
import { Socket, type SocketConstructorOpts } from "node:net";
import { join } from "node:path";
import { newRunId } from "@pith/store";
import type { Context } from "../context.js";

const CHUNK_SIZE = 2 ** 16;
/** A pipe holds no more than this, so the command's own output is in it. */
const LARGEST_PIPE = 2 ** 20;
/** How long helpers such as `>(tee log)` get to finish after the command. */
const GRACE_MS = 100;

/** For the system's own tools, whatever PATH the command is given. */
function systemEnvironment(): NodeJS.ProcessEnv {
  return { PATH: `/usr/bin:/bin:${process.env.PATH ?? ""}` };
}

export interface Pipe {
  readonly readEnd: number;
  readonly writeEnd: number;
}

/** Uses the first folder that takes a FIFO. Its name is gone again before this returns. */
export function openPipe({ env, store }: Context): Pipe | undefined {
  for (const folder of [env.TMPDIR || "/tmp", "/tmp", "/dev/shm", store.folders.state]) {
    const path = join(folder, `pith-${process.pid}-${newRunId()}`);
    const options = { stdio: "ignore", env: systemEnvironment() } as const;
    if (spawnSync("mkfifo", ["-m", "600", "--", path], options).status !== 0) continue;
    const readEnd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    const writeEnd = openSync(path, constants.O_WRONLY);
    unlinkSync(path);
    return { readEnd, writeEnd };
  }
  return undefined;
}

/** Reads a pipe through one buffer, so memory stays flat however much arrives. */
export class PipeReader {
  readonly #fd: number;
  readonly #onChunk: (chunk: Uint8Array) => void;
  readonly #buffer = Buffer.allocUnsafe(CHUNK_SIZE);
  readonly #socket: Socket;
  #hasEnded = false;

  /**
   * Call once the command holds the write end: pith's own copy is closed here.
   * `onDry` is called whenever the pipe has been emptied, since its end may be reported only after the command's.
   */
  constructor({ readEnd, writeEnd }: Pipe, onChunk: (chunk: Uint8Array) => void, onDry: () => void) {
    closeSync(writeEnd);
    this.#fd = readEnd;
    this.#onChunk = onChunk;
    const callback = (length: number): void => {
      onChunk(this.#buffer.subarray(0, length));
      if (length < CHUNK_SIZE) onDry();
    };
    const options = { fd: readEnd, writable: false, onread: { buffer: this.#buffer, callback } };
    const end = (): void => {
      this.#hasEnded = true;
      onDry();
    };
    this.#socket = new Socket(options as SocketConstructorOpts).on("end", end).on("error", end).resume();
  }

  /** Call when the command has exited. Reads what it left, without waiting for its background children. */
  async finish(): Promise<void> {
    if (this.#drain()) return;
    await new Promise((resolve) => {
      this.#socket.once("end", resolve);
      setTimeout(resolve, GRACE_MS);
    });
    if (this.#drain()) return;
    this.#socket.pause();
    // With no reader left, a background writer would die of SIGPIPE.
    spawn("cat", {
      stdio: [this.#fd, "ignore", "ignore"],
      cwd: "/",
      detached: true,
      env: systemEnvironment(),
    })
      .on("error", () => {})
      .unref();
  }

  /** True when the last writer has gone. */
  #drain(): boolean {
    for (let total = 0; !this.#hasEnded && total < LARGEST_PIPE; ) {
      const length = this.#readNow();
      if (length === undefined) break;
      if (length === 0) this.#hasEnded = true;
      else this.#onChunk(this.#buffer.subarray(0, length));
      total += length;
    }
    return this.#hasEnded;
  }

  #readNow(): number | undefined {
    try {
      return readSync(this.#fd, this.#buffer);
    } catch {
      return undefined;
    }
  }
}
