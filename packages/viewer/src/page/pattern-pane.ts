// The editor, with its choice of files, its buttons, and what the open file's patterns made of the run.
import { type Diagnostic, format, PatError } from "@pith/compiler";
import type { ExplainedPattern, Origin } from "@pith/core";
import type { Answer } from "../worker/messages.js";
import { byId, counted, element, fileName, showMessage, showPane } from "./dom.js";
import { Editor } from "./editor.js";
import type { Download, PatternFile, Workspace } from "./workspace.js";

const CONFIRMATION_MS = 1500;
/** The command that makes a saved file take effect. */
const NEXT_COMMANDS: Partial<Record<Origin, string>> = {
  project: "pith pattern trust",
  pack: "pith pack build",
};

function finding(tone: "good" | "bad" | "plain", ...children: (Node | string)[]): HTMLElement {
  return element("li", { className: tone }, ...children);
}

function findingsOf({ name, detectedAt, claimedLines, checks }: ExplainedPattern): HTMLElement[] {
  const why = detectedAt === undefined ? "applies to the command" : `was detected at line ${detectedAt}`;
  return [
    finding("plain", `${name} ${why}, and claims ${counted(claimedLines, "line")}.`),
    ...checks.map(({ text, holds, values }) =>
      finding(holds ? "good" : "bad", element("code", {}, text), holds ? "" : ` fails: ${values}.`),
    ),
  ];
}

export class PatternPane {
  current: PatternFile;
  readonly #workspace: Workspace;
  readonly #editor = new Editor(byId("editor"), (text) => this.#onEdit(text));
  readonly #select = byId<HTMLSelectElement>("files");
  readonly #onCompiled: () => void;
  #hasErrors = false;

  constructor(workspace: Workspace, onCompiled: () => void) {
    this.#workspace = workspace;
    this.#onCompiled = onCompiled;
    this.current = workspace.files[0] as PatternFile;
    for (const folder of new Set(workspace.files.map((file) => file.folder))) {
      const options = workspace.files
        .filter((file) => file.folder === folder)
        .map(({ file }) => new Option(fileName(file)));
      this.#select.append(element("optgroup", { label: folder.name }, ...options));
    }
    this.#select.onchange = () => this.open(workspace.files[this.#select.selectedIndex] as PatternFile);
    byId("format").onclick = () => this.#format();
    byId("revert").onclick = () => this.#editor.replaceAll(this.current.original);
    byId("copy").onclick = () => this.#copy();
    byId("download").onclick = () => this.#download();
    addEventListener("beforeunload", (event) => {
      if (workspace.unsaved.length > 0) event.preventDefault();
    });
  }

  open(file: PatternFile): void {
    this.current = file;
    this.#select.selectedIndex = this.#workspace.files.indexOf(file);
    this.#editor.open(file, this.#workspace.othersOf(file));
    this.#showSaving();
    this.#compile();
  }

  goTo(file: PatternFile, line: number, column = 1): void {
    showPane("pattern");
    if (file !== this.current) this.open(file);
    this.#editor.scrollTo({ line, column });
    this.#editor.focus();
  }

  show({ patterns, claims, notices }: Answer): void {
    if (this.#hasErrors) return;
    const { folder, file } = this.current;
    const own = patterns
      .filter(({ pack }) => pack === folder.name)
      .sort((a, b) => b.claimedLines - a.claimedLines);
    const others = patterns.filter(({ pack, claimedLines }) => pack !== folder.name && claimedLines > 0);
    this.#editor.showClaims((line) => claims.get(`${file}:${line}`));
    byId("findings").replaceChildren(
      ...notices.map((notice) => finding("bad", notice)),
      ...(own.length > 0
        ? own.flatMap(findingsOf)
        : [finding("bad", "No pattern here applies: neither a command nor a detect matches.")]),
      ...others.map(({ name, pack, claimedLines }) =>
        finding("plain", `${name} of ${pack} claims ${counted(claimedLines, "line")}.`),
      ),
    );
  }

  #onEdit(text: string): void {
    this.current.text = text;
    this.#showSaving();
    // CodeMirror refuses a new change while it is reporting one.
    queueMicrotask(() => this.#compile());
  }

  #compile(): void {
    const errors = this.#workspace.compile(this.current.folder);
    const diagnostics = typeof errors === "string" ? [] : errors;
    this.#hasErrors = errors.length > 0;
    this.#editor.showErrors(diagnostics.filter(({ file }) => file === this.current.file));
    byId("findings").replaceChildren(
      ...(typeof errors === "string"
        ? [finding("bad", errors)]
        : errors.map((error) => this.#describeError(error))),
      ...(this.#hasErrors
        ? [finding("plain", "The display still comes from the last version without errors.")]
        : []),
    );
    this.#onCompiled();
  }

  #describeError(error: Diagnostic): HTMLElement {
    const { line, column, message, suggestion, fix } = error;
    const file = this.#workspace.find(this.current.folder.name, error.file) ?? this.current;
    const link = (text: string, onclick: () => void): HTMLElement =>
      element("button", { className: "link", onclick }, text);
    const mend = (): void => {
      this.goTo(file, line, column);
      this.#editor.applyFix(error);
    };
    return finding(
      "bad",
      link(`${fileName(error.file)}:${line}`, () => this.goTo(file, line, column)),
      ` ${message}: ${suggestion} `,
      fix ? link(`Change to ${fix.after}`, mend) : "",
    );
  }

  #format(): void {
    try {
      this.#editor.replaceAll(format(this.current));
    } catch (error) {
      // The error is on show already.
      if (!(error instanceof PatError)) throw error;
    }
  }

  /** Shows `advice`, and then names each file that has unsaved edits. */
  #showSaving(...advice: (Node | string)[]): void {
    const { files, unsaved } = this.#workspace;
    for (const [index, file] of files.entries()) {
      const option = this.#select.options[index] as HTMLOptionElement;
      option.text = fileName(file.file) + (unsaved.includes(file) ? " (not saved)" : "");
    }
    byId<HTMLButtonElement>("revert").disabled = this.current.text === this.current.original;
    const names = unsaved.map(({ file }) => fileName(file)).join(", ");
    showMessage("saving", ...advice, ...(names ? [`Not copied or downloaded yet: ${names}.`] : []));
  }

  #onSaved(file: PatternFile, { name, folder }: Download): void {
    const { origin, path } = file.folder;
    const next = path === undefined ? undefined : NEXT_COMMANDS[origin];
    file.saved = file.text;
    this.#showSaving(
      "Save it as ",
      element("code", {}, name),
      " in ",
      element("code", {}, folder),
      ...(next ? [", then run ", element("code", {}, next)] : []),
      ". ",
    );
  }

  async #copy(): Promise<void> {
    const button = byId("copy");
    const file = this.current;
    const download = this.#workspace.downloadOf(file);
    try {
      await navigator.clipboard.writeText(download.text);
      this.#onSaved(file, download);
      button.textContent = "Copied";
    } catch {
      button.textContent = "Not allowed";
    }
    setTimeout(() => button.replaceChildren("Copy"), CONFIRMATION_MS);
  }

  #download(): void {
    const download = this.#workspace.downloadOf(this.current);
    // As plain text, some browsers would add .txt to the name.
    const href = URL.createObjectURL(new Blob([download.text], { type: "application/octet-stream" }));
    element("a", { href, download: download.name }).click();
    this.#onSaved(this.current, download);
  }
}
