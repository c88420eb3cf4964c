import { currentAccesses } from "../../session/files.js";
import { Allowance } from "../../tokens/allowance.js";
import type { Compaction } from "../compaction.js";
import { recentContext } from "../relevance/recent-context.js";
import type { Candidate } from "./candidates.js";
import { type PlacedPassage, passagesOf } from "./passages.js";
import type { Piece } from "./pieces.js";
import { CHARS_PER_TOKEN, piecesWithFailure, type RankedCandidate } from "./ranking.js";
import { outlineOf, type Selection } from "./text.js";

/** The most that the newest results may take, when they cannot stay whole. */
const NEWEST_SHARE = 0.8;
const FAILURES_SHARE = 0.5;
const SMALL_FILE_CHARS = 2000;
/** A file is being worked on if it is among this many that were changed last. */
const WORKED_FILES = 3;
/** A result is never cut into more stretches than this. */
const MAX_STRETCHES = 5;
/** Stop looking for candidates that fit once this many have not. */
const MAX_REFUSALS = 12;
/** A sample of the marks that surround a kept piece, used to estimate their size. */
const MARKS = "[lines 120-180]\n[lines 181-240 left out]\n";

/** A piece that stays or, if `piece` is undefined, the passage's outline. */
export interface Choice extends Pick<Candidate, "passage" | "piece"> {
  readonly tokens: number;
}

/** What stays within `tokens`, the most important first. */
export function choose(compaction: Compaction, ranked: readonly RankedCandidate[], tokens: number): Choice[] {
  const { counter, tuning } = compaction;
  const passages = new Set(ranked.map(({ passage }) => passage));
  const chooser = new Chooser(compaction);
  const room = new Allowance(tokens, counter);

  const newest = [...passages].filter(({ isNewest }) => isNewest);
  const cut = newest.filter((passage) => !chooser.addWhole(passage, room));
  const failing = new Set<unknown>(
    [...passages].flatMap((passage) => piecesWithFailure(compaction, passage)),
  );
  const failures = ranked.filter(({ piece }) => failing.has(piece));
  const ofCut = [...failures, ...ranked].filter(({ passage }) => cut.includes(passage));
  chooser.add(ofCut, room.portion(room.left * NEWEST_SHARE));
  chooser.add(failures, room.portion(room.left * FAILURES_SHARE));

  const forWhole = room.portion(room.left * tuning.wholeFilesShare);
  for (const passage of wholeFiles(compaction))
    if (passages.has(passage)) chooser.addWhole(passage, forWhole);
  chooser.add(ranked, room);
  return chooser.choices;
}

/** Roughly how many tokens it takes to keep every old candidate that is worth keeping. */
export function worthKeepingTokens(
  { tuning, counter }: Compaction,
  ranked: readonly RankedCandidate[],
): number {
  const kept = ranked.filter(({ worth, passage }) => worth >= tuning.leastWorth && !passage.isNewest);
  const chars = kept.reduce((sum, { content }) => sum + content.text.length, 0);
  return (chars / CHARS_PER_TOKEN) * counter.scale.factor;
}

export function selectionOf(choices: readonly Choice[]): Selection {
  return {
    pieces: new Set(choices.flatMap(({ piece }) => piece ?? [])),
    outlined: new Set(choices.flatMap(({ passage, piece }) => (piece ? [] : passage))),
  };
}

/** The latest reads of the files being worked on, then those of small files. Newest first. */
function wholeFiles(compaction: Compaction): PlacedPassage[] {
  const { files } = compaction;
  const { requestPosition } = recentContext(compaction);
  const passageOf = new Map(
    passagesOf(compaction)
      .flat()
      .map((passage) => [passage.use, passage]),
  );
  const readsOf = (file: (typeof files)[number]): PlacedPassage[] =>
    currentAccesses(file).flatMap(({ use, event }) => (event.kind === "read" && passageOf.get(use)) || []);
  const worked = files.filter(({ lastChange }) => lastChange && lastChange.use.position > requestPosition);
  const small = files.flatMap(readsOf).filter(({ result }) => result.text.length <= SMALL_FILE_CHARS);
  return [...worked.slice(0, WORKED_FILES).flatMap(readsOf), ...small];
}

class Chooser {
  readonly choices: Choice[] = [];
  readonly #pieces = new Set<Piece | undefined>();
  readonly #stretches = new Map<PlacedPassage, number>();
  readonly #outlined = new Set<PlacedPassage>();
  readonly #marksTokens: number;

  constructor(private readonly compaction: Compaction) {
    this.#marksTokens = compaction.counter.text(MARKS);
  }

  /** Returns false if it does not fit. */
  addWhole(passage: PlacedPassage, room: Allowance): boolean {
    const { counter } = this.compaction;
    const pieces = passage.pieces.filter((piece) => !this.#pieces.has(piece));
    const sizes = pieces.map((piece) => counter.part(piece));
    const bare = sizes.reduce((sum, size) => sum + size, 0);
    // The newest results keep their line numbers, so they cost their full size.
    if (!room.trySpendTokens(passage.isNewest ? counter.part(passage.result) : bare)) return false;
    for (const [at, piece] of pieces.entries()) this.#keep({ passage, piece, tokens: sizes[at] ?? 0 });
    return true;
  }

  add(candidates: readonly Candidate[], room: Allowance): void {
    let refusals = 0;
    for (const candidate of candidates) {
      const { passage, piece } = candidate;
      const fits = piece ? this.#addPiece(passage, piece, room) : this.#addOutline(candidate, room);
      if (!fits && ++refusals === MAX_REFUSALS) return;
    }
  }

  #addPiece(passage: PlacedPassage, piece: Piece, room: Allowance): boolean {
    const at = passage.pieces.indexOf(piece);
    const neighbours = [at - 1, at + 1].filter((other) => this.#pieces.has(passage.pieces[other])).length;
    const stretches = (this.#stretches.get(passage) ?? 0) + 1 - neighbours;
    if (this.#pieces.has(piece) || stretches > MAX_STRETCHES) return true;
    const tokens = this.compaction.counter.part(piece) + (1 - neighbours) * this.#marksTokens;
    if (!room.trySpendTokens(tokens)) return false;
    this.#stretches.set(passage, stretches);
    this.#keep({ passage, piece, tokens });
    return true;
  }

  #addOutline({ passage, own }: Candidate, room: Allowance): boolean {
    if (own.names.length === 0 || this.#outlined.has(passage)) return true;
    const gaps = passage.pieces.filter((piece) => !this.#pieces.has(piece));
    const outline = gaps.flatMap((piece) => outlineOf(passage, piece));
    const tokens = this.compaction.counter.text(outline.join("\n"));
    if (!room.trySpendTokens(tokens)) return false;
    this.#outlined.add(passage);
    this.#keep({ passage, piece: undefined, tokens });
    return true;
  }

  #keep(choice: Choice): void {
    this.choices.push(choice);
    if (choice.piece) this.#pieces.add(choice.piece);
  }
}
