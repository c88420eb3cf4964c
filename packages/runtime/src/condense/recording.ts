import { spawn } from "node:child_process";
import {
  beginRun,
  claimSweep,
  type Gap,
  type NewRun,
  type RunWriter,
  rememberRun,
  unusedRunId,
} from "@pith/store";
import { messageOf } from "../errors.js";
import type { Setup } from "../setup.js";

type RecordedStart = Pick<NewRun, "command" | "session" | "background">;
type RecordedEnd = Parameters<RunWriter["complete"]>[0];

function sweepInBackground({ env, installation }: Setup): void {
  const options = { env, detached: true, stdio: "ignore", windowsHide: true } as const;
  spawn(process.execPath, [installation.scriptPath("sweep")], options)
    .on("error", () => {})
    .unref();
}

/**
 * Holds a run's bytes: in memory while they could be shown whole, and past that in the store. If the store fails, all of
 * them go to `relay` instead, those so far and those to come.
 */
export class Recording {
  readonly #setup: Setup;
  readonly #run: Omit<NewRun, "id">;
  readonly #memoryLimit: number;
  readonly #relay: (chunk: Uint8Array) => void;
  #id: string | undefined;
  #held: Buffer[] | undefined = [];
  #writer: RunWriter | undefined;
  #storedSize = 0;
  size = 0;
  /** Why the output is being relayed. */
  failure: string | undefined;

  constructor(setup: Setup, run: RecordedStart, memoryLimit: number, relay: (chunk: Uint8Array) => void) {
    this.#setup = setup;
    this.#run = { ...run, cwd: setup.cwd, startedAt: Date.now() };
    this.#memoryLimit = memoryLimit;
    this.#relay = relay;
  }

  /** Chosen when first needed, since that takes a look at the store. */
  get id(): string {
    this.#id ??= unusedRunId(this.#setup.store);
    return this.#id;
  }

  write(chunk: Uint8Array): void {
    this.size += chunk.length;
    const isHeld = this.size <= this.#memoryLimit;
    if (!isHeld && this.#held && this.store()) this.#held = undefined;
    if (!this.#attempt(() => this.#writer?.write(chunk))) this.#relay(chunk);
    else if (isHeld) this.#held?.push(Buffer.from(chunk));
  }

  /** Makes sure that all the output so far is in the store, however small. Returns false if storing failed. */
  store(): boolean {
    return this.#attempt(() => {
      this.#writer ??= beginRun(
        this.#setup.store,
        { ...this.#run, id: this.id },
        Buffer.concat(this.#held ?? []),
      );
      this.#writer.checkStillStored();
      if (this.size > this.#storedSize) this.#writer.saveTail();
      this.#storedSize = this.size;
    });
  }

  /** Call when the output has ended. Says what the store dropped, if the run outgrew its cap. */
  flush(): Gap | undefined {
    let gap: Gap | undefined;
    if (this.size > this.#setup.store.retention.maxRunBytes) this.store();
    this.#attempt(() => {
      gap = this.#writer?.flush();
    });
    return gap;
  }

  /** Stores the run for good. False when that failed. */
  complete(end: RecordedEnd): boolean {
    if (!this.store() || !this.#attempt(() => this.#writer?.complete(end))) return false;
    const { store } = this.#setup;
    try {
      if (end.snapshot) rememberRun(store, this.#run, this.id);
      if (claimSweep(store, this.#writer?.storedBytes ?? 0)) sweepInBackground(this.#setup);
    } catch {
      // The run itself is safe, and a later one will sweep.
    }
    return true;
  }

  /** The output so far. Each chunk is valid until the next is asked for. */
  replay(): Iterable<Buffer> {
    return this.#held ?? this.#writer?.replay() ?? [];
  }

  /** Gives up on storing or condensing: everything goes to `relay`. */
  giveUp(reason: string): void {
    if (this.failure !== undefined) return;
    this.failure = reason;
    for (const chunk of this.replay()) this.#relay(chunk);
    this.discard();
  }

  discard(): void {
    this.#writer?.discard();
    this.#writer = undefined;
    this.#held = [];
  }

  close(): void {
    this.#writer?.close();
    this.#writer = undefined;
  }

  #attempt(work: () => void): boolean {
    try {
      if (this.failure === undefined) work();
    } catch (error) {
      this.giveUp(`it cannot be stored: ${messageOf(error)}`);
    }
    return this.failure === undefined;
  }
}
