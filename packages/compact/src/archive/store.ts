import { decodeOutput } from "@pith/core/internal";
import {
  type ArchiveOptions,
  type FinishedCommand,
  findRun,
  keepArchive,
  markUsed,
  openStore,
  readOutput,
  type Store,
  saveArchive,
  saveOutput,
} from "@pith/store";

/** Where removed text is kept. */
export interface ArchiveStore {
  /** Throws when the text could not be kept. The same id always comes with the same text. */
  save(id: string, text: string): unknown;
  read(id: string): string | undefined | Promise<string | undefined>;
  /** For one command's output, which need not be kept as long as a conversation. Default: `save`. */
  saveOutput?(id: string, text: string, run: FinishedCommand): unknown;
  /** Says that a conversation which points to this archive is still in use. */
  keep?(id: string): unknown;
}

/** The store that `pith recall` reads. Unless they are made to expire, only `pith forget` removes its archives. */
export function diskStore(
  store: Store = openStore(),
  { expires }: Pick<ArchiveOptions, "expires"> = {},
): ArchiveStore {
  return {
    save: (id, text) => saveArchive(store, id, text, { description: "compacted transcript", expires }),
    read(id) {
      const run = findRun(store, id);
      if (!run) return undefined;
      markUsed(run);
      return decodeOutput(readOutput(run));
    },
    saveOutput: (id, text, run) => saveOutput(store, id, text, run),
    keep: (id) => keepArchive(store, id),
  };
}

/** A store in memory, which is gone when the process ends. */
export function memoryStore(): ArchiveStore {
  const texts = new Map<string, string>();
  return { save: (id, text) => texts.set(id, text), read: (id) => texts.get(id) };
}
