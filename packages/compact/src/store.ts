import { findRun, openStore, readOutput, type Store, saveArchive } from "@pith/store";

/** Where removed text is kept. */
export interface ArchiveStore {
  /** Throws when the text could not be kept. The same id always comes with the same text. */
  save(id: string, text: string): unknown;
  read(id: string): string | undefined | Promise<string | undefined>;
}

/** The store that `pith recall` reads. Only `pith forget` removes an archive from it. */
export function diskStore(store: Store = openStore()): ArchiveStore {
  return {
    save: (id, text) => saveArchive(store, id, text, "compacted transcript"),
    read(id) {
      const run = findRun(store, id);
      return run && readOutput(run).toString();
    },
  };
}

/** A store that lasts as long as the process. */
export function memoryStore(): ArchiveStore {
  const texts = new Map<string, string>();
  return { save: (id, text) => texts.set(id, text), read: (id) => texts.get(id) };
}
