// Lines of one kind differ in names as well as in numbers, so they are compared word by word, in columns.

const MAX_COLUMNS = 12;
const MAX_CELLS = 60;
/** A column of records with more values than this holds names or measurements, and no state. */
const MAX_STATES = 10;
/** A column is uniform when one word has this share of it, in this many lines. */
const UNIFORM_SHARE = 0.8;
const UNIFORM_LINES = 20;
const ODD_SHARE = 0.02;
const PATH = /[/\\]|\w\.\w/;

/** The words of some lines that could be of one kind, counted by column. */
interface Table {
  lines: number;
  readonly columns: { readonly counts: Map<string, number>; most: number }[];
}

export interface Likeness {
  /** How many lines share at least half of this one's words, each in its place. */
  readonly alike: number;
  /** It has a rare word in a column where nearly all the others agree. */
  readonly isOdd: boolean;
}

function wordsOf(text: string): string[] {
  const words = text.trim().split(/\s+/, MAX_COLUMNS);
  return words.map((word) => (/\d/.test(word) ? "0" : PATH.test(word) ? "/" : word));
}

/** The cells of a line of JSON, or of a row that stands for a record. Absent for any other line. */
function cellsOf(text: string): string[] | undefined {
  if (text.trimStart().startsWith('{"')) return text.split(/,(?= ?"[^"]+":)/, MAX_CELLS);
  return text.startsWith(".") && text.includes("\t") ? text.split("\t", MAX_CELLS).slice(1) : undefined;
}

/** Records are alike if they have the same keys. One is odd if few share its state, such as a status. */
function likenessOfRecord({ lines, columns }: Table, cells: readonly string[]): Likeness {
  const isRare = ({ counts }: Table["columns"][number], index: number): boolean =>
    counts.size <= MAX_STATES && (counts.get(cells[index] as string) ?? 0) <= Math.max(1, lines * ODD_SHARE);
  return { alike: lines, isOdd: lines >= UNIFORM_LINES && columns.some(isRare) };
}

function addTo(table: Table, words: readonly string[], count: number): void {
  table.lines += count;
  for (const [index, word] of words.entries()) {
    const column = table.columns[index] ?? { counts: new Map(), most: 0 };
    const total = (column.counts.get(word) ?? 0) + count;
    column.counts.set(word, total);
    column.most = Math.max(column.most, total);
    table.columns[index] = column;
  }
}

function likenessIn({ lines, columns }: Table, words: readonly string[]): Likeness {
  const counts = words.map((word, index) => columns[index]?.counts.get(word) ?? 0);
  const uniform = counts.filter(
    (_, index) => (columns[index]?.most ?? 0) >= Math.max(UNIFORM_LINES, lines * UNIFORM_SHARE),
  );
  const differing = uniform.filter((count) => count <= Math.max(1, lines * ODD_SHARE)).length;
  const alike = counts.sort((a, b) => b - a)[(counts.length - 1) >> 1] ?? 0;
  return { alike, isOdd: differing > 0 && differing <= uniform.length / 2 };
}

/** Compares each text with those of as many words, and with those that start with the same word. */
export function compareLayouts(
  kinds: readonly { readonly text: string; readonly count: number }[],
): Likeness[] {
  const placed = kinds.map(({ text, count }) => {
    const cells = cellsOf(text);
    const words = cells ?? wordsOf(text);
    const keys = cells
      ? [`\t${cells.map((cell) => cell.slice(0, cell.indexOf(":") + 1))}`]
      : [words.length, words[0] ?? ""];
    return { words, count, keys, likenessOf: cells ? likenessOfRecord : likenessIn };
  });
  const sharing = new Map<string | number, number>();
  for (const { keys } of placed) for (const key of keys) sharing.set(key, (sharing.get(key) ?? 0) + 1);

  // A text with a key of its own needs no table for it, and most first words are such keys.
  const tables = new Map<string | number, Table>();
  for (const { words, count, keys } of placed) {
    for (const key of keys.filter((one) => sharing.get(one) !== 1)) {
      const table = tables.get(key) ?? { lines: 0, columns: [] };
      tables.set(key, table);
      addTo(table, words, count);
    }
  }
  return placed.map(({ words, count, keys, likenessOf }) => {
    const found = keys.flatMap((key) => tables.get(key) ?? []).map((table) => likenessOf(table, words));
    return {
      alike: Math.max(count, ...found.map(({ alike }) => alike)),
      isOdd: found.some(({ isOdd }) => isOdd),
    };
  });
}
