// The files that are compiled together with an open one.
import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { compilePack, type Diagnostic, PatError, type Source } from "@pith/compiler";
import type { Pack } from "@pith/core";
import type { TextDocument } from "vscode-languageserver-textdocument";
import { readSources } from "../pack-folder.js";

/** A source's `file` is its URI. */
export interface FileGroup {
  /** The folder that holds `patterns/` and `samples/`. Absent for a file that stands alone. */
  readonly folder: string | undefined;
  readonly own: Source;
  readonly others: readonly Source[];
}

export interface Compiled {
  readonly pack: Pack | undefined;
  readonly diagnostics: readonly Diagnostic[];
}

/** Files are compared by path, since editors escape different characters in a URI. */
function pathOf(uri: string): string | undefined {
  return uri.startsWith("file:") ? fileURLToPath(uri) : undefined;
}

function folderOf(uri: string): string | undefined {
  const parent = dirname(pathOf(uri) ?? "");
  return basename(parent) === "patterns" && existsSync(parent) ? dirname(parent) : undefined;
}

function toSource(document: TextDocument): Source {
  return { file: document.uri, text: document.getText() };
}

/** For a file that is open in the editor, its unsaved text is used. */
export function groupOf(document: TextDocument, open: readonly TextDocument[]): FileGroup {
  const own = toSource(document);
  const folder = folderOf(document.uri);
  if (folder === undefined) return { folder, own, others: [] };
  const edited = open.filter(({ uri }) => folderOf(uri) === folder);
  const saved = readSources(folder)
    .filter(({ file }) => !edited.some(({ uri }) => pathOf(uri) === join(folder, file)))
    .map(({ file, text }) => ({ file: pathToFileURL(join(folder, file)).href, text }));
  return { folder, own, others: [...saved, ...edited.filter((other) => other !== document).map(toSource)] };
}

export function compileGroup({ own, others }: FileGroup): Compiled {
  // A pack's build takes its files in the order of their names.
  const sources = [own, ...others].sort((a, b) => (basename(a.file) < basename(b.file) ? -1 : 1));
  try {
    return { pack: compilePack("the edited patterns", sources), diagnostics: [] };
  } catch (error) {
    if (!(error instanceof PatError)) throw error;
    const start = { line: 1, column: 1 };
    const ofWholeFile = {
      ...start,
      end: start,
      file: own.file,
      message: error.message,
      excerpt: "",
      suggestion: "",
    };
    return { pack: undefined, diagnostics: error.diagnostics.length > 0 ? error.diagnostics : [ofWholeFile] };
  }
}
