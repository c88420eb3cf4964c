// Spells out the command lines that a `command_match` regex stands for.
import type { AST } from "@eslint-community/regexpp";
import { translateRegex, Untranslatable } from "./regex.js";

const MOST_EXPANSIONS = 64;

export interface Commands {
  readonly commands: readonly (readonly string[])[];
  /** False when a part of the regex became `*`, or was left out. */
  readonly isExact: boolean;
}

/** Stands for text that the regex leaves open, within a word. */
const OPEN = "*";

function expandAlternatives(alternatives: readonly AST.Alternative[]): string[] {
  return alternatives.flatMap(({ elements }) => {
    let expansions = [""];
    for (const element of elements) {
      const endings = expand(element);
      expansions = [...new Set(expansions.flatMap((start) => endings.map((ending) => start + ending)))];
      if (expansions.length > MOST_EXPANSIONS) throw new Untranslatable("it stands for too many commands");
    }
    return expansions;
  });
}

function expandRepeat({ min, max, element }: AST.Quantifier): string[] {
  if (element.type === "CharacterSet" && element.kind === "any") return [` ${OPEN} `];
  const once = expand(element);
  if (once.every((text) => text.trim() === "")) return once;
  if (max === 1) return min === 0 ? ["", ...once] : once;
  return once.some((text) => text.includes(" ")) ? [` ${OPEN} `] : [OPEN];
}

function expand(element: AST.Element | AST.CharacterClassElement): string[] {
  switch (element.type) {
    case "Character":
      return [String.fromCodePoint(element.value)];
    case "Assertion":
      return [""];
    case "Group":
    case "CapturingGroup":
      return expandAlternatives(element.alternatives);
    case "Quantifier":
      return expandRepeat(element);
    case "CharacterClass":
      return element.negate ? [OPEN] : element.elements.flatMap(expand);
    case "CharacterSet":
      return element.kind === "space" && !element.negate ? [" "] : [OPEN];
    default:
      return [OPEN];
  }
}

/**
 * Fits a command line to the rules of `command`: no path before the program, no word that is only `*`, and at
 * most one `*` in a word.
 */
function toWords(spelling: string): string[] {
  const words = spelling.split(/\s+/).filter((word) => /[\p{L}\p{N}]/u.test(word));
  const globs = words.map((word) => word.replace(/\*.*\*/, OPEN));
  return globs.map((word, index) => (index === 0 ? word.slice(word.lastIndexOf("/") + 1) : word));
}

export function commandsOf(commandMatch: string): Commands {
  const expansions = expandAlternatives(translateRegex(commandMatch).tree.alternatives);
  const unique = new Map(expansions.map(toWords).map((words) => [words.join(" "), words]));
  const commands = [...unique.values()].filter(([program = ""]) => /^[^-]/.test(program));
  if (commands.length === 0) throw new Untranslatable("it names no program");
  const isExact = commands.length === unique.size && !expansions.some((text) => text.includes(OPEN));
  return { commands, isExact };
}
