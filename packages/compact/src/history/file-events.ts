import type { CallPart } from "../formats/format.js";
import { asObject, asObjects, asString, type Json, stringField } from "../json.js";

/** What a call showed of a file, or did to it. Tools are known by their arguments more than by name. */
export type FileEvent = { readonly path: string } & (
  | {
      readonly kind: "read";
      readonly text: string;
      readonly start: number | undefined;
      readonly whole: boolean;
    }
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

const NUMBERED_LINE = /^ *(\d+)(?:\t|→|\| ?|: |$)/;
/** What hosts append to a file that they show. */
const REMINDER = "\n<system-reminder>";
const NOTHING_SHOWN = /^(?:$|file (?:is )?unchanged|<system-reminder>)/i;
const CUT_NOTE = /^(?:\.\.\. ?)?[[(].*(?:more lines|showing lines|truncated).*[\])]$/i;
const CUT_MIDDLE =
  /(?:…|\.\.\. ?\[?)\d+ (?:tokens|chars|characters|lines) (?:truncated|omitted)\]? ?(?:…|\.\.\.)/;

export function toolFileEvents(call: CallPart, output: string): FileEvent[] {
  const input = asObject(call.input);
  const patch =
    typeof call.input === "string" ? call.input : stringField(input, "input", "patch", "patchText");
  if (patch?.includes("*** Begin Patch")) return patchEvents(patch);

  const path = stringField(
    input,
    "file_path",
    "filePath",
    "path",
    "target_file",
    "absolute_path",
    "filename",
    "file",
  );
  if (!path) return [];
  const verb = `${call.name} ${asString(input.command)} ${asString(input.type)}`;
  if (typeof input.diff === "string") {
    const action = verb.includes("create") ? "Add" : "Update";
    return patchEvents(`*** ${action} File: ${path}\n${input.diff}`);
  }
  const edits = [input, ...asObjects(input.edits)].flatMap((edit) => editEvent(path, edit));
  // Editors often answer with the numbered lines around the change.
  if (edits.length > 0) return [...edits, ...numberedReads(path, output)];

  const text = stringField(input, "content", "file_text", "contents", "text");
  if (text !== undefined && /write|create|save/i.test(verb)) return [{ kind: "write", path, text }];
  if (/delete|remove/i.test(verb)) return [{ kind: "delete", path }];
  if (!/read|view|open|(\b|_)cat\b/i.test(verb)) return [];

  const start = input.offset ?? input.start_line ?? input.startLine ?? [input.view_range].flat()[0];
  const isRanged = [start, input.limit, input.end_line, input.endLine].some((bound) => bound != null);
  return readEvents(path, output, isRanged, Number(start ?? 1) || 1);
}

function editEvent(path: string, edit: Json): FileEvent[] {
  const before = stringField(edit, "old_string", "oldString", "oldText", "old_text", "old_str", "search");
  const after = stringField(
    edit,
    "new_string",
    "newString",
    "newText",
    "new_text",
    "new_str",
    "replace",
    "insert_text",
  );
  if (before === undefined && after === undefined) return [];
  if (typeof edit.insert_line === "number" && !before)
    return [{ kind: "edit", path, before: "", after: unixLines(after ?? ""), afterLine: edit.insert_line }];
  const everywhere = (edit.replace_all ?? edit.replaceAll) === true;
  return [{ kind: "edit", path, before: unixLines(before ?? ""), after: unixLines(after ?? ""), everywhere }];
}

/** The lines of a file in the output that showed it. `start` is the first one's number, if they carry none. */
export function readEvents(
  path: string,
  output: string,
  isRanged: boolean,
  start: number | undefined,
): FileEvent[] {
  const numbered = numberedReads(path, output);
  const [shown = ""] = output.split(REMINDER, 1);
  const lastLine = shown.trimEnd().lastIndexOf("\n") + 1;
  const isCut = CUT_NOTE.test(shown.slice(lastLine, lastLine + 300).trim());
  const body = isCut ? shown.slice(0, lastLine).replace(/\n\n?$/, "") : shown;
  // Such an answer shows nothing, so it must not supersede an earlier read.
  if (NOTHING_SHOWN.test(body)) return [{ kind: "read", path, text: "", start: undefined, whole: false }];
  const whole = !isRanged && !isCut;
  const [first] = numbered;
  if (numbered.length === 1 && first?.kind === "read")
    return [{ ...first, whole: whole && first.start === 1 }];
  if (numbered.length > 0) return numbered;
  // A host that cuts the middle of an output says so there, and the lines on either side are not neighbours.
  const pieces = unixLines(body).split(CUT_MIDDLE);
  return pieces.map((text, at) => ({
    kind: "read",
    path,
    text,
    start: at === 0 ? start : undefined,
    whole: whole && pieces.length === 1,
  }));
}

/** The runs of consecutively numbered lines in a listing such as `cat -n` gives, without their numbers. */
function numberedReads(path: string, output: string): FileEvent[] {
  if (
    !output
      .slice(0, 600)
      .split(/\r?\n/, 5)
      .some((line) => NUMBERED_LINE.test(line))
  )
    return [];
  const lines = output.split(/\r?\n/);
  const groups: { start: number; lines: string[] }[] = [];
  let numbered = 0;
  for (const line of lines) {
    const [prefix, number] = NUMBERED_LINE.exec(line) ?? [];
    if (prefix === undefined) continue;
    const group = groups.at(-1);
    numbered++;
    if (group && group.start + group.lines.length === Number(number))
      group.lines.push(line.slice(prefix.length));
    else groups.push({ start: Number(number), lines: [line.slice(prefix.length)] });
  }
  if (numbered < (lines.length - 6) / 2 || groups.length > numbered / 2) return [];
  return groups.map((group) => ({
    kind: "read",
    path,
    text: group.lines.join("\n"),
    start: group.start,
    whole: false,
  }));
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

function unixLines(text: string): string {
  return text.replaceAll("\r\n", "\n");
}
