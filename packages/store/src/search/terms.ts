// What it means for a text to hold a word of a query. Case and accents do not count. A token ends at punctuation,
// between the parts of an identifier, and after each character of a script that is written without spaces.

const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ー]`;
const CASE_CHANGE = "(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])";
const INNER_EDGE = new RegExp(`${CASE_CHANGE}|(?<=${UNSPACED})|(?=${UNSPACED})`, "u");
const EDGE = new RegExp(String.raw`(?<![\p{L}\p{N}])|(?![\p{L}\p{N}])|${INNER_EDGE.source}`, "uy");
const WORD = /[\p{L}\p{N}]+/gu;
const PUNCTUATION = /[^\p{L}\p{N}\n]*/uy;
/** Matches non-ASCII text, except for the ticks, arrows and box characters that tools draw with. */
const MAY_HAVE_ACCENTS = /[\xc0-\u1fff\u2c00-\uffff]/;
const ACCENTS = /[\u0300-\u036f]/g;

const MOST_TERMS = 32;
/** How many characters of a term are looked for with a regex. The rest are compared. */
const LEAD_LENGTH = 32;
const SHORTEST_PREFIX = 3;
/** More matches than this make a text no better. */
const MOST_COUNTED = 8;

/**
 * The weights of near matches: the term only starts a longer word, or its tokens are not adjacent. A full match is 1.
 */
const AS_PREFIX = 0.25;
const APART = 0.2;

/** The form in which text is searched. */
export function withoutAccents(text: string): string {
  return MAY_HAVE_ACCENTS.test(text) ? text.normalize("NFD").replace(ACCENTS, "").normalize("NFC") : text;
}

function isEdge(text: string, position: number): boolean {
  EDGE.lastIndex = position;
  return EDGE.test(text);
}

function skipPunctuation(text: string, position: number): number {
  PUNCTUATION.lastIndex = position;
  PUNCTUATION.test(text);
  return PUNCTUATION.lastIndex;
}

/** Tokens that must follow each other in one line, with only punctuation between them. */
export class Term {
  readonly tokens: readonly string[];
  readonly #lead: RegExp;
  /** The length of the first character in UTF-16 units: how far to advance after a match. */
  readonly #step: number;
  readonly #parts: readonly Term[];
  readonly #mayBePrefix: boolean;

  /** Tokens hold only letters and digits, in lower case, so no query can become the syntax of a regex. */
  constructor(tokens: readonly string[]) {
    this.tokens = tokens;
    const lead = [...(tokens[0] ?? "")].slice(0, LEAD_LENGTH);
    this.#lead = new RegExp(lead.join(""), "giu");
    this.#step = lead[0]?.length ?? 1;
    this.#parts = tokens.length > 1 ? tokens.map((token) => new Term([token])) : [];
    this.#mayBePrefix = tokens.join("").length >= SHORTEST_PREFIX;
  }

  /** How many times the text holds the term whole, up to `most`. With none, a fraction for a near match, or 0. */
  weightIn(text: string, most: number = MOST_COUNTED): number {
    let count = 0;
    let isPrefix = false;
    this.#lead.lastIndex = 0;
    for (let lead = this.#lead.exec(text); lead && count < most; lead = this.#lead.exec(text)) {
      // The next match may start inside this one.
      this.#lead.lastIndex = lead.index + this.#step;
      const end = this.#endOfMatch(text, lead.index);
      if (end === undefined) continue;
      if (isEdge(text, end)) count++;
      else isPrefix = this.#mayBePrefix;
    }
    if (count > 0) return count;
    if (isPrefix) return AS_PREFIX;
    return this.#parts.length > 0 && this.#parts.every((part) => part.isIn(text)) ? APART : 0;
  }

  /** Where the text has the term whole, or else just its first token. -1 if it has neither. */
  indexIn(text: string): number {
    this.#lead.lastIndex = 0;
    const starts = Array.from(text.matchAll(this.#lead), ({ index }) => index);
    const isWhole = (start: number): boolean => {
      const end = this.#endOfMatch(text, start);
      return end !== undefined && isEdge(text, end);
    };
    return starts.find(isWhole) ?? starts[0] ?? -1;
  }

  isIn(text: string): boolean {
    return this.weightIn(text, 1) === 1;
  }

  #endOfMatch(text: string, start: number): number | undefined {
    if (!isEdge(text, start)) return undefined;
    let end = start;
    for (const token of this.tokens) {
      const from = skipPunctuation(text, end);
      end = from + token.length;
      if (text.slice(from, end).toLowerCase() !== token) return undefined;
    }
    return end;
  }
}

function tokensOf(text: string): string[] {
  const words = withoutAccents(text).match(WORD) ?? [];
  return words.flatMap((word) => word.split(INNER_EDGE)).map((token) => token.toLowerCase());
}

/** One term for each word of the query. */
export function parseQuery(query: string): Term[] {
  const words = query.split(/\s+/).map(tokensOf);
  return words
    .filter((tokens) => tokens.length > 0)
    .slice(0, MOST_TERMS)
    .map((tokens) => new Term(tokens));
}

/** 0 for a line with no word of the query, and more for a closer match. */
export function scoreLine(line: string, terms: readonly Term[], query: string): number {
  const text = withoutAccents(line);
  const score = terms.reduce((total, term) => total + term.weightIn(text, 1), 0);
  const isLiteral = score > 0 && terms.length > 1 && line.toLowerCase().includes(query.trim().toLowerCase());
  return isLiteral ? score + 0.5 : score;
}
