// An outline says what lines that were left out were about, so that the agent knows whether to get them again.
import { wholeCharacters } from "../text.js";

const MODIFIER =
  "export|default|pub(?:\\(\\w+\\))?|public|private|protected|internal|static|abstract|final|async|unsafe|declare|override|open|data|sealed";
const KEYWORD =
  "function\\*?|class|interface|type|enum|struct|trait|impl|def|fn|fun|func|module|mod|namespace|record|object|CREATE";
const DECLARATION = new RegExp(
  [
    String.raw`^\s*(?:(?:${MODIFIER}) )*(?:${KEYWORD}) [\w(<]`,
    // Variables and constants count only at the top level.
    String.raw`^(?:export )?(?:const|let|var|val) \w|^[A-Z][A-Z\d_]+ *[:=]`,
    // A method, which has no keyword in many languages.
    String.raw`^(?:\t| {2}| {4})?(?!if|for|while|switch|catch|return|else)(?:[\w<>\[\]*]+ ){0,4}\*?#?\w+(?:<[^(]*>)?\((?:[^()]*\)[^();=]*\{|[^()]*\))\s*(?<=\{)$`,
    String.raw`^\s*(?:(?:${MODIFIER}) )+[\w<>\[\] ]+\(`,
    String.raw`^\s{0,4}describe\(`,
  ].join("|"),
);
const HEADING = /^#{1,3} \S/;
const DOCUMENT = /\.mdx?$/i;
const LONGEST_LINE = 300;
const OUTLINE_WIDTH = 110;
const FILE_PATH =
  /(?<![^\s"'`(])((?:[\w@.~[\]:-]{0,80}[/\\]){0,30})([\w@[\]-][\w@.[\]-]{0,80}\.[A-Za-z]\w{0,6})(?=$|[\s:]|-\d+-)/;

/** The start of a line, with a mark if it goes on. */
export function opening(line: string, width = OUTLINE_WIDTH): string {
  return line.length <= width ? line : `${wholeCharacters(line.slice(0, width))}…`;
}

/** The lines of a file that declare something, each after its number where that is known. */
export function declarationsIn(path: string, lines: readonly string[], start: number | undefined): string[] {
  const pattern = DOCUMENT.test(path) ? HEADING : DECLARATION;
  return lines.flatMap((line, offset) => {
    if (line.length > LONGEST_LINE || !pattern.test(line)) return [];
    const text = opening(line.trim());
    return start === undefined ? text : `${start + offset}: ${text}`;
  });
}

/** The files that a listing or a search names, with a line for each folder. */
export function filesIn(lines: readonly string[]): string[] {
  const folders = new Map<string, Set<string>>();
  for (const line of lines) {
    const [, folder, name] = FILE_PATH.exec(line.slice(0, LONGEST_LINE)) ?? [];
    if (folder !== undefined && name) folders.set(folder, (folders.get(folder) ?? new Set()).add(name));
  }
  return [...folders].map(([folder, names]) =>
    names.size === 1 ? folder + [...names].join() : `${folder}{${[...names].join(", ")}}`,
  );
}
