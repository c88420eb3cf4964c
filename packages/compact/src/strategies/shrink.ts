import { countLines } from "../archive.js";
import { clip, fairCap } from "../clip.js";
import { type CallPart, type Entry, type Part, type ResultPart, withParts } from "../formats/format.js";
import { summarizeRun } from "../history/command-summary.js";
import { currentAccesses } from "../history/files.js";
import type { History } from "../history/history.js";
import { readShellResult } from "../history/shell.js";
import type { Step } from "../history/steps.js";
import { mapStrings, stringsIn } from "../json.js";

/** Below this, a stub saves too little to be worth the loss. */
export const MIN_CAP = 40;

/** An old result with fewer characters than this is left as it is. */
const MIN_CONDENSED_CHARS = 1200;

export interface ShrinkLimits {
  /** The most tokens for one result, call or text. */
  readonly cap: number;
  /** The agent has already acted on it, so it is condensed even if it fits. */
  readonly isOld: boolean;
}

/** A message of the assistant or of a tool, with each large part cut down. */
export function shrinkEntry(history: History, entry: Entry, limits: ShrinkLimits): Entry | undefined {
  const parts = entry.parts.flatMap((part): Part[] => {
    if (part.kind === "thinking") return part.boundToPrefix && !history.keepThinking ? [] : [part];
    if (part.immutable) return [part];
    if (part.kind === "call") return [shrinkCall(history, part, limits.cap)];
    if (part.kind === "result") return [shrinkResult(history, part, limits)];
    return [entry.role === "assistant" ? shrinkContent(history, part, limits.cap) : part];
  });
  // An aborted reply leaves an empty message, which providers refuse.
  return parts.length === 0 && entry.role === "assistant"
    ? undefined
    : withParts(history.format, entry, parts);
}

/** Text keeps its two ends. An image or a document is kept whole or replaced by a stub. */
export function shrinkContent(history: History, part: Part, cap: number): Part {
  if (part.kind === "text") return withText(part, clipPart(history, part, cap));
  const isAttachment = part.kind === "media" || (part.kind === "opaque" && part.block.type === "document");
  if (!isAttachment || history.counter.text(part.text) + (part.extraTokens ?? 0) <= cap) return part;
  return { kind: "text", block: {}, edited: true, text: history.stub("attachment left out", part) };
}

function clipPart(history: History, part: Part, cap: number): string {
  if (cap === Number.POSITIVE_INFINITY) return part.text;
  return clip(part.text, cap, history.counter, (gap) => history.stub("left out", part, gap));
}

function withText(part: Part, text: string): Part {
  return text === part.text ? part : { ...part, text, edited: true };
}

function shrinkCall(history: History, call: CallPart, cap: number): Part {
  // A pending call is still to be run, exactly as it is.
  const mustStayWhole = !history.resultOf.has(call) || call === history.todoStep?.call;
  if (mustStayWhole || call.text.length <= cap) return call;
  const sizes = stringsIn(call.input).map(([, text]) => history.counter.text(text));
  const each = Math.max(MIN_CAP, fairCap(sizes, cap));
  if (sizes.every((size) => size <= each)) return call;
  const stub = (): string => history.stub("left out", call);
  return {
    ...call,
    edited: true,
    input: mapStrings(call.input, (text) => clip(text, each, history.counter, stub)),
  };
}

function shrinkResult(history: History, result: ResultPart, { cap, isOld }: ShrinkLimits): Part {
  const step = history.stepOf(result);
  if (isOld && step && result.text.length > MIN_CAP * 4 && isSuperseded(history, step)) {
    return withText(result, history.stub("superseded by a later read or write", result));
  }
  const fits =
    cap === Number.POSITIVE_INFINITY || history.counter.text(result.text) + (result.extraTokens ?? 0) <= cap;
  if (result.extraTokens) {
    const text = `${clipPart(history, result, cap)}\n${history.stub("attachment left out", result)}`;
    return fits ? result : withText(result, text.trimStart());
  }
  const isCommand = step?.command !== undefined && !step.isFileOnly;
  const shouldCondense = !fits || (isOld && result.text.length > MIN_CONDENSED_CHARS);
  const condensed = isCommand && shouldCondense ? condense(history, step, result, cap) : undefined;
  return withText(result, condensed ?? (fits ? result.text : clipPart(history, result, cap)));
}

function isSuperseded({ files }: History, step: Step): boolean {
  if (!step.isFileOnly || step.failed) return false;
  return step.files.every(({ kind, path }) => {
    const file = kind === "read" ? files.find((known) => known.path === path) : undefined;
    return file !== undefined && !currentAccesses(file).some((access) => access.step === step);
  });
}

function condense(history: History, step: Step, result: ResultPart, cap: number): string | undefined {
  const { counter, registry, archive } = history;
  const { output, exitCode, linesBefore } = readShellResult(result);
  const firstLine = linesBefore === undefined ? undefined : archive.spanOf(result).from + linesBefore;
  const summary = summarizeRun({ command: step.command ?? "", output, exitCode }, cap, registry, firstLine);
  if (summary === undefined) return undefined;
  const stub = history.stub(`condensed from ${countLines(output)} lines`, result);
  const text = `${clip(summary, cap - counter.text(stub), counter, () => "[…]")}\n${stub}`;
  return text.length < result.text.length ? text : undefined;
}
