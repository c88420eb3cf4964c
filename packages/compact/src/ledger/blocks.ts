import { countLines } from "../archive.js";
import type { FileHistory } from "../history/files.js";
import type { History } from "../history/history.js";
import { isDistinctive, knownText, type Segment } from "../history/known-text.js";
import { focusOf } from "./focus.js";
import { filesInHand } from "./in-hand.js";
import { WordIndex } from "./word-index.js";

const BLOCK_LINES = { fewest: 6, most: 16 };
const MOST_TOUCHES = 30;
/** A read of more lines than this singles each of them out less. */
const CLOSE_READ_LINES = 60;
/** How much less an edit or a close read counts with each later touch of the same file. */
const TOUCH_DECAY = 0.85;
/** A block has at least this share of its neighbour's odds, so that excerpts come as long runs. */
const NEIGHBOUR_SHARE = 0.5;

/** What each clue, at its strongest, multiplies a block's odds by. docs/compaction.md says how they were set. */
const ODDS = {
  edited: 1.7,
  /** The agent asked to see these very lines, and has not changed the file since. */
  readClosely: 4,
  sharesWordsWithRequest: 1.8,
  sharesWordsWithTalk: 3,
  /** A change to a name spreads to the other places that use it. */
  sharesWordsWithEdits: 3,
};

/** A few neighbouring lines of a file, which are excerpted together or not at all. */
export interface Block {
  readonly file: FileHistory;
  readonly segment: Segment;
  /** Its first line's offset in the segment. */
  readonly offset: number;
  readonly lines: readonly string[];
  /** How likely each of its lines is to be edited soon, compared with those of other blocks. */
  odds: number;
}

/** How strongly a clue points at each line, from 0 to 1. */
type LineClue = Map<string, number>;

/** Every draft of one compaction asks for the same blocks. */
const known = new WeakMap<History, readonly Block[]>();

/** The known text of the files in hand, in the order that it would be shown in. */
export function blocksInHand(history: History): readonly Block[] {
  const blocks = known.get(history) ?? weighBlocks(history);
  known.set(history, blocks);
  return blocks;
}

function weighBlocks(history: History): Block[] {
  const focus = focusOf(history);
  const blocks = filesInHand(history, focus).flatMap(({ file, odds }) => blocksOf(file, odds));
  const index = new WordIndex(blocks.map(({ lines }) => lines.join("\n")));
  const request = index.likeness(focus.request);
  const talk = index.likeness(focus.talk);
  const edits = index.likeness(focus.edits);
  for (const [at, block] of blocks.entries()) {
    block.odds *= ODDS.sharesWordsWithRequest ** (request[at] ?? 0);
    block.odds *= ODDS.sharesWordsWithTalk ** (talk[at] ?? 0);
    block.odds *= ODDS.sharesWordsWithEdits ** (edits[at] ?? 0);
  }
  spreadToNeighbours(blocks);
  spreadToNeighbours(blocks.toReversed());
  return blocks;
}

function blocksOf(file: FileHistory, fileOdds: number): Block[] {
  const placeOf = ({ start }: Segment): number => start ?? Number.MAX_SAFE_INTEGER;
  const segments = knownText(file).sort((a, b) => placeOf(a) - placeOf(b));
  const { edited, readClosely } = attentionTo(file, segments);
  return segments.flatMap((segment) =>
    split(segment.text.split("\n")).map(({ offset, lines }) => {
      const strongest = (clue: LineClue): number => Math.max(...lines.map((line) => clue.get(line) ?? 0));
      const odds = fileOdds * ODDS.edited ** strongest(edited) * ODDS.readClosely ** strongest(readClosely);
      return { file, segment, offset, lines, odds };
    }),
  );
}

function spreadToNeighbours(blocks: readonly Block[]): void {
  for (const [at, block] of blocks.entries()) {
    const previous = blocks[at - 1];
    if (previous?.segment === block.segment)
      block.odds = Math.max(block.odds, previous.odds * NEIGHBOUR_SHARE);
  }
}

function attentionTo(
  { touches, lastChange }: FileHistory,
  segments: readonly Segment[],
): Record<"edited" | "readClosely", LineClue> {
  const edited: LineClue = new Map();
  const readClosely: LineClue = new Map();
  const mark = (clue: LineClue, text: string, strength: number): void => {
    for (const line of text.split("\n").filter(isDistinctive))
      clue.set(line, Math.max(strength, clue.get(line) ?? 0));
  };
  for (const [age, { step, event }] of touches.slice(-MOST_TOUCHES).reverse().entries()) {
    const freshness = TOUCH_DECAY ** age;
    if (event.kind === "edit") mark(edited, asWholeLines(event.after, segments), freshness);
    const isSinceChange = step.order > (lastChange?.step.order ?? -1);
    if (event.kind === "read" && !event.whole && step.isFileOnly && isSinceChange)
      mark(readClosely, event.text, freshness * Math.min(1, CLOSE_READ_LINES / countLines(event.text)));
  }
  return { edited, readClosely };
}

/** An edit may start and end in the middle of a line. */
function asWholeLines(piece: string, segments: readonly Segment[]): string {
  const text = segments.find((segment) => segment.text.includes(piece))?.text;
  if (text === undefined || piece === "") return piece;
  const start = text.indexOf(piece);
  const end = text.indexOf("\n", start + piece.length - 1);
  return text.slice(text.lastIndexOf("\n", start) + 1, end < 0 ? undefined : end);
}

/** Blocks end at blank lines where they can. */
function split(lines: readonly string[]): { offset: number; lines: string[] }[] {
  const blocks: { offset: number; lines: string[] }[] = [];
  let offset = 0;
  for (const [position, line] of lines.entries()) {
    const length = position + 1 - offset;
    const isBreak = length >= (line.trim() === "" ? BLOCK_LINES.fewest : BLOCK_LINES.most);
    if (!isBreak && position < lines.length - 1) continue;
    blocks.push({ offset, lines: lines.slice(offset, position + 1) });
    offset = position + 1;
  }
  return blocks;
}
