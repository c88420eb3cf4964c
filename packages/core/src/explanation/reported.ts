// Each problem and note of a display lists the lines that it was made from. This tells how much of each it prints.
import type { DisplayPart, MoreProblemsPart, Place, ProblemPart, TextPart } from "../display/parts.js";
import { squeeze } from "../display/roles.js";
import type { Frame } from "../problem.js";
import type { Line } from "../read/line.js";
import { CUT } from "../text/size.js";

type ReportPart = ProblemPart | MoreProblemsPart | TextPart;
type ReportedFate = "shown" | "summarised";

/** A shorter text could be part of another by chance. */
const DISTINCT_WIDTH = 8;

/** The texts that a part prints as they are. A test with no place is printed as its bare name. */
function quotationsOf(part: ReportPart): string[] {
  const names = "places" in part ? part.places.flatMap(({ name, file }) => (file ? [] : (name ?? []))) : [];
  const facts = part.kind === "problem" ? [part.message, ...part.source, ...part.printed] : [];
  return [...names, ...facts, ...("lines" in part ? part.lines : [])].map(squeeze).filter(Boolean);
}

/** Whether `text` has all of a quotation, whose middle may have been cut. */
function contains(text: string, quotation: string): boolean {
  return quotation.split(CUT).every((piece) => text.includes(piece.trim()));
}

/** A message may have a code before it, or the facts under it on the same line. */
function isQuoted(text: string, quotations: readonly string[]): boolean {
  return quotations.some((quotation) => {
    if (quotation.includes(CUT))
      return text.startsWith(quotation.split(CUT)[0] ?? "") && contains(text, quotation);
    return quotation === text || (text.length >= DISTINCT_WIDTH && ` ${quotation} `.includes(` ${text} `));
  });
}

function namesPlace(text: string, { file, line }: Place | Frame): boolean {
  const fileName = file?.split(/[\\/]/).at(-1);
  const hasLine = line === undefined || text.match(/\d+/g)?.includes(String(line)) === true;
  return (fileName === undefined ? line !== undefined : text.includes(fileName)) && hasLine;
}

/** Whether the part has something that a rule took from this line: a name, a place, a frame or some of its words. */
function givesField(line: Line, part: ReportPart, quotations: readonly string[]): boolean {
  const { id, text, body, block } = line;
  const role = line.genericRole ?? line.role;
  if (role === "frame" || role === "passed") return false;
  if (isQuoted(squeeze(body), quotations)) return true;
  if (!("places" in part)) return false;

  const { name, code, message = "" } = block?.problem ?? {};
  const lastWord = name?.match(/[\p{L}\p{N}_]+/gu)?.at(-1);
  if (id === block?.from && lastWord !== undefined && text.includes(lastWord)) return true;
  if (role !== "reported" && id !== block?.from) return false;
  const frames = part.kind === "problem" ? part.frames.flatMap((frame) => frame ?? []) : [];
  const isPrinted = (field: string): boolean =>
    field !== "" &&
    contains(squeeze(text), field) &&
    quotations.some((quotation) => quotation.includes(field));
  return (
    [...part.places, ...frames].some((place) => namesPlace(text, place)) ||
    [squeeze(message), code ?? ""].some(isPrinted)
  );
}

function isReportPart(part: DisplayPart): part is ReportPart {
  return part.kind === "problem" || part.kind === "more" || part.kind === "note";
}

/** The lines that the problems and notes among `parts` print, whole or in part. */
export function reportedLines(
  lines: readonly Line[],
  parts: readonly DisplayPart[],
): Map<Line, ReportedFate> {
  const byId = new Map(lines.map((line) => [line.id, line]));
  const fates = new Map<Line, ReportedFate>();
  for (const part of parts.filter(isReportPart)) {
    const quotations = quotationsOf(part);
    for (const { from, to } of "sources" in part ? part.sources : [part.span]) {
      for (let id = from; id <= to; id += 1) {
        const line = byId.get(id);
        if (!line || line.role === "blank" || fates.get(line) === "shown") continue;
        if (isQuoted(squeeze(line.text), quotations)) fates.set(line, "shown");
        else if (givesField(line, part, quotations)) fates.set(line, "summarised");
      }
    }
  }
  return fates;
}
