// Completions and hover text for editors.
import { library } from "../generated/library.js";
import { isOneOf, RULE_KEYWORDS, STATEMENTS, type StatementHelp } from "../keywords.js";
import type { Source } from "../syntax.js";
import {
  CATEGORIES,
  CLAUSES,
  COUNTED,
  DEFINITIONS,
  FIELDS_OF_A_PROBLEM,
  FUNCTIONS,
  HOLE_TYPES,
  OTHER_CAPTURES,
  ROLES,
} from "../vocabulary.js";
import { type Cursor, cursorAfter } from "./cursor.js";

export interface Term {
  readonly name: string;
  readonly kind: "keyword" | "type" | "field" | "function" | "value" | "fragment";
  readonly about: string;
  /** An example of the statement, or the fragment's source. */
  readonly example?: string;
  /** Where a fragment is defined. */
  readonly definition?: { readonly source: Source; readonly line: number };
}

export interface Completions {
  /** The offset of the word that a term would replace. */
  readonly from: number;
  readonly terms: readonly Term[];
}

const KINDS_IN: Readonly<Record<string, readonly StatementHelp["kind"][]>> = {
  pattern: ["heading", "rule"],
  within: ["rule"],
  fragment: ["heading", "rule", "body"],
};
const WORD_CHARACTER = /[\w-]/;
const NUMERIC_CAPTURE = /(?<=\{)\w+(?=:(?:int|number)\})/g;

function termsOf(kind: Term["kind"], table: Readonly<Record<string, string>>): Term[] {
  return Object.entries(table).map(([name, about]) => ({ name, kind, about }));
}

function statementsIn(block: string | undefined): Term[] {
  if (block === undefined) return termsOf("keyword", DEFINITIONS);
  const kinds = Object.hasOwn(KINDS_IN, block) ? KINDS_IN[block] : ["body"];
  return Object.entries(STATEMENTS)
    .filter(([, { kind }]) => kind === "any" || kinds?.includes(kind))
    .map(([name, { about, usage }]) => ({ name, kind: "keyword", about, example: usage }));
}

function fragmentsOf(source: Source): Term[] {
  const lines = source.text.split(/\r?\n/);
  return lines.flatMap((text, index): Term[] => {
    const name = /^\s*fragment\s+([\w-]+)/.exec(text)?.[1];
    if (name === undefined) return [];
    const start = lines.slice(0, index).findLastIndex((line) => !line.startsWith("#")) + 1;
    const end = text.trimEnd().endsWith("}") ? index : lines.indexOf("}", index);
    const comment = lines.slice(start, index).map((line) => line.replace(/^#\s*/, ""));
    const about = comment.join(" ") || `A fragment of ${source.file.split(/[\\/]/).at(-1)}.`;
    const example = lines.slice(index, Math.max(index, end) + 1).join("\n");
    return [{ name, kind: "fragment", about, example, definition: { source, line: index + 1 } }];
  });
}

/** A pack's own fragment wins over the library's. */
function fragmentsIn(sources: readonly Source[]): Term[] {
  const all = [...library, ...sources].flatMap(fragmentsOf);
  return [...new Map(all.map((term) => [term.name, term])).values()];
}

function totalsIn({ text }: Source): Term[] {
  const names = [...new Set(text.match(NUMERIC_CAPTURE))].filter((name) => !(name in FIELDS_OF_A_PROBLEM));
  const captured = names.map(
    (name): Term => ({ name, kind: "field", about: "A number that a tally captures." }),
  );
  return [...captured, ...termsOf("field", COUNTED)];
}

function termsInString(start: string, keyword: string | undefined, source: Source): Term[] {
  if (!/^["']/.test(start) || keyword === "label" || keyword === "marker") return [];
  if (keyword === "summary") {
    if (/\{[^}]*\($/.test(start)) return totalsIn(source);
    return /\{[^}]*$/.test(start) ? termsOf("function", FUNCTIONS) : [];
  }
  if (/(?<!\\)\{\w*:$/.test(start)) return termsOf("type", HOLE_TYPES);
  const isCapture = /(?<!\\)\{$/.test(start) && keyword !== "tally";
  return isCapture ? termsOf("field", { ...FIELDS_OF_A_PROBLEM, ...OTHER_CAPTURES }) : [];
}

function termsFor(
  { block, words, startsLine, inside }: Cursor,
  source: Source,
  others: readonly Source[],
): Term[] {
  const [keyword = ""] = words;
  if (inside !== undefined) return termsInString(inside, keyword, source);
  const clauses = isOneOf(RULE_KEYWORDS, keyword) && words.length > 1 ? termsOf("keyword", CLAUSES) : [];
  if (startsLine || words.length === 0) return [...statementsIn(block), ...clauses];
  if (keyword === "use") return fragmentsIn([...others, source]);
  if (keyword === "check") return words.at(-1) === "(" ? totalsIn(source) : termsOf("function", FUNCTIONS);
  if (words.length > 1) return clauses;
  if (keyword === "category") return termsOf("value", CATEGORIES);
  if (keyword === "otherwise") return termsOf("value", ROLES);
  return keyword === "set" ? termsOf("field", FIELDS_OF_A_PROBLEM) : [];
}

/** The terms that may stand at `offset`. `others` are the files that share their fragments with this one. */
export function completionsAt(source: Source, offset: number, others: readonly Source[] = []): Completions {
  let from = offset;
  while (WORD_CHARACTER.test(source.text.charAt(from - 1))) from -= 1;
  return { from, terms: termsFor(cursorAfter(source.text.slice(0, from)), source, others) };
}

/** The term that `offset` is in, and where it starts. */
export function termAt(
  source: Source,
  offset: number,
  others: readonly Source[] = [],
): (Term & { readonly from: number }) | undefined {
  const { from, terms } = completionsAt(source, offset, others);
  const word = /^[\w-]*/.exec(source.text.slice(from))?.[0];
  const term = terms.find(({ name }) => name === word);
  return term && { ...term, from };
}
