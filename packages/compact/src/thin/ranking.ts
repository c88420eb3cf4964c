import type { History } from "../history/history.js";
import { isDistinctive } from "../history/known-text.js";
import { condensedRunId, isLookup } from "../history/shell.js";
import { candidateSnippets } from "../relevance/snippets.js";
import type { Block } from "./blocks.js";
import type { Passage } from "./passages.js";

/** The odds of a line that is not current source code, on the scale of those that are. */
const ODDS = {
  /** Asking again may cost more than a read, or give another answer. */
  otherTool: 1,
  command: 0.3,
  lookup: 0.5,
  /** An outdated view of a file, the old side of an edit, or an argument that has done its job. */
  spent: 0.05,
  boilerplate: 0.2,
  openFailure: 1000,
};
/** How fast those odds fall, as a power of the number of steps since. */
const AGE_DECAY = 0.6;
/** A command says how it went at its end. */
const LAST_BLOCK_FACTOR = 4;
/** Each block of a long text is a little less likely to matter than the one before it. */
const DEPTH_DECAY = 0.3;
/** The usual width of a line. A wider one costs more for the same odds. */
const LINE_CHARS = 50;
const PROBLEM_CHARS = 40;
/** What a listing, a search or a patch puts before a line of a file. */
const LINE_PREFIX = / *\d+[\t→:|-]|\+|[^\s:]+[:-]\d+[:-]/y;

export interface RankedBlock {
  readonly passage: Passage;
  /** Its position among the passage's blocks. */
  readonly index: number;
  readonly block: Block;
  /** Its distinctive lines, as they stand in their file. */
  readonly lines: readonly string[];
  readonly priority: number;
}

/** The blocks of these passages, those likeliest to be needed for their size first. */
export function rankBlocks(history: History, passages: readonly Passage[]): RankedBlock[] {
  const sourceOdds = oddsOfSourceLines(history);
  const ranked = passages.flatMap((passage) => {
    const base = baseOdds(history, passage);
    const showsFailure = failureTest(history, passage);
    return passage.blocks.map((block, index): RankedBlock => {
      const lines = sourceLinesIn(block.text);
      const isVerdict =
        index === passage.blocks.length - 1 &&
        passage.step?.isFileOnly === false &&
        passage.kind === "result";
      const own = showsFailure(block)
        ? ODDS.openFailure
        : base * (isVerdict ? LAST_BLOCK_FACTOR : (1 + index) ** -DEPTH_DECAY);
      const odds = lines.reduce((sum, line) => sum + Math.max(own, sourceOdds.get(line) ?? 0), 0);
      const size = (block.text.length + 4 * (passage.part.extraTokens ?? 0)) / LINE_CHARS;
      return { passage, index, block, lines, priority: Math.max(own, odds) / Math.max(1, size) };
    });
  });
  // Of two copies of the same lines, the newer one stays.
  return ranked.sort((a, b) => b.priority - a.priority || b.passage.position - a.passage.position);
}

function sourceLinesIn(text: string): string[] {
  const lines: string[] = [];
  for (const line of text.split("\n")) {
    LINE_PREFIX.lastIndex = 0;
    const bare = (LINE_PREFIX.test(line) ? line.slice(LINE_PREFIX.lastIndex) : line).trim();
    if (isDistinctive(bare)) lines.push(bare);
  }
  return lines;
}

function oddsOfSourceLines(history: History): Map<string, number> {
  const odds = new Map<string, number>();
  for (const snippet of candidateSnippets(history)) {
    for (const line of snippet.lines.map((text) => text.trim())) {
      if (snippet.odds > (odds.get(line) ?? 0)) odds.set(line, snippet.odds);
    }
  }
  return odds;
}

function baseOdds({ steps }: History, { kind, step }: Passage): number {
  if (kind === "boilerplate") return ODDS.boilerplate;
  if (!step) return ODDS.otherTool;
  const recency = (steps.length - step.order) ** -AGE_DECAY;
  if (kind === "argument" || step.isFileOnly) return ODDS.spent * recency;
  const isSearch =
    step.command === undefined ? /grep|glob|find|list|^ls$/i.test(step.call.name) : isLookup(step.command);
  if (isSearch) return ODDS.lookup * recency;
  return (step.command === undefined ? ODDS.otherTool : ODDS.command) * recency;
}

/** Tells the blocks that show what is wrong, in the result of a call whose failure is still open. */
function failureTest({ failures }: History, { kind, step, blocks }: Passage): (block: Block) => boolean {
  if (kind !== "result" || !step || !failures.open.includes(step)) return () => false;
  // A display holds little but its problems.
  if (condensedRunId(step.output)) return () => true;
  const lines = step.output.split("\n");
  const problems = failures.classify(step)?.problems ?? [];
  const ofProblems = problems.flatMap(({ span }) => lines.slice(span.from - 1, span.to));
  const openings = [...new Set(ofProblems.map((line) => line.trim().slice(0, PROBLEM_CHARS)))].filter(
    isDistinctive,
  );
  const showing = blocks.filter(({ text }) =>
    openings.slice(0, 200).some((opening) => text.includes(opening)),
  );
  const chosen = new Set([...(showing.length > 0 ? showing : blocks.slice(0, 2)), blocks.at(-1)]);
  return (block) => chosen.has(block);
}
