// SQLite's tokenizer splits at punctuation only. These functions prepare text and queries so that it
// also finds the parts of an identifier, and words in scripts that are written without spaces.

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ー]/gu;
const MAY_BE_UNSPACED = /[\u0e00-\u0e7f\u1100-\u11ff\u2e80-\uffff]/;
const CASE_BOUNDARY = /(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g;
const MIXED_CASE_WORD = /(?<![A-Za-z0-9])(?=[A-Za-z0-9]*?(?:[a-z0-9][A-Z]|[A-Z]{2}[a-z]))[A-Za-z0-9]+/g;
const MOST_TERMS = 32;

function separateWords(text: string): string {
  const parted = text.replace(CASE_BOUNDARY, " ");
  return MAY_BE_UNSPACED.test(parted) ? parted.replace(UNSPACED, " $& ") : parted;
}

/** The text to index: identifiers in parts, then once more whole, so that `typeerror` finds `TypeError`. */
export function indexedText(text: string): string {
  const parted = separateWords(text);
  if (parted.length === text.length) return text;
  return `${parted}\n${[...new Set(text.match(MIXED_CASE_WORD))].join(" ")}`;
}

/** The tokens of a text, as the index sees them: without case or accents. */
function tokensOf(text: string): string[] {
  const plain = separateWords(text)
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC");
  return plain.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** One word of a query: its tokens, which must follow each other. */
export type Term = readonly string[];

export function parseQuery(query: string): Term[] {
  const terms = query.split(/\s+/).map(tokensOf);
  return terms.filter((tokens) => tokens.length > 0).slice(0, MOST_TERMS);
}

/** `all` needs every word. `any` takes one: also as the start of a longer word, or with its parts apart. */
export type Strictness = "all" | "any";

/** Tokens hold only letters and digits, and each is quoted: no query can become FTS5 syntax. */
export function matchExpression(terms: readonly Term[], strictness: Strictness): string {
  const alternatives = terms.map((tokens) => {
    const isPrefix = strictness === "any" && (tokens.at(-1)?.length ?? 0) > 2;
    const forms = [tokens.join(" "), tokens.join("")].map((form) => `"${form}"${isPrefix ? "*" : ""}`);
    if (strictness === "any") forms.push(`(${tokens.map((token) => `"${token}"`).join(" AND ")})`);
    return `(${[...new Set(forms)].join(" OR ")})`;
  });
  return alternatives.join(strictness === "all" ? " AND " : " OR ");
}

/** Scores single lines of a segment that the index has matched: 0 for no word, more for a closer match. */
export function lineScorer(terms: readonly Term[], query: string): (text: string) => number {
  const literal = query.trim().toLowerCase();
  // Tokenizing is slow, and most lines can be ruled out without it. Those with accents cannot.
  const mayMatch = new RegExp([...terms.map(([first]) => first), "[\\xc0-\\u2000]"].join("|"), "i");
  return (text) => {
    if (!mayMatch.test(text)) return 0;
    const lower = text.toLowerCase();
    const words = ` ${tokensOf(text).join(" ")}  ${lower.replace(/[^\p{L}\p{N}]+/gu, " ")} `;
    let score = 0;
    for (const tokens of terms) {
      const forms = [tokens.join(" "), tokens.join("")];
      if (forms.some((form) => words.includes(` ${form} `))) score += 1;
      else if (forms.some((form) => words.includes(` ${form}`))) score += 0.25;
      else if (tokens.every((token) => words.includes(` ${token} `))) score += 0.2;
    }
    return score > 0 && terms.length > 1 && lower.includes(literal) ? score + 0.5 : score;
  };
}
