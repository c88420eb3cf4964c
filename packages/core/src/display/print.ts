import type { Frame, Span } from "../problem.js";
import { counted } from "../text/size.js";
import { groupBy } from "./causes.js";
import type {
  DisplayPart,
  MoreProblemsPart,
  OmissionKind,
  OmissionPart,
  OutlinePart,
  Place,
  ProblemPart,
  VerdictPart,
} from "./parts.js";

export interface PrintOptions {
  /** The places of problems are shown relative to this folder. Values and lines of the output never are. */
  readonly cwd?: string | undefined;
  /** The number of the output's first line, where it is part of a longer text. Default: 1. */
  readonly firstLine?: number | undefined;
  readonly footer?: string | undefined;
}

const INDENT = "  ";
const NAMED_SHARE = 0.3;
const MARKS = { passed: "✓", failed: "✗", problems: "!" } as const;
const OMITTED: Readonly<Record<OmissionKind, readonly [noun: string, rest?: string]>> = {
  error: ["error line"],
  passed: ["line", " of passing tests"],
  routine: ["routine line"],
  frame: ["line", " of library frames"],
  printed: ["line", " printed by tests"],
  similar: ["similar line"],
  otherStep: ["line", " of other steps"],
  outdated: ["line", " of earlier cycles"],
  other: ["line"],
};

function joined(...words: readonly (string | undefined | false)[]): string {
  return words.filter((word) => word).join(" ");
}

class Printer {
  readonly #folders: readonly string[];
  readonly #offset: number;

  constructor({ cwd = "/", firstLine = 1 }: PrintOptions) {
    this.#folders = cwd.length > 1 ? [`${cwd}/`, `file://${cwd}/`] : [];
    this.#offset = firstLine - 1;
  }

