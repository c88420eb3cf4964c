import { memoize } from "../../memoize.js";
import type { FileHistory } from "../../session/files.js";
import { type Fragment, isDistinctive, knownText } from "../../session/known-text.js";
import { countLines } from "../../text.js";
import type { Compaction } from "../compaction.js";
import { likelyEdits } from "./likely-edits.js";
import { recentContext } from "./recent-context.js";
import { WordIndex } from "./word-index.js";

const SNIPPET_LINES = { min: 6, max: 16 };
const MAX_ACCESSES = 30;
/** A read of up to this many lines shows interest in each of them. A longer one shows less. */
const CLOSE_READ_LINES = 60;
/** How much less an edit or a close read counts with each later access to the same file. */
const ACCESS_DECAY = 0.85;
/** A snippet has at least this share of its neighbour's odds, so that excerpts come as long runs. */
const NEIGHBOUR_SHARE = 0.5;
/** An edit to a long file is less likely to touch any one line: the odds fall as this power of its size. */
const FILE_SIZE = { lines: 100, decay: 0.55 };

/** What each signal, at its strongest, multiplies a snippet's odds by. They were fitted to the edits in public sessions. */
const ODDS = {
  edited: 2.4,
  /** The agent asked to see these very lines, and has not changed the file since. */
  readClosely: 2.7,
  sharesWordsWithTask: 2.8,
  sharesWordsWithDiscussion: 2,
  /** A change to a name spreads to the other places that use it. */
  sharesWordsWithEdits: 1.7,
};

/** A few neighbouring lines of a file, which are excerpted together or not at all. */
export interface Snippet {
  readonly file: FileHistory;
  readonly fragment: Fragment;
  /** Its first line's offset in the fragment. */
  readonly offset: number;
  readonly lines: readonly string[];
  /** How likely each of its lines is to be edited soon, compared with those of other snippets. */
  odds: number;
}

/** How strongly a signal points at each line, from 0 to 1. */
type LineSignal = Map<string, number>;

/** The known text of the files likely to be edited, as scored snippets in the order of display. */
export const candidateSnippets = memoize(scoreSnippets);

function scoreSnippets(compaction: Compaction): Snippet[] {
  const recent = recentContext(compaction);
  const snippets = likelyEdits(compaction, recent).flatMap(({ file, odds }) => snippetsOf(file, odds));
  const index = new WordIndex(snippets.map(({ lines }) => lines.join("\n")));
  const task = index.similarity(recent.task);
  const discussion = index.similarity(recent.discussion);
  const edits = index.similarity(recent.edits);
  for (const [at, snippet] of snippets.entries()) {
    snippet.odds *= ODDS.sharesWordsWithTask ** (task[at] ?? 0);
    snippet.odds *= ODDS.sharesWordsWithDiscussion ** (discussion[at] ?? 0);
    snippet.odds *= ODDS.sharesWordsWithEdits ** (edits[at] ?? 0);
  }
  spreadToNeighbours(snippets);
  spreadToNeighbours(snippets.toReversed());
  return snippets;
}

function snippetsOf(file: FileHistory, fileOdds: number): Snippet[] {
  const placeOf = ({ start }: Fragment): number => start ?? Number.MAX_SAFE_INTEGER;
  const fragments = knownText(file).sort((a, b) => placeOf(a) - placeOf(b));
  const { edited, readClosely } = lineSignals(file, fragments);
  const size = fragments.reduce((sum, { text }) => sum + countLines(text), 0);
  const lineOdds = fileOdds * (1 + size / FILE_SIZE.lines) ** -FILE_SIZE.decay;
  return fragments.flatMap((fragment) =>
    split(fragment.text.split("\n")).map(({ offset, lines }) => {
      const strongest = (signal: LineSignal): number =>
        Math.max(...lines.map((line) => signal.get(line) ?? 0));
      const odds = lineOdds * ODDS.edited ** strongest(edited) * ODDS.readClosely ** strongest(readClosely);
      return { file, fragment, offset, lines, odds };
    }),
  );
}

function spreadToNeighbours(snippets: readonly Snippet[]): void {
  for (const [at, snippet] of snippets.entries()) {
    const previous = snippets[at - 1];
    if (previous?.fragment === snippet.fragment)
      snippet.odds = Math.max(snippet.odds, previous.odds * NEIGHBOUR_SHARE);
  }
}

function lineSignals(
  { accesses, lastChange }: FileHistory,
  fragments: readonly Fragment[],
): Record<"edited" | "readClosely", LineSignal> {
  const edited: LineSignal = new Map();
  const readClosely: LineSignal = new Map();
  const mark = (signal: LineSignal, text: string, strength: number): void => {
    for (const line of text.split("\n").filter(isDistinctive))
      signal.set(line, Math.max(strength, signal.get(line) ?? 0));
  };
  for (const [age, { use, event }] of accesses.slice(-MAX_ACCESSES).reverse().entries()) {
    const recency = ACCESS_DECAY ** age;
    if (event.kind === "edit") mark(edited, asWholeLines(event.after, fragments), recency);
    const isSinceChange = use.order > (lastChange?.use.order ?? -1);
    if (event.kind === "read" && !event.isWhole && use.isFileOnly && isSinceChange)
      mark(readClosely, event.lines.join("\n"), recency * Math.min(1, CLOSE_READ_LINES / event.lines.length));
  }
  return { edited, readClosely };
}

/** An edit may start and end in the middle of a line. */
function asWholeLines(piece: string, fragments: readonly Fragment[]): string {
  const text = fragments.find((fragment) => fragment.text.includes(piece))?.text;
  if (text === undefined || piece === "") return piece;
  const start = text.indexOf(piece);
  const end = text.indexOf("\n", start + piece.length - 1);
  return text.slice(text.lastIndexOf("\n", start) + 1, end < 0 ? undefined : end);
}

/** Snippets end at blank lines where they can. */
function split(lines: readonly string[]): { offset: number; lines: string[] }[] {
  const snippets: { offset: number; lines: string[] }[] = [];
  let offset = 0;
  for (const [position, line] of lines.entries()) {
    const length = position + 1 - offset;
    const isBreak = length >= (line.trim() === "" ? SNIPPET_LINES.min : SNIPPET_LINES.max);
    if (!isBreak && position < lines.length - 1) continue;
    snippets.push({ offset, lines: lines.slice(offset, position + 1) });
    offset = position + 1;
  }
  return snippets;
}
