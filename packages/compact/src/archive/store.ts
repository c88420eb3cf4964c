import { decodeOutput } from "@pith/core";
import {
  type ArchiveOptions,
  findRun,
  markUsed,
  openStore,
  readOutput,
  type Store,
  saveArchive,
} from "@pith/store";

/** Where removed text is kept. */
export interface ArchiveStore {
  /** Throws when the text could not be kept. The same id always comes with the same text. */
  save(id: string, text: string): unknown;
  read(id: string): string | undefined | Promise<string | undefined>;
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
  };
}

/** A store that lasts as long as the process. */
export function memoryStore(): ArchiveStore {
  const texts = new Map<string, string>();
  return { save: (id, text) => texts.set(id, text), read: (id) => texts.get(id) };
}
