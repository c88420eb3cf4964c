// The language server for `.pat` files.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { completionsAt, format, LIBRARY, PatError, type Source, termAt } from "@pith/compiler";
import * as lsp from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import type { TestOptions } from "../tester/index.js";
import { countClaims } from "./claims.js";
import { toCompletion, toDiagnostic, toHints, toMarkup, toQuickFix } from "./convert.js";
import { compileGroup, type FileGroup, groupOf } from "./file-group.js";

export interface ServerOptions {
  readonly input: NodeJS.ReadableStream;
  readonly output: NodeJS.WritableStream;
  /** Where a copy of the shared library is put, for an editor to open. */
  readonly libraryFolder: string;
  /** Gives the installed packs that a folder's samples are read alongside. */
  testOptionsFor(folder: string): Promise<TestOptions>;
}

const CAPABILITIES: lsp.ServerCapabilities = {
  textDocumentSync: lsp.TextDocumentSyncKind.Incremental,
  completionProvider: { triggerCharacters: ["{", ":", "("] },
  hoverProvider: true,
  definitionProvider: true,
  codeActionProvider: { codeActionKinds: [lsp.CodeActionKind.QuickFix] },
  documentFormattingProvider: true,
  inlayHintProvider: true,
};

class Server {
  readonly #options: ServerOptions;
  readonly #connection: lsp.Connection;
  readonly #documents = new lsp.TextDocuments(TextDocument);

  constructor(options: ServerOptions) {
    this.#options = options;
    this.#connection = lsp.createConnection(options.input, options.output);
  }

  listen(): void {
    const connection = this.#connection;
    connection.onInitialize(() => ({ capabilities: CAPABILITIES, serverInfo: { name: "pith" } }));
    connection.onCompletion(this.#inDocument(complete));
    connection.onHover(this.#inDocument(hover));
    connection.onCodeAction(this.#inDocument(quickFixes));
    connection.onDocumentFormatting(this.#inDocument(formatting));
    connection.onDefinition(this.#inDocument((...request) => this.#definition(...request)));
    connection.languages.inlayHint.on(this.#inDocument((_params, group) => this.#hints(group)));
    this.#documents.onDidChangeContent(({ document }) => this.#check(document));
    this.#documents.onDidClose(({ document }) => this.#close(document));
    this.#documents.listen(connection);
    connection.listen();
  }

  /** A request about a file that is not open has no answer. */
  #inDocument<Params extends { readonly textDocument: lsp.TextDocumentIdentifier }, Result>(
    answer: (params: Params, group: FileGroup, document: TextDocument) => Result,
  ): (params: Params) => Result | null {
    return (params) => {
      const document = this.#documents.get(params.textDocument.uri);
      return document ? answer(params, groupOf(document, this.#documents.all()), document) : null;
    };
  }

  /** An edit to a fragment can break or mend the other files too. */
  #check(document: TextDocument): void {
    const group = groupOf(document, this.#documents.all());
    const { diagnostics } = compileGroup(group);
    for (const { file: uri } of [group.own, ...group.others]) {
      const ofFile = diagnostics.filter(({ file }) => file === uri);
      void this.#connection.sendDiagnostics({ uri, diagnostics: ofFile.map(toDiagnostic) });
    }
  }

  /** The closed file's edits may have been discarded, so check the open files again. */
  #close(document: TextDocument): void {
    const { own, others } = groupOf(document, [document]);
    for (const { file: uri } of [own, ...others])
      void this.#connection.sendDiagnostics({ uri, diagnostics: [] });
    for (const open of this.#documents.all()) this.#check(open);
  }

  #definition(
    { position }: lsp.DefinitionParams,
    { own, others }: FileGroup,
    document: TextDocument,
  ): lsp.Location | null {
    const definition = termAt(own, document.offsetAt(position), others)?.definition;
    if (!definition) return null;
    const start = { line: definition.line - 1, character: 0 };
    return { uri: this.#uriOf(definition.source), range: { start, end: start } };
  }

  #uriOf(source: Source): string {
    if (!LIBRARY.includes(source)) return source.file;
    const { libraryFolder } = this.#options;
    // All of its files are written, since they use each other's fragments.
    for (const { file, text } of LIBRARY) {
      mkdirSync(dirname(join(libraryFolder, file)), { recursive: true, mode: 0o700 });
      writeFileSync(join(libraryFolder, file), text, { mode: 0o600 });
    }
    return pathToFileURL(join(libraryFolder, source.file)).href;
  }

  async #hints(group: FileGroup): Promise<lsp.InlayHint[]> {
    const { folder, own } = group;
    const { pack } = compileGroup(group);
    if (!pack || folder === undefined) return [];
    const counts = countClaims(folder, pack, await this.#options.testOptionsFor(folder));
    return toHints(counts, own.file, own.text);
  }
}

function complete(
  { position }: lsp.CompletionParams,
  { own, others }: FileGroup,
  document: TextDocument,
): lsp.CompletionItem[] {
  const { from, terms } = completionsAt(own, document.offsetAt(position), others);
  return terms.map((term) => toCompletion(term, { start: document.positionAt(from), end: position }));
}

function hover(
  { position }: lsp.HoverParams,
  { own, others }: FileGroup,
  document: TextDocument,
): lsp.Hover | null {
  const term = termAt(own, document.offsetAt(position), others);
  if (!term) return null;
  const range = {
    start: document.positionAt(term.from),
    end: document.positionAt(term.from + term.name.length),
  };
  return { contents: toMarkup(term), range };
}

function quickFixes({ range }: lsp.CodeActionParams, group: FileGroup): lsp.CodeAction[] {
  return compileGroup(group).diagnostics.flatMap((diagnostic) => {
    const { file, line, fix } = diagnostic;
    const isInRange = file === group.own.file && line - 1 >= range.start.line && line - 1 <= range.end.line;
    return isInRange && fix ? toQuickFix(diagnostic, fix) : [];
  });
}

/** A file that does not parse stays as it is. Its error is shown already. */
function formatting(
  _params: lsp.DocumentFormattingParams,
  { own }: FileGroup,
  document: TextDocument,
): lsp.TextEdit[] {
  try {
    const newText = format(own);
    const range = { start: document.positionAt(0), end: document.positionAt(own.text.length) };
    return newText === own.text ? [] : [{ range, newText }];
  } catch (error) {
    if (error instanceof PatError) return [];
    throw error;
  }
}

/** Serves until the editor says to exit, or closes the input. It then ends the process. */
export function serveLanguage(options: ServerOptions): void {
  new Server(options).listen();
}
