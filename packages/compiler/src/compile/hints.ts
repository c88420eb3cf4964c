// Works out the plain text that a line must hold to match an alternative. `Hints` in pack.ts has the notation.
import { type AST, parseRegExpLiteral } from "@eslint-community/regexpp";
import type { Alternative, Hints, HoleType, TemplatePart } from "../generated/pack.js";
import { EDGE, keysIn, rarestKeys } from "./keys.js";

/** Choices in a row multiply: `(a|b)(c|d)` has four texts. A new list is started before one exceeds this many. */
const MOST_JOINED = 24;
const MOST_OF_A_CLASS = 12;
const MOST_LISTS = 3;
/** Characters past this length hardly make a hint any rarer. */
const TELLING_LENGTH = 8;

/** What is known of the text that part of a matcher takes. */
interface Known {
  /** Every text that it can match. Absent if there are too many to list. */
  readonly texts?: readonly string[];
  /** When `texts` is absent: hints that any match contains. */
  readonly hints?: Hints;
}

const ANYTHING: Known = {};
const NOTHING: Known = { texts: [""] };

const HOLES: Readonly<Partial<Record<HoleType, Known>>> = {
  int: { texts: ["0"] },
  number: { texts: ["0", "0.0"] },
  indent: { texts: ["", " "] },
  gap: { texts: [" "] },
  space: { texts: [" "] },
};

/** Converts text to the notation of hints. White space next to a line's start or end merges into the `EDGE`. */
function normalise(text: string): string {
  return text
    .replace(/[A-Z]/g, (letter) => letter.toLowerCase())
    .replace(/\d+/g, "0")
    .replace(/\s+/g, (space) => (space.includes(EDGE) ? EDGE : " "));
}

function literal(text: string): string {
  return normalise(text.replace(/\s/g, " "));
}

function oneOf(texts: readonly string[]): Known {
  return { texts: [...new Set(texts.map(normalise))] };
}

/** Estimates how rare a piece is. Spaces and digits count half, since nearly every line has them. */
function rarityOf(piece: string): number {
  const common = piece.match(/[ 0]/g)?.length ?? 0;
  return keysIn(piece).length > 0 ? Math.min(TELLING_LENGTH, piece.length - common / 2) : 0;
}

function worthOf(list: readonly string[]): number {
  return Math.min(...list.map(rarityOf)) / Math.sqrt(list.length);
}

/** Returns the usable lists, most selective first. Within a list, `error:` is dropped if `error` is there too. */
function hintsIn({ texts, hints = [] }: Known): Hints {
  const shortest = (list: readonly string[]): string[] =>
    list.filter((piece) => list.every((other) => other === piece || !piece.includes(other)));
  const lists = (texts ? [texts] : hints).map(shortest);
  return lists.filter((list) => worthOf(list) > 0).sort((a, b) => worthOf(b) - worthOf(a));
}

function sequence(parts: readonly Known[]): Known {
  const ended: (readonly string[])[] = [];
  let open: readonly string[] = [""];
  for (const { texts, hints = [] } of parts) {
    if (texts && open.length * texts.length <= MOST_JOINED) {
      open = oneOf(open.flatMap((start) => texts.map((text) => start + text))).texts ?? [];
      continue;
    }
    ended.push(open, ...hints);
    open = texts ?? [""];
  }
  return ended.length === 0 ? { texts: open } : { hints: [...ended, open] };
}

function choice(branches: readonly Known[]): Known {
  if (branches.length === 1) return branches[0] as Known;
  if (branches.every(({ texts }) => texts)) return oneOf(branches.flatMap(({ texts = [] }) => texts));
  const best = branches.map((branch) => hintsIn(branch)[0] ?? [""]);
  return { hints: [[...new Set(best.flat())]] };
}

function ofTemplatePart(part: TemplatePart): Known {
  if (typeof part === "string") return oneOf([literal(part)]);
  return "choices" in part ? oneOf(part.choices.map(literal)) : (HOLES[part.type] ?? ANYTHING);
}

function ofCharacters(from: number, to: number, ignoreCase: boolean): Known {
  // The engine folds case only for ASCII, so other letters give no hint when case is ignored.
  if (to - from >= MOST_OF_A_CLASS || (ignoreCase && to > 127)) return ANYTHING;
  return oneOf(
    Array.from({ length: to - from + 1 }, (_, index) => literal(String.fromCharCode(from + index))),
  );
}

function ofRepeat({ min, max }: AST.Quantifier, element: Known): Known {
  const isOneRun = element.texts?.length === 1 && ["0", " "].includes(element.texts[0] as string);
  if (element.texts && (max === 1 || isOneRun)) return min === 0 ? oneOf(["", ...element.texts]) : element;
  return min === 0 ? ANYTHING : { hints: hintsIn(element) };
}

function ofRegex(node: AST.Node, ignoreCase: boolean): Known {
  const inner = (child: AST.Node): Known => ofRegex(child, ignoreCase);
  switch (node.type) {
    case "Pattern":
    case "CapturingGroup":
      return choice(node.alternatives.map(inner));
    case "Group":
      return node.modifiers ? ANYTHING : choice(node.alternatives.map(inner));
    case "Alternative":
      return sequence(node.elements.map(inner));
    case "Quantifier":
      return ofRepeat(node, inner(node.element));
    case "Assertion":
      return node.kind === "start" || node.kind === "end" ? oneOf([EDGE]) : NOTHING;
    case "Character":
      return ofCharacters(node.value, node.value, ignoreCase);
    case "CharacterClassRange":
      return ofCharacters(node.min.value, node.max.value, ignoreCase);
    case "CharacterClass":
      return node.negate || node.elements.length === 0 ? ANYTHING : choice(node.elements.map(inner));
    case "CharacterSet":
      if (node.kind !== "digit" && node.kind !== "space") return ANYTHING;
      return node.negate ? ANYTHING : oneOf([node.kind === "digit" ? "0" : " "]);
    default:
      return ANYTHING;
  }
}

function ofAlternative(alternative: Alternative): Known {
  if ("regex" in alternative) {
    const { pattern } = parseRegExpLiteral(new RegExp(alternative.regex));
    return ofRegex(pattern, alternative.ignoreCase === true);
  }
  const parts = alternative.template.map(ofTemplatePart);
  return sequence(alternative.anywhere ? parts : [oneOf([EDGE]), ...parts, oneOf([EDGE])]);
}

/** Adds hints to an alternative, if it has any usable ones. Throws if its regex is invalid. */
export function withHints(alternative: Alternative): Alternative {
  const lists = hintsIn(ofAlternative(alternative)).slice(0, MOST_LISTS);
  return lists.length === 0 ? alternative : { ...alternative, hints: [rarestKeys(lists), ...lists] };
}
