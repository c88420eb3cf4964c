// The `.pat` files on the page, with the edits made to them.
import { compilePack, type Diagnostic, PatError, type Source } from "@pith/compiler";
import type { PackInUse, PatternFolder, ViewerData } from "../data.js";
import { fileName } from "./dom.js";

export interface PatternFile {
  readonly folder: PatternFolder;
  readonly file: string;
  text: string;
}

/** It has no rule, so it changes no display until it is edited. */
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

  constructor({ folders, packs, tool }: ViewerData) {
    const sources = [{ file: "mytool.pat", text: newPattern(tool) }];
    const scratch: PatternFolder = { name: "a new pattern", origin: "user", sources, samples: [] };
    this.files = [scratch, ...folders].flatMap((folder) =>
      folder.sources.map((source) => ({ folder, ...source })),
    );
    this.#packs = new Map(packs.map((inUse) => [inUse.pack.name, inUse]));
  }

  /** Each folder as it last compiled. */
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
