import { closeSync, fstatSync, ftruncateSync, openSync, rmSync } from "node:fs";
import { join } from "node:path";
import { type Command, maskCredentials } from "@pith/core";
import { chunksBetween, countNewlines, NEWLINE, writeAt } from "./bytes.js";
import { maskCommand } from "./command.js";
import { type EndRecord, formatPreamble, type Gap, type StartRecord } from "./format.js";
import { findEntryIn } from "./runs.js";
import { inWritableFolder, PRIVATE_FILE, projectFolder, type Store, StoreError } from "./store.js";
import { Tail } from "./tail.js";

const LARGEST_TAIL = 2 ** 22;

export interface NewRun {
  readonly id: string;
  readonly command: Command;
  readonly cwd: string;
  readonly startedAt?: number | undefined;
  readonly session?: string | undefined;
  readonly background?: boolean | undefined;
}

export function gapMarker(gap: Gap): string {
  return `[pith: ${gap.bytes} bytes were not stored here: the run outgrew retention.maxRunBytes]`;
}

/** Writes one run as it happens. After a write that throws, `replay` still gives all that came before. */
export class RunWriter {
  readonly path: string;
  readonly #fd: number;
  readonly #startLength: number;
  readonly #outputOffset: number;
  readonly #tailCapacity: number;
  readonly #headCapacity: number;
  #written = 0;
  #tail: Tail | undefined;
  #gap: Gap | undefined;
  #headLines: number | undefined;

  constructor(path: string, start: StartRecord, maxBytes: number, first: Uint8Array) {
    const record = `${JSON.stringify(start)}\n`;
    this.#startLength = Buffer.byteLength(record);
    const header = Buffer.from(formatPreamble(this.#startLength) + record);
    this.#outputOffset = header.length;
    this.#tailCapacity = Math.min(Math.ceil(maxBytes / 2), LARGEST_TAIL);
    this.#headCapacity = maxBytes - this.#tailCapacity;
    this.path = path;
    this.#fd = openSync(path, "wx+", PRIVATE_FILE);
    try {
      writeAt(this.#fd, 0, header);
      this.write(first);
    } catch (error) {
      this.discard();
      throw error;
    }
  }

  get storedBytes(): number {
    return this.#written;
  }

  write(chunk: Uint8Array): void {
    if (this.#tail) {
      this.#tail.write(chunk);
      return;
    }
    const room = this.#headCapacity - this.#written;
    if (chunk.length <= room) {
      this.#append(chunk);
      return;
    }
    const cut = chunk.subarray(0, room).lastIndexOf(NEWLINE) + 1 || room;
    this.#append(chunk.subarray(0, cut));
    this.#tail = new Tail(this.#tailCapacity + room - cut);
    this.#tail.write(chunk.subarray(cut));
  }

  /** Throws a `StoreError` if the run was forgotten while it was being written. */
  checkStillStored(): void {
    if (fstatSync(this.#fd).nlink === 0) throw new StoreError("its run was forgotten");
  }

  /** Past the cap, the newest lines are held in memory. This lets others read them, as if the run had ended here. */
  saveTail(): void {
    if (!this.#tail) return;
    const kept = this.#tail.finish();
    writeAt(this.#fd, this.#outputOffset + this.#written, kept);
    const gap = this.#measureGap(this.#tail);
    // `partial` is for earlier releases, which do not know `provisional`.
    this.#writeEnd(this.#written + kept.length, { exitCode: null, partial: true, provisional: true, gap });
  }

  /** Call when the output has ended. Says what was dropped, if the run outgrew its cap. */
  flush(): Gap | undefined {
    if (!this.#tail) return this.#gap;
    const kept = this.#tail.finish();
    this.#gap = this.#measureGap(this.#tail);
    this.#append(kept);
    this.#tail = undefined;
    return this.#gap;
  }

  /** Marks the run complete. The file stays open for `replay` until `close`. */
  complete(end: Omit<EndRecord, "gap">): void {
    this.checkStillStored();
    const gap = this.flush();
    const headline = end.headline && maskCredentials(end.headline);
    this.#writeEnd(this.#written, { ...end, headline, gap });
  }

  /** The output so far. Each chunk is valid until the next is asked for. */
  *replay(): Generator<Buffer> {
    const unwritten = this.#tail?.finish();
    const gap = this.#tail ? this.#measureGap(this.#tail) : this.#gap;
    const split = this.#outputOffset + (gap?.offset ?? this.#written);
    yield* chunksBetween(this.#fd, this.#outputOffset, split);
    if (gap) yield Buffer.from(`\n${gapMarker(gap)}\n`);
    yield* chunksBetween(this.#fd, split, this.#outputOffset + this.#written);
    if (unwritten) yield unwritten;
  }

  close(): void {
    closeSync(this.#fd);
  }

  discard(): void {
    this.close();
    try {
      rmSync(this.path);
    } catch {
      // A disk that refuses this too leaves a partial run, which retention removes.
    }
  }

  #append(bytes: Uint8Array): void {
    writeAt(this.#fd, this.#outputOffset + this.#written, bytes);
    this.#written += bytes.length;
  }

  #writeEnd(outputLength: number, end: EndRecord): void {
    writeAt(this.#fd, 0, Buffer.from(formatPreamble(this.#startLength, outputLength)));
    const record = Buffer.from(`${JSON.stringify(end)}\n`);
    writeAt(this.#fd, this.#outputOffset + outputLength, record);
    ftruncateSync(this.#fd, this.#outputOffset + outputLength + record.length);
  }

  /** Lines are counted only now, so that runs within the cap never pay for it. */
  #measureGap(tail: Tail): Gap | undefined {
    if (tail.droppedBytes === 0) return undefined;
    this.#headLines ??= this.#countWrittenLines();
    return {
      offset: this.#written,
      bytes: tail.droppedBytes,
      nextLine: 1 + this.#headLines + tail.droppedLines,
    };
  }

  #countWrittenLines(): number {
    let count = 0;
    const chunks = chunksBetween(this.#fd, this.#outputOffset, this.#outputOffset + this.#written);
    for (const chunk of chunks) count += countNewlines(chunk);
    return count;
  }
}

/** Starts a run's file with its `first` bytes. Throws a `StoreError` when its id is taken, or no folder takes them. */
export function beginRun(store: Store, run: NewRun, first: Uint8Array = new Uint8Array()): RunWriter {
  const { id, command, cwd, startedAt = Date.now(), session, background } = run;
  if (findEntryIn(store, store.project.key, id)) throw new StoreError(`the id ${id} is taken`);
  const start: StartRecord = {
    command: maskCommand(command),
    cwd,
    startedAt,
    pid: process.pid,
    session,
    background,
  };
  return inWritableFolder(
    store,
    projectFolder(store.project.key),
    (folder) => new RunWriter(join(folder, `${id}.run`), start, store.retention.maxRunBytes, first),
  );
}
