import type { HoleType, TemplatePart } from "../pack.js";

export interface TemplateRegex {
  readonly regex: RegExp;
  /** Each capture's name and group number. */
  readonly groups: readonly (readonly [string, number])[];
}

type Hole = Extract<TemplatePart, { type: HoleType }>;

/** A path has no spaces, colons or quotes, and is not a number or a date. */
const PATH_START = String.raw`(?=[A-Za-z_./~<@]|[^\s:]{0,511}?(?:/|\.[A-Za-z]))(?:[A-Za-z]:\\|file://)?`;

const HOLE_SOURCES: Readonly<Record<HoleType, string>> = {
  int: String.raw`(?<!\d)\d+(?!\d)`,
  number: String.raw`(?<![\d.])\d+(?:\.\d+)?(?!\d)`,
  indent: String.raw`\s*(?!\s)`,
  gap: String.raw`(?<!\s)(?:\t|\s\s)\s*(?!\s)`,
  space: String.raw`(?:\s|$)`,
  word: String.raw`\S{1,512}`,
  path: String.raw`${PATH_START}[^\s:"']{1,512}`,
  text: ".+",
  rest: ".*",
};

/** Lines have no trailing spaces, so a space in a template also matches the end of the line. */
const WHITESPACE = String.raw`(?<!\s)(?:\s+(?!\s)|$)`;

function escapeLiteral(literal: string): string {
  return literal.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replace(/\s+/g, () => WHITESPACE);
}

function isHole(part: TemplatePart | undefined, types: readonly HoleType[]): part is Hole {
  return typeof part === "object" && "type" in part && types.includes(part.type);
}

/**
 * Holes of variable length, by level. A template is split at the first level's holes, and each piece at the second's.
 */
const OPEN_HOLES: readonly (readonly HoleType[])[] = [
  ["text", "rest"],
  ["word", "path"],
];

/**
 * Translates a template into a regex. An open hole takes the shortest text that lets the fixed parts after it match,
 * and is never retried. With no backtracking between holes, matching is linear in the length of the line.
 */
class Translation {
  readonly groups: [string, number][] = [];
  #groupCount = 0;

  sequence(parts: readonly TemplatePart[], ending: string, level = 0): string {
    const open = OPEN_HOLES[level];
    if (!open) return parts.map((part) => this.#part(part, "")).join("") + ending;

    const segments: { hole?: Hole; fixed: TemplatePart[] }[] = [{ fixed: [] }];
    for (const part of parts) {
      if (isHole(part, open)) segments.push({ hole: part, fixed: [] });
      else segments.at(-1)?.fixed.push(part);
    }
    const sources = segments.map(({ hole, fixed }, index) => {
      const isLast = index === segments.length - 1;
      const rest = (): string => this.sequence(fixed, isLast ? ending : "", level + 1);
      if (!hole) return rest();
      if (isLast && fixed.length === 0) return this.#part(hole, "") + rest();
      return this.#atomic(() => this.#part(hole, "?") + rest());
    });
    return sources.join("");
  }

  #atomic(inner: () => string): string {
    this.#groupCount += 1;
    const group = this.#groupCount;
    return `(?=(${inner()}))(?:\\${group})`;
  }

  #part(part: TemplatePart, laziness: string): string {
    if (typeof part === "string") return escapeLiteral(part);
    const source = "choices" in part ? choiceSource(part.choices) : HOLE_SOURCES[part.type] + laziness;
    if (!part.name) return `(?:${source})`;
    this.#groupCount += 1;
    this.groups.push([part.name, this.#groupCount]);
    return `(${source})`;
  }
}

function choiceSource(choices: readonly string[]): string {
  const longestFirst = choices.toSorted((a, b) => b.length - a.length);
  return longestFirst.map(escapeLiteral).join("|");
}

export function templateToRegex(template: readonly TemplatePart[], anywhere: boolean): TemplateRegex {
  const translation = new Translation();
  const source = anywhere
    ? translation.sequence([{ type: "rest" }, ...template], "")
    : translation.sequence(template, "$");
  return { regex: new RegExp(`^${source}`, "s"), groups: translation.groups };
}
