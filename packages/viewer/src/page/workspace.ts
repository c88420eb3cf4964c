// The `.pat` files on the page, with the edits made to them.
import {
  compilePack,
  type Diagnostic,
  normalise,
  PatError,
  patternNames,
  type Source,
  standalone,
} from "@pith/compiler";
import type { PackInUse, PatternFolder, ViewerData } from "../data.js";
import { fileName } from "./dom.js";

export interface PatternFile {
  readonly folder: PatternFolder;
  readonly file: string;
  /** The text when the page was written. */
  readonly original: string;
  /** The text when it was last copied or downloaded. */
  saved: string;
  text: string;
}

/** A file as it is copied or downloaded. */
export interface Download {
  readonly name: string;
  readonly text: string;
  /** Where it has to be put. */
  readonly folder: string;
}

/** A new pattern has no rules, so it changes no display until it is edited. */
function newPattern(tool: readonly string[]): string {
  const words = tool.map((word) => (/^[\w*.:-]+$/.test(word) ? word : JSON.stringify(word)));
  return `pattern mytool {
  command ${words.join(" ")}

  # Take the # off a line, and make it fit the output.
  # noise   "ok {...}"
  # problem "FAIL {name}" indented
  # tally   "{passed:int} passed, {failed:int} failed"
  # summary "[{sum(failed)} failed, ]{sum(passed)} passed"
}
`;
}

export class Workspace {
  readonly files: readonly PatternFile[];
  readonly #packs: Map<string, PackInUse>;
  readonly #userPatterns: string;

  constructor({ folders, packs, tool, userPatterns }: ViewerData) {
    this.#userPatterns = userPatterns;
    const sources = [{ file: "mytool.pat", text: newPattern(tool) }];
    const scratch: PatternFolder = { name: "a new pattern", origin: "user", sources, samples: [] };
    this.files = [scratch, ...folders].flatMap((folder) =>
      folder.sources.map((source) => {
        const text = normalise(source.text);
        return { folder, file: source.file, original: text, saved: text, text };
      }),
    );
    this.#packs = new Map(packs.map((inUse) => [inUse.pack.name, inUse]));
  }

  /** The last version of each folder that compiled. */
  get packs(): PackInUse[] {
    return [...this.#packs.values()];
  }

  /** `at` is a rule's `file:line`. */
  find(pack: string | undefined, at: string): PatternFile | undefined {
    const name = fileName(at).replace(/:\d+$/, "");
    return this.files.find(({ folder, file }) => folder.name === pack && fileName(file) === name);
  }

  fileOfPattern(pack: string, name: string): PatternFile | undefined {
    const heading = new RegExp(`^\\s*pattern\\s+${name}\\s*\\{`, "m");
    return this.files.find(({ folder, text }) => folder.name === pack && heading.test(text));
  }

  /** The files that share their fragments with this one. */
  othersOf(own: PatternFile): Source[] {
    return this.files.filter((other) => other.folder === own.folder && other !== own);
  }

  get unsaved(): PatternFile[] {
    return this.files.filter(({ text, saved, original }) => text !== saved && text !== original);
  }

  /**
   * The user's own file goes back to its folder. Any other goes among the user's patterns, so it must include
   * the fragments that it uses.
   */
  downloadOf(own: PatternFile): Download {
    const asItIs = {
      name: fileName(own.file),
      text: own.text,
      folder: own.folder.path ?? this.#userPatterns,
    };
    if (own.folder.path !== undefined) return asItIs;
    try {
      const names = patternNames(own);
      const stem = asItIs.name.replace(/\.pat$/i, "");
      const name = names.includes(stem) ? stem : (names[0] ?? stem);
      return { ...asItIs, name: `${name}.pat`, text: standalone(own, this.othersOf(own), `-for-${name}`) };
    } catch (error) {
      if (error instanceof PatError) return asItIs;
      throw error;
    }
  }

  /** Puts the folder in use, unless it has errors. */
  compile(folder: PatternFolder): readonly Diagnostic[] | string {
    try {
      const sources = this.files.filter((file) => file.folder === folder);
      this.#packs.set(folder.name, { pack: compilePack(folder.name, sources), origin: folder.origin });
      return [];
    } catch (error) {
      if (!(error instanceof PatError)) throw error;
      return error.diagnostics.length > 0 ? error.diagnostics : error.message;
    }
  }
}
