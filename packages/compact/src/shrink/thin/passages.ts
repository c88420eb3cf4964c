import { memoize } from "../../memoize.js";
import { recallIdOf } from "../../session/marks.js";
import { EXIT_STATUS, isLookup } from "../../session/shell.js";
import { readsInResult, type ToolUse } from "../../session/tool-uses.js";
import { wordsKindOf } from "../../session/words.js";
import type { Part, ResultPart } from "../../transcript/formats/format.js";
import type { Compaction } from "../compaction.js";
import { type Piece, piecesOf } from "./pieces.js";

/** A shorter result is mostly an outcome, and costs little more than the marks that would replace it. */
const SHORT_RESULT_CHARS = 400;
/** Files whose first column may hold row numbers, which must not be mistaken for line numbers that a tool added. */
const TABLE = /\.(?:tsv|tab|txt|dat)$/i;
const VERDICT = /\b(?:pass(?:ed|ing)?|fail(?:ed|ing|ures?)?|ok|errors?|succe(?:ss|eded)\w*|problems?)\b/i;
/** A command's verdict is looked for in its last lines. */
const VERDICT_LINES = { searched: 12, kept: 2 };

/** A result that may be thinned, because the agent can get it again. */
export interface Passage {
  readonly result: ResultPart;
  readonly lines: readonly string[];
  /** The same lines, without the numbers that a tool put before those of a file. */
  readonly bareLines: readonly string[];
  readonly pieces: readonly Piece[];
  /** The indexes of the lines that say how the call ended. They always stay. */
  readonly outcome: ReadonlySet<number>;
}

/** A passage, with its place in one conversation. */
export interface PlacedPassage extends Passage {
  readonly use: ToolUse | undefined;
  /** Its message's position. */
  readonly position: number;
  /** It is in the newest exchange, so the agent has not acted on it yet. */
  readonly isNewest: boolean;
}

/** Whether the call only looked at files. Words such as "error" in its result then say nothing about how it ended. */
export function isSearch({ kind, command }: ToolUse): boolean {
  return command === undefined ? kind === "search" || kind === "listing" : isLookup(command);
}

/** Whether thinning may shorten a result of this size and kind, whatever call it answers. */
export function isLongText(part: Part): part is ResultPart {
  return part.kind === "result" && !part.immutable && part.text.length >= SHORT_RESULT_CHARS;
}

/**
 * The results that may be thinned, for each message. Everything else was written by a person or an agent, or
 * is not text.
 */
export const passagesOf = memoize(({ entries, exchanges, uses }: Compaction): PlacedPassage[][] => {
  const useById = new Map(uses.map((use) => [use.call.id, use]));
  const useByResult = new Map<Part | undefined, ToolUse>(uses.map((use) => [use.result, use]));
  const newestFrom = exchanges.at(-1)?.from ?? 0;
  return entries.map((entry, position) =>
    entry.parts.flatMap((part) => {
      if (entry.isIgnored || !isLongText(part)) return [];
      // A command that was polled has several results, and a result may answer a call that only the provider has.
      const use = useByResult.get(part) ?? useById.get(part.id);
      if (use && wordsKindOf(use)) return [];
      return { ...passageOf(part, use), use, position, isNewest: position >= newestFrom };
    }),
  );
});

/** Cached, since each thinning of a conversation sees the same results again. */
const passages = new WeakMap<ResultPart, Passage>();

function passageOf(result: ResultPart, use: ToolUse | undefined): Passage {
  const passage = passages.get(result) ?? readPassage(result, use);
  passages.set(result, passage);
  return passage;
}

function readPassage(result: ResultPart, use: ToolUse | undefined): Passage {
  const lines = result.text.split("\n");
  const reads = use?.result === result ? readsInResult(use) : [];
  const bareLines = [...lines];
  for (const { path, isNumbered, index, lines: own } of reads) {
    const hasToolsNumbers = isNumbered && (use?.command !== undefined || !TABLE.test(path));
    if (hasToolsNumbers) for (const [offset, line] of own.entries()) bareLines[index + offset] = line;
  }
  const outcome = new Set(use ? outcomeLines(lines, use).filter((index) => index >= 0) : []);
  return { result, lines, bareLines, pieces: piecesOf(bareLines, reads), outcome };
}

function outcomeLines(lines: readonly string[], use: ToolUse): number[] {
  const { command, failed, isFileOnly, linesBefore = 0, output, runningId } = use;
  const first = lines.findIndex((line, index) => index >= linesBefore && line.trim() !== "");
  const last = lines.findLastIndex((line) => line.trim() !== "");
  const isRead = isFileOnly && use.files.every(({ kind }) => kind === "read");
  if (!failed && !runningId && (isRead || isSearch(use))) return [];
  if (command === undefined) return [first];

  // A host puts a command's exit status, or the id for polling it, above the output or on its first or last line.
  const edges = [...lines.slice(0, first + 1).keys(), last];
  const status = edges.filter((index) => {
    const line = lines[index] ?? "";
    return EXIT_STATUS.test(line) || (runningId !== undefined && line.includes(runningId));
  });
  if (recallIdOf(output)) return [...status, first];
  const ending = [...lines.keys()]
    .slice(Math.max(first, last + 1 - VERDICT_LINES.searched), last + 1)
    .filter((index) => !status.includes(index) && lines[index]?.trim());
  const verdicts = ending.filter((index) => VERDICT.test(lines[index] ?? ""));
  return [...status, ...(verdicts.length > 0 ? verdicts.slice(-VERDICT_LINES.kept) : ending.slice(-1))];
}
