// Finds the lines of the output that a display's problems and notes were made from.

import type { DisplayPart, MoreProblemsPart, Place, ProblemPart, TextPart } from "../display/parts.js";
import { printDisplay } from "../display/print.js";
import { squeeze } from "../display/roles.js";
import type { Frame } from "../problem.js";
import type { Block } from "../read/block-builder.js";
import type { Line } from "../read/line.js";
import { CUT } from "../text/size.js";
import { SpanSet } from "../text/spans.js";

type ReportPart = ProblemPart | MoreProblemsPart | TextPart;
type ReportedFate = "shown" | "summarised";

/** A shorter text could be part of another by chance. */
const DISTINCT_WIDTH = 8;

function wordsOf(text: string): string[] {
  return text.match(/[\p{L}\p{N}_]+/gu) ?? [];
}

/** A tool may name one test both `a/b.py::Suite::test` and `Suite.test`. */
function isSamePlace(one: Place, other: Place): boolean {
  if (one.name === undefined || other.name === undefined)
    return (
      one.name === other.name && one.file !== undefined && one.file === other.file && one.line === other.line
    );
  const [a = "", b = ""] = [one.name, other.name].map((name) => ` ${wordsOf(name).join(" ")}`);
  return a.endsWith(b) || b.endsWith(a);
}

/** Equal for any two places that `isSamePlace` accepts. */
function keyOf({ name, file, line }: Place): string {
  return name === undefined ? `${file}:${line}` : (wordsOf(name).at(-1) ?? "");
}

/** Whether `text` has all of a quotation, whose middle may have been cut. */
function contains(text: string, quotation: string): boolean {
  return quotation.split(CUT).every((piece) => text.includes(piece.trim()));
}

function mentions(text: string, { file, line }: Place | Frame): boolean {
  if (file === undefined) return line !== undefined && wordsOf(text).includes(String(line));
  const fileName = file.split(/[\\/]/).at(-1) ?? file;
  return text.includes(fileName) && (line === undefined || wordsOf(text).includes(String(line)));
}

function quotationsOf(part: ReportPart): readonly string[] {
  if (part.kind === "more") return [];
  return part.kind === "problem"
    ? [part.message, ...part.source, ...part.lines, ...part.printed]
    : part.lines;
}

/** One problem, list of problems or note, as the agent reads it. */
class Report {
  readonly part: ReportPart;
  readonly places: readonly Place[];
  /** The texts that it prints, without their indentation. */
  readonly texts: ReadonlySet<string>;
  readonly #printed: string;
  readonly #cutTexts: readonly string[];

  constructor(part: ReportPart) {
    const printed = printDisplay([part]);
    this.part = part;
    this.places = "places" in part ? part.places : [];
    this.texts = new Set([...quotationsOf(part), ...printed.split("\n")].map(squeeze).filter(Boolean));
    this.#printed = ` ${squeeze(printed)} `;
    this.#cutTexts = [...this.texts].filter((text) => text.includes(CUT));
  }

  spans(id: number): boolean {
    const { part } = this;
    return part.kind !== "more" && id >= part.span.from && id <= part.span.to;
  }

  prints(text: string): boolean {
    if (this.texts.has(text)) return true;
    if (text.length >= DISTINCT_WIDTH && this.#printed.includes(` ${text} `)) return true;
    return this.#cutTexts.some(
      (cut) => text.startsWith(cut.slice(0, cut.indexOf(CUT))) && contains(text, cut),
    );
  }

  /** Whether it prints something that a rule took from this line, which must be one of its own. */
  printsPartOf({ text, body, role, genericRole, id, block }: Line): boolean {
    const use = genericRole ?? role;
    const problem = block?.problem;
    if (problem && id === block.from && this.places.some((place) => isSamePlace(place, problem))) {
      const words = new Set(wordsOf([problem.name, problem.file, problem.code].join(" ")));
      if (wordsOf(text).some((word) => words.has(word) && this.#printed.includes(word))) return true;
    }
    if (use === "frame" || use === "passed") return false;
    if (this.prints(squeeze(body))) return true;
    if (use !== "reported") return false;

    const frames = this.part.kind === "problem" ? this.part.frames.flatMap((frame) => frame ?? []) : [];
    const fields = [problem?.message, problem?.name, problem?.code].map((field) => squeeze(field ?? ""));
    return (
      [...this.places, ...frames].some((place) => mentions(text, place)) ||
      fields.some((field) => field !== "" && this.#printed.includes(field) && contains(squeeze(text), field))
    );
  }
}

/** Finds the reports that a line belongs to: it lies in their lines, or in a block about a test or a place that they name. */
function ownersAmong(reports: readonly Report[]): (line: Line) => readonly Report[] {
  const spans = new SpanSet(reports.flatMap(({ part }) => (part.kind === "more" ? [] : part.span)));
  const byKey = new Map<string, Set<Report>>();
  for (const report of reports) {
    for (const key of report.places.map(keyOf)) byKey.set(key, (byKey.get(key) ?? new Set()).add(report));
  }
  const byBlock = new Map<Block, Report[]>();
  const naming = (block: Block | undefined): Report[] => {
    const problem = block?.problem;
    if (!problem || block.isCancelled) return [];
    const found =
      byBlock.get(block) ??
      [...(byKey.get(keyOf(problem)) ?? [])].filter(({ places }) =>
        places.some((place) => isSamePlace(place, problem)),
      );
    byBlock.set(block, found);
    return found;
  };
  return ({ id, block }) => [
    ...(spans.contains(id) ? reports.filter((report) => report.spans(id)) : []),
    ...naming(block),
  ];
}

function isReportPart(part: DisplayPart): part is ReportPart {
  return part.kind === "problem" || part.kind === "more" || part.kind === "note";
}

/** The lines that the problems and notes among `parts` print, whole or in part. */
export function reportedLines(
  lines: readonly Line[],
  parts: readonly DisplayPart[],
): Map<Line, ReportedFate> {
  const reports = parts.filter(isReportPart).map((part) => new Report(part));
  const ownersOf = ownersAmong(reports);
  const fates = new Map<Line, ReportedFate>();
  const withoutSource = new Set(reports.flatMap(({ texts }) => [...texts]));
  for (const line of lines) {
    const owners = line.role === "blank" ? [] : ownersOf(line);
    if (owners.length === 0) continue;
    const text = squeeze(line.text);
    const printing = owners.filter((report) => report.prints(text));
    if (printing.some((report) => report.spans(line.id))) {
      fates.set(line, "shown");
      withoutSource.delete(text);
    } else if (printing.length > 0 || owners.some((report) => report.printsPartOf(line))) {
      fates.set(line, "summarised");
    }
  }

  // A problem also takes lines from afar, such as what its test printed earlier. Its own lines have the first claim.
  for (const candidates of [[...fates.keys()], lines]) {
    for (const line of candidates) {
      if (withoutSource.delete(squeeze(line.text))) fates.set(line, "shown");
    }
  }
  return fates;
}