  linesOf(part: DisplayPart): readonly string[] {
    switch (part.kind) {
      case "verdict":
        return this.#verdict(part);
      case "problem":
        return this.#problem(part);
      case "more":
        return this.#more(part);
      case "step":
        return [`[step: ${part.title}]`];
      case "outline":
        return this.#outline(part);
      case "omission":
        return [this.#omission(part)];
      default:
        return part.lines;
    }
  }

  #range({ from, to, path }: Span): string {
    if (path) return path;
    return `L${from + this.#offset}${to > from ? `-${to + this.#offset}` : ""}`;
  }

  #place({ file, line }: Place | Frame): string {
    if (file === undefined) return "";
    const path = file.slice(this.#folders.find((folder) => file.startsWith(folder))?.length);
    return line === undefined ? path : `${path}:${line}`;
  }

  /** `a.js:6,8,10`, for each file. */
  #byFile(places: readonly Place[]): string[] {
    return groupBy(places, ({ file }) => file ?? "").map((inFile) => {
      const lines = new Set(inFile.flatMap(({ line }) => line ?? []));
      return [this.#place({ file: inFile[0].file }), [...lines].join(",")].filter((part) => part).join(":");
    });
  }

  /** One line for each place, with the tests that failed there. */
  #byPlace(places: readonly Place[]): string[] {
    return groupBy(places, (place) => this.#place(place)).map((atPlace) => {
      const names = [...new Set(atPlace.map(({ name }) => name ?? ""))];
      const list = names.join(names.some((name) => name.includes(" ")) ? "; " : ", ");
      return `${list}  ${this.#place(atPlace[0])}`.trimEnd();
    });
  }

  #verdict({ mark, text, cause, after, status, change }: VerdictPart): string[] {
    const line = joined(
      mark && MARKS[mark],
      joined(text, cause && (cause.name ?? this.#place(cause))) + (after ? `; ${after}` : ""),
      status && `(${status})`,
    );
    return change ? [line, change] : [line];
  }

  #frames({ frames, places }: ProblemPart): string {
    const steps = frames.map((frame, index) => {
      if (!frame) return "…";
      const name =
        frame.function
          ?.replace(/^async | \[as \w+\]$|\(.*\)$/g, "")
          .split(/::|[./]/)
          .at(-1) ?? "";
      const before = index === 0 ? places[0] : frames[index - 1];
      const isSameFile = this.#place({ file: frame.file }) === this.#place({ file: before?.file });
      const place = isSameFile && frame.line ? `line ${frame.line}` : this.#place(frame);
      return /^[\w$]+$/.test(name) ? `${name} (${place})` : place;
    });
    return steps.length > 0 ? `called from ${steps.join(", from ")}` : "";
  }

  #problem(part: ProblemPart): string[] {
    const { severity, message, places, count, span, source } = part;
    const facts = [...part.lines, this.#frames(part), ...part.printed.map((line) => `| ${line}`)];
    const indented = (lines: readonly string[]): string[] =>
      lines.filter((line) => line !== "").map((line) => INDENT + line);
    const origin = part.origin && `(${part.origin})`;
    const range = part.isAbridged && `[${this.#range(span)}]`;
    const times = count > 1 && `×${count}`;
    const others = part.unnamed > 0 && `and ${part.unnamed} more`;
    if (places[0]?.name === undefined) {
      const files = joined(...this.#byFile(places));
      const label = severity === "warning" && !/warn/i.test(message) && "warning:";
      const isCountPlain = files !== "" && count === places.length;
      const heading = joined(origin, files, files && others, label, message, !isCountPlain && times, range);
      return [heading, ...indented([...source, ...facts])];
    }
    const names = this.#byPlace(places);
    const label = severity === "warning" && "(warning)";
    if (part.isBrief) return [joined(origin, ...names, others, label) + (message && `  ${message}`)];
    if (places.length === 1 && !others) {
      return [joined(origin, ...names, label, range), ...indented([...source, message, ...facts])];
    }
    if (message === "" && source.length === 0)
      return [...names.map((name) => joined(origin, name)), ...indented([...facts, others || ""])];
    return [
      joined(origin, message, label, `×${places.length + part.unnamed}`, range),
      ...indented([...source, ...facts, ...names.map((name) => `in ${name}`), others || ""]),
    ];
  }

  #more({ count, total, span, codes, places, ...part }: MoreProblemsPart): string[] {
    const severity = part.severity ?? "problem";
    const amount = counted(count, count === total ? severity : `more ${severity}`);
    const counts = codes.map(([code, times]) => `${code} ×${times}`).join(", ");
    const heading = joined("…", amount, span && `[${this.#range(span)}]`) + (counts && `: ${counts}`);
    const tests = this.#byPlace(places.filter(({ name }) => name !== undefined));
    return [heading, ...tests, ...this.#byFile(places.filter(({ name }) => name === undefined))];
  }

  #outline({ entries, more }: OutlinePart): string[] {
    const lines = entries.map(({ title, from, count }) =>
      joined(this.#range({ from, to: from }), title, count > 1 && `×${count}`),
    );
    return ["outline:", ...lines, ...(more > 0 ? [`… and ${more} smaller`] : []), "text:"];
  }

  #omission({ span, counts, marker }: OmissionPart): string {
    const kinds = (Object.keys(OMITTED) as OmissionKind[]).filter((kind) => counts[kind]);
    const total = kinds.reduce((sum, kind) => sum + (counts[kind] ?? 0), 0);
    // Errors are always named, and another kind if it makes up a good part of the gap. `--json` has them all.
    const named = kinds.filter(
      (kind) => kind === "error" || (kind !== "other" && (counts[kind] ?? 0) >= total * NAMED_SHARE),
    );
    const amounts = named.map(
      (kind) => counted(counts[kind] ?? 0, OMITTED[kind][0]) + (OMITTED[kind][1] ?? ""),
    );
    const others = named.reduce((rest, kind) => rest - (counts[kind] ?? 0), total);
    if (others > 0) amounts.push(counted(others, named.length > 0 ? "other" : "line"));
    // The lines in this gap are covered by the problems above, or by the count of routine lines at the end.
    if (total === 0) return "…";
    const isPartOfRange = !span.path && total < span.to - span.from + 1;
    return joined(marker, `[… ${amounts.join(", ")}${isPartOfRange ? " within" : ":"} ${this.#range(span)}]`);
  }
}

/** The text for the agent. */
export function printDisplay(parts: readonly DisplayPart[], options: PrintOptions = {}): string {
  const printer = new Printer(options);
  const lines = parts.flatMap((part) => printer.linesOf(part));
  if (options.footer) lines.push(options.footer);
  return lines.length > 0 ? `${lines.join("\n")}\n` : "";
}
