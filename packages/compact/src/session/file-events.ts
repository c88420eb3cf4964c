import { asObject, asObjects, asString, type Json, stringField } from "../json.js";
import type { CallPart } from "../transcript/formats/format.js";
import { type FileRead, fileReads, numberedReads } from "./file-reads.js";
import { isShortened } from "./marks.js";
import { toolKindOf } from "./tools.js";

/** What a call did to a file. */
type FileChange = { readonly path: string } & (
  | { readonly kind: "write"; readonly text: string }
  | {
      readonly kind: "edit";
      readonly before: string;
      readonly after: string;
      readonly everywhere?: boolean;
      /** For an insertion, the number of the line that it follows. */
      readonly afterLine?: number;
    }
  | { readonly kind: "delete" }
);

export type FileEvent = FileRead | FileChange;

const PATH_FIELDS = ["file_path", "filePath", "path", "target_file", "absolute_path", "filename", "file"];
const BEFORE_FIELDS = ["old_string", "oldString", "oldText", "old_text", "old_str", "search"];
const AFTER_FIELDS = ["new_string", "newString", "newText", "new_text", "new_str", "replace", "insert_text"];

export function toolFileEvents(call: CallPart, output: string): FileEvent[] {
  const input = asObject(call.input);
  const patch =
    typeof call.input === "string" ? call.input : stringField(input, "input", "patch", "patchText");
  if (patch?.includes("*** Begin Patch")) return patchEvents(patch);

  const path = stringField(input, ...PATH_FIELDS);
  if (!path) return [];
  const verb = `${call.name} ${asString(input.command)} ${asString(input.type)}`;
  if (typeof input.diff === "string") {
    const action = verb.includes("create") ? "Add" : "Update";
    return patchEvents(`*** ${action} File: ${path}\n${input.diff}`);
  }
  const edits = [input, ...asObjects(input.edits)].flatMap((edit) => editEvent(path, edit));
  // Editors often answer with the numbered lines around the change.
  if (edits.length > 0) return [...edits, ...(isShortened(output) ? [] : numberedReads(path, output))];

  const text = stringField(input, "content", "file_text", "contents", "text");
  const kind = toolKindOf(call.name);
  if (kind === "edit" && text !== undefined) return [{ kind: "write", path, text }];
  if (kind === "edit" && /delete|remove/i.test(verb)) return [{ kind: "delete", path }];
  if (kind !== "read" && input.command !== "view") return [];

  const start = input.offset ?? input.start_line ?? input.startLine ?? [input.view_range].flat()[0];
  const isRanged = [start, input.limit, input.end_line, input.endLine].some((bound) => bound != null);
  return fileReads({ path, start: Number(start ?? 1) || 1, isRanged, mayNumber: true }, output);
}

function editEvent(path: string, edit: Json): FileEvent[] {
  const [before, after] = [stringField(edit, ...BEFORE_FIELDS), stringField(edit, ...AFTER_FIELDS)];
  if (before === undefined && after === undefined) return [];
  if (typeof edit.insert_line === "number" && !before)
    return [{ kind: "edit", path, before: "", after: unixLines(after ?? ""), afterLine: edit.insert_line }];
  const everywhere = (edit.replace_all ?? edit.replaceAll) === true;
  return [{ kind: "edit", path, before: unixLines(before ?? ""), after: unixLines(after ?? ""), everywhere }];
}

/** The patch format of Codex and of the Responses API. */
export function patchEvents(patch: string): FileEvent[] {
  const sections = unixLines(patch).split(/^(?=\*\*\* (?:Add|Update|Delete) File: )/m);
  return sections.flatMap((section): FileEvent[] => {
    const [heading, action, path] = /^\*\*\* (Add|Update|Delete) File: (.+)\n?/.exec(section) ?? [];
    if (!heading || !path) return [];
    if (action === "Delete") return [{ kind: "delete", path }];
    const hunks = section
      .slice(heading.length)
      .split(/^@@.*\n/m)
      .filter((hunk) => /^[+-]/m.test(hunk));
    const side = (hunk: string, marks: RegExp): string =>
      hunk
        .split("\n")
        .flatMap((line) => (marks.test(line) ? [line.slice(1)] : []))
        .join("\n");
    if (action === "Add") return [{ kind: "write", path, text: side(hunks.join(""), /^\+/) }];
    return hunks.map((hunk) => ({
      kind: "edit",
      path,
      before: side(hunk, /^[ -]/),
      after: side(hunk, /^[ +]/),
    }));
  });
}

export function unixLines(text: string): string {
  return text.replaceAll("\r\n", "\n");
}
