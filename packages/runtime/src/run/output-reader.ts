import type { ChildProcess } from "node:child_process";
import { closeSync } from "node:fs";
import { Socket, type SocketConstructorOpts } from "node:net";
import type { Readable } from "node:stream";
import { LineMerger } from "./line-merger.js";
import type { Pipe } from "./pipe.js";

const CHUNK_SIZE = 2 ** 16;
const TICK_MS = 25;

/** How long to go on reading what the command's other processes print after it has ended. */
export interface WaitLimits {
  readonly quietMs: number;
  readonly totalMs: number;
}

/** Reads a command's output: from one pipe, or else from the two that Node makes. */
export class OutputReader {
  /** The streams that some process can still write to. */
  readonly open = new Set<Readable>();
  readonly pipe: Pipe | undefined;
  readonly #onChunk: (chunk: Uint8Array) => void;
  readonly #mergers: LineMerger[] = [];
  #lastChunkAt = 0;
  #onEnd: (() => void) | undefined;

  /** Call once the command holds the write end: pith's own copy is closed here. */
  constructor(pipe: Pipe | undefined, child: ChildProcess | undefined, onChunk: (chunk: Uint8Array) => void) {
    this.pipe = pipe;
    this.#onChunk = onChunk;
    if (pipe) {
      closeSync(pipe.writeEnd);
      if (typeof pipe.readEnd === "number") this.#readDescriptor(pipe.readEnd);
      else this.#readStream(pipe.readEnd, onChunk);
    } else {
      for (const stream of [child?.stdout, child?.stderr]) if (stream) this.#readLines(stream);
    }
  }

  /** Reads until the last writer has gone, a limit is reached, or `shouldStop` says so. */
  async readOn({ quietMs, totalMs }: WaitLimits, shouldStop: () => boolean = () => false): Promise<void> {
    const start = Date.now();
    for (let keepsWaiting = true; keepsWaiting && this.open.size > 0; ) {
      const now = Date.now();
      const quietSince = Math.max(start, this.#lastChunkAt);
      await this.#tick();
      const wasQuiet = now - quietSince >= quietMs && this.#lastChunkAt <= quietSince;
      keepsWaiting = !wasQuiet && now - start < totalMs && !shouldStop();
    }
    for (const merger of this.#mergers) merger.flush();
  }

  /** `setImmediate` lets Node read waiting data first, however late the timer fired. */
  #tick(): Promise<void> {
    return new Promise((resolve) => {
      this.#onEnd = resolve;
      setTimeout(() => setImmediate(resolve), TICK_MS);
    });
  }

  /** Reads through one buffer, so memory stays flat however much arrives. */
  #readDescriptor(fd: number): void {
    const buffer = Buffer.allocUnsafe(CHUNK_SIZE);
    const callback = (length: number): void => {
      this.#onChunk(buffer.subarray(0, length));
      this.#lastChunkAt = Date.now();
    };
    const options = { fd, writable: false, onread: { buffer, callback } };
    this.#track(new Socket(options as SocketConstructorOpts).resume());
  }

  #readLines(stream: Readable): void {
    const merger = new LineMerger(this.#onChunk);
    this.#mergers.push(merger);
    this.#readStream(stream, (chunk) => merger.write(chunk));
  }

  #readStream(stream: Readable, onChunk: (chunk: Buffer) => void): void {
    this.#track(stream);
    stream.on("data", (chunk: Buffer) => {
      onChunk(chunk);
      this.#lastChunkAt = Date.now();
    });
  }

  #track(stream: Readable): void {
    const end = (): void => {
      this.open.delete(stream);
      this.#onEnd?.();
    };
    this.open.add(stream);
    stream.on("end", end).on("error", end);
  }
}
