// A candidate is a part of an old result that thinning may keep. Each has signals, which predict whether the
// agent will need it.
import { memoize } from "../../memoize.js";
import { isDistinctive } from "../../session/known-text.js";
import { withoutSearchPrefix } from "../../session/line-numbers.js";
import { namesIn } from "../../session/names.js";
import { type Part, visibleTextOfPart } from "../../transcript/formats/format.js";
import type { Compaction } from "../compaction.js";
import { recentContext } from "../relevance/recent-context.js";
import { candidateSnippets } from "../relevance/snippets.js";
import { type PlacedPassage, passagesOf } from "./passages.js";
import type { Piece } from "./pieces.js";
import { outlineOf } from "./text.js";

/** How many of the latest calls, and how much of each, are read to tell what the agent is working on. */
const LATEST_CALLS = { count: 8, chars: 4000 };
/** The odds of being edited for a line outside the files that are likely to be edited. */
const LEAST_ODDS = 0.01;

/** Each count is given as its logarithm, and each yes or no as 1 or 0. */
export interface Signals {
  readonly names: number;
  /** How likely its lines are to be edited, by the history of their file. */
  readonly editOdds: number;
  readonly namesInTask: number;
  readonly namesInLatestWork: number;
  /** The calls since its file was last touched, or else since its own call. */
  readonly age: number;
  readonly isChangedFile: number;
  readonly isFromEarlierRequest: number;
}

/** A piece of a passage or, if `piece` is undefined, the passage's outline. */
export interface Candidate {
  readonly passage: PlacedPassage;
  readonly piece: Piece | undefined;
  readonly content: Content;
  /**
   * The names and lines that only this candidate offers: no newer candidate has them, nor any text that always stays.
   */
  readonly own: Omit<Content, "text">;
  readonly signals: Signals;
}

interface Content {
  readonly text: string;
  readonly names: readonly string[];
  /** The distinctive lines, as they stand in their file. */
  readonly lines: readonly string[];
}

/** The candidates in the messages at these positions, newest first. */
export function candidatesIn(compaction: Compaction, positions: readonly number[]): Candidate[] {
  const passages = positions.flatMap((position) => passagesOf(compaction)[position] ?? []);
  const thinnable = new Set<Part>(passages.map(({ result }) => result));
  const seen = new Set<string>();
  const claim = ({ names, lines }: Content): Candidate["own"] => {
    const isNew = (text: string): boolean => seen.size < seen.add(text).size;
    return { names: names.filter(isNew), lines: lines.filter(isNew) };
  };
  for (const part of positions.flatMap((position) => compaction.entries[position]?.parts ?? [])) {
    if (!thinnable.has(part)) claim(contentOfPart(part));
  }
  return passages.toReversed().flatMap((passage) =>
    [undefined, ...passage.pieces].map((piece) => {
      const content = piece ? contentOfPiece(piece) : contentOfOutline(passage);
      const known = { passage, piece, content, own: claim(content) };
      return { ...known, signals: signalsOf(compaction, known) };
    }),
  );
}

function signalsOf(
  compaction: Compaction,
  { passage, piece, content, own }: Omit<Candidate, "signals">,
): Signals {
  const { taskNames, latestNames, requestPosition, editOdds, files } = focusOf(compaction);
  const file = files.get((piece ?? passage.pieces[0])?.read?.path);
  const lastUse = file?.last.use ?? passage.use;
  const sumOfOdds = own.lines.reduce((sum, line) => sum + (editOdds.get(line) ?? 0), 0);
  const countIn = (names: ReadonlySet<string>): number =>
    content.names.filter((name) => names.has(name)).length;
  return {
    names: Math.log(own.names.length || 1),
    editOdds: Math.log(LEAST_ODDS + sumOfOdds / (own.lines.length || 1)),
    namesInTask: Math.log1p(countIn(taskNames)),
    namesInLatestWork: Math.log1p(countIn(latestNames)),
    age: Math.log(compaction.uses.length - (lastUse?.order ?? -1)),
    isChangedFile: Number(file?.lastChange !== undefined),
    isFromEarlierRequest: Number(passage.position < requestPosition),
  };
}

/** What the agent is working on. */
const focusOf = memoize((compaction: Compaction) => {
  const { task, discussion, requestPosition } = recentContext(compaction);
  const calls = compaction.uses
    .slice(-LATEST_CALLS.count)
    .map(({ call }) => call.text.slice(0, LATEST_CALLS.chars));
  const editOdds = new Map<string, number>();
  for (const snippet of candidateSnippets(compaction)) {
    for (const line of snippet.lines.map((text) => text.trim())) {
      editOdds.set(line, Math.max(snippet.odds, editOdds.get(line) ?? 0));
    }
  }
  return {
    taskNames: namesIn(task),
    latestNames: namesIn([discussion, ...calls].join("\n")),
    requestPosition,
    editOdds,
    files: new Map<string | undefined, Compaction["files"][number]>(
      compaction.files.map((file) => [file.path, file]),
    ),
  };
});

function contentOf(text: string, bare: (line: string) => string): Content {
  const lines = text.split("\n").map((line) => bare(line).trim());
  return { text, names: [...namesIn(text)], lines: lines.filter(isDistinctive) };
}

/** A search puts a path before a file's line, and a patch a plus. */
function withoutPrefix(line: string): string {
  return withoutSearchPrefix(line).replace(/^\+/, "");
}

const contentOfPart = memoize((part: Part) => contentOf(visibleTextOfPart(part), withoutPrefix));
const contentOfPiece = memoize(({ text, read }: Piece) => contentOf(text, read ? String : withoutPrefix));

const outlines = new WeakMap<Part, Content>();

/** An outline counts as having names but no lines, since the agent cannot make an edit from it. */
function contentOfOutline(passage: PlacedPassage): Content {
  const { result, pieces } = passage;
  const known = outlines.get(result);
  if (known) return known;
  const text = pieces.flatMap((piece) => outlineOf(passage, piece)).join("\n");
  const content = { text, names: [...namesIn(text)], lines: [] };
  outlines.set(result, content);
  return content;
}
