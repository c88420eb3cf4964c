import type { Frame, Problem } from "../classification.js";
import { countProblems, familyOf } from "../problem-kinds.js";
import { clip, counted } from "../text/size.js";
import { type Cause, groupBy } from "./causes.js";

/** How much of each cause is shown. */
export interface Detail {
  readonly lines: number;
  readonly source: number;
  readonly frames: number;
  readonly width: number;
}

const INDENT = "  ";
const FAMILIES_COUNTED = 6;
/** A line range is worth its tokens when this many lines of the block are not shown. */
const LINES_WORTH_RECALL = 6;

function placeOf({ file, line }: Pick<Frame, "file" | "line"> | Problem): string {
  if (file === undefined) return "";
  return line === undefined ? file : `${file}:${line}`;
}

/** `a.js:6,8,10 b.js:3` */
function placesOf(problems: readonly Problem[]): string {
  const byFile = groupBy(problems, ({ file }) => file ?? "").map((inFile) => {
    const lines = new Set(inFile.flatMap(({ line }) => line ?? []));
    return [inFile[0].file, [...lines].join(",")].filter((part) => part).join(":");
  });
  return byFile.join(" ").trim();
}

/** One tool may give a file's path from different folders. */
function isSameFile(one: string, other: string | undefined): boolean {
  const [a = "", b = ""] = [one, other].map((path) => `/${path?.replace(/^(?:\.?\/|file:\/+)/, "")}`);
  return other !== undefined && (a.endsWith(b) || b.endsWith(a));
}

function describeFrame(frame: Frame, fileBefore: string | undefined): string {
  const name =
    frame.function
      ?.replace(/^async | \[as \w+\]$|\(.*\)$/g, "")
      .split(/::|[./]/)
      .at(-1) ?? "";
  const place =
    isSameFile(frame.file, fileBefore) && frame.line !== undefined ? `:${frame.line}` : placeOf(frame);
  return /^[\w$]+$/.test(name) ? `${name} ${place}` : place;
}

/** The innermost frames say what broke, and the outermost says who asked. */
function describeFrames(problem: Problem, limit: number): string[] {
  const callers = problem.frames.filter(
    (frame) => frame.line !== problem.line || !isSameFile(frame.file, problem.file),
  );
  if (callers.length === 0 || limit === 0) return [];
  const shown = callers.length > limit ? [...callers.slice(0, limit - 1), ...callers.slice(-1)] : callers;
  const steps = shown.map((frame, index) => describeFrame(frame, (shown[index - 1] ?? problem).file));
  if (callers.length > limit) steps.splice(-1, 0, "…");
  return [`from ${steps.join(" < ")}`];
}

function firstLines(lines: readonly string[], limit: number): readonly string[] {
  if (lines.length <= limit) return lines;
  return limit === 0 ? [] : [...lines.slice(0, limit), "…"];
}

function joined(...parts: readonly (string | undefined | false)[]): string {
  return parts.filter((part) => part).join(" ");
}

/** A code that is a plain word, such as `unused`, is shown even if the message happens to use that word. */
function wordsOf({ code, message }: Problem): string {
  const isQuoted = code !== undefined && /[^a-z]/.test(code) && message.includes(code);
  return joined(!isQuoted && code, message);
}

function renderCause({ first, members, named }: Cause, detail: Detail): string[] {
  const shown = members.slice(0, named);
  const total = members.reduce((sum, { count }) => sum + count, 0);
  const words = wordsOf(first);
  const message = clip(words, detail.width);
  const source = firstLines(first.source, detail.source);
  const printed = firstLines(first.printed, detail.source).map((line) => `| ${line}`);
  const facts = [
    ...firstLines(first.lines, detail.lines),
    ...describeFrames(first, detail.frames),
    ...printed,
  ];
  const indented = (lines: readonly string[]): string[] =>
    lines.filter((line) => line !== "").map((line) => INDENT + clip(line, detail.width));

  const { from, to } = first.span;
  const hidden = to - from - source.length - facts.length;
  const places = placesOf(shown);
  const isPlainLine = places === "" && first.name === undefined;
  const isDiagnostic = first.name === undefined && places !== "" && first.frames.length === 0;
  const range =
    hidden >= LINES_WORTH_RECALL * (isDiagnostic ? 3 : 1) ? `[L${from}-${to}]` : isPlainLine && `[L${from}]`;
  const stream = first.stream && `(${first.stream})`;
  const times = (total > named || (isPlainLine && total > 1)) && `×${total}`;

  if (first.name === undefined) {
    const severity = first.severity === "warning" && !/warn/i.test(message) && "warning:";
    return [joined(stream, places, severity, message, times, range), ...indented([...source, ...facts])];
  }
  const more = members.length > named && `and ${members.length - named} more`;
  const names = namesByPlace(shown).join("\n");
  const separator = names.includes("\n") ? "\n" : " ";
  const heading = joined(stream ? stream + separator + names : names, more, range);
  return [heading, ...indented([...source, message, ...facts])];
}

/** One line for each place, with the tests that failed there. */
function namesByPlace(problems: readonly Problem[]): string[] {
  return groupBy(problems, placeOf).map((atPlace) => {
    const names = [...new Set(atPlace.map(({ name }) => name ?? ""))];
    const list = names.join(names.some((name) => name.includes(" ")) ? "\n" : ", ");
    return `${list}  ${placeOf(atPlace[0])}`.trimEnd();
  });
}

/** In a long list, source lines and frames are shown for the first cause of each family only. */
export function renderCauses(causes: readonly Cause[], detail: Detail, isLongList: boolean): string[] {
  const seen = new Set<string>();
  const chosen = causes.filter(({ named }) => named > 0);
  return chosen.flatMap((cause) => {
    const family = familyOf(cause.first);
    const isRepeat = isLongList && seen.has(family);
    seen.add(family);
    return renderCause(cause, isRepeat ? { ...detail, source: 0, frames: 0 } : detail);
  });
}

/** Counts the problems that were not shown at all, with the `overflow` ones that there was no room for. */
export function renderRest(
  causes: readonly Cause[],
  noun: string,
  overflow: number,
  countOf = countProblems,
): string[] {
  const rest = causes.filter(({ named }) => named === 0).flatMap(({ members }) => members);
  const count = countOf(rest) + overflow;
  if (count === 0) return [];
  const total = countOf(causes.flatMap(({ members }) => members)) + overflow;
  const families = groupBy(rest, familyOf).sort((a, b) => b.length - a.length);
  const coded = families.filter(([{ code }]) => code).slice(0, FAMILIES_COUNTED);
  const counts = coded.map((family) => `${family[0].code} ×${family.length}`).join(", ");
  const from = rest[0] && `, from L${rest[0].span.from}`;
  const amount = count === total ? counted(total, noun) : `${count} more of ${total} ${noun}s`;
  return [`… ${amount}${from ?? ""}${counts && `: ${counts}`}`];
}
