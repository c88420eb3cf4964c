// oo's regexes are Rust's, and are matched against the whole output. pith's are JavaScript's, and see one line.
import { type AST, RegExpParser } from "@eslint-community/regexpp";

const POSIX_CLASSES: Readonly<Record<string, string>> = {
  alnum: "A-Za-z0-9",
  alpha: "A-Za-z",
  blank: " \\t",
  digit: "0-9",
  lower: "a-z",
  space: "\\s",
  upper: "A-Z",
  word: "\\w",
  xdigit: "0-9A-Fa-f",
};
const SPELLINGS: Readonly<Record<string, string>> = { "(?P<": "(?<", "\\A": "^", "\\z": "$", "/": "\\/" };
/** Matches each escape whole, so that the character after a backslash is never read as another token. */
const RUST_TOKEN = /\\.|\(\?P<|\[:(\w+):\]|\//gs;
const LEADING_FLAGS = /^\(\?([a-zA-Z]+)\)/;

/** A part of an oo pattern that a `.pat` file cannot express. The message gives the reason. */
export class Untranslatable extends Error {}

export interface Regex {
  readonly source: string;
  readonly ignoreCase: boolean;
  /** Under `(?s)`, a dot matches a newline too. */
  readonly dotAll: boolean;
  readonly tree: AST.Pattern;
}

function translateToken(token: string, posixClass: string | undefined): string {
  if (/^\\[pP<>]$/.test(token)) throw new Untranslatable(`pith's regexes have no ${token}`);
  if (posixClass === undefined) return SPELLINGS[token] ?? token;
  if (!Object.hasOwn(POSIX_CLASSES, posixClass)) throw new Untranslatable(`pith's regexes have no ${token}`);
  return POSIX_CLASSES[posixClass] ?? "";
}

export function translateRegex(rust: string): Regex {
  const [lead = "", flags = ""] = LEADING_FLAGS.exec(rust) ?? [];
  if (/[^imsu]/.test(flags)) throw new Untranslatable(`pith's regexes have no ${lead}`);
  const source = rust.slice(lead.length).replace(RUST_TOKEN, translateToken);
  try {
    const tree = new RegExpParser({ ecmaVersion: 2023 }).parsePattern(source);
    return { source, ignoreCase: flags.includes("i"), dotAll: flags.includes("s"), tree };
  } catch (error) {
    const reason = (error as Error).message.replace(/^.*: /s, "");
    throw new Untranslatable(`it is not a regex that pith can read (${reason})`);
  }
}

/** The regex as a `.pat` file spells it. `rename` gives each group its new name, or none. */
export function writeRegex(
  { source, ignoreCase, dotAll }: Regex,
  rename: (group: string) => string | undefined,
): string {
  const outsideClasses = source.replace(/\\[^n]|\[(?:\\.|[^\]])*\]/g, "");
  if (source.includes("\n") || outsideClasses.includes("\\n") || (dotAll && outsideClasses.includes("."))) {
    throw new Untranslatable("it spans lines, and a rule matches one line");
  }
  const renamed = source.replace(/\\.|\(\?<(\w+)>/g, (token, group?: string) => {
    if (group === undefined) return token;
    const name = rename(group);
    return name === undefined ? "(?:" : `(?<${name}>`;
  });
  return `/${renamed}/${ignoreCase ? "i" : ""}`;
}
