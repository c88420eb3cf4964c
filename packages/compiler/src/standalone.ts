// Makes a `.pat` file self-contained, by copying in the fragments that it uses from other files.
import { normalise, parse } from "./parse.js";
import type { Definition, Name, Source, Statement } from "./syntax.js";

function usesIn(statements: readonly Statement[]): Name[] {
  return statements.flatMap((statement) => {
    if (statement.type === "use") return statement.names;
    return statement.type === "rule" ? usesIn(statement.block ?? []) : [];
  });
}

function fragmentsOf(definitions: readonly Definition[]): Map<string, Definition> {
  const fragments = definitions.filter(({ keyword }) => keyword.text === "fragment");
  return new Map(fragments.map((fragment) => [fragment.name.text, fragment]));
}

/** The names of a file's patterns. Throws a `PatError` if it does not parse. */
export function patternNames(source: Source): string[] {
  return parse(source).flatMap(({ keyword, name }) => (keyword.text === "pattern" ? name.text : []));
}

/**
 * The file, followed by a copy of each fragment that it takes from `others`. A copy's name ends in `suffix`, so that two
 * such files can share a folder. Throws a `PatError` if a file does not parse.
 */
export function standalone(own: Source, others: readonly Source[], suffix: string): string {
  const definitions = parse(own);
  const ownFragments = fragmentsOf(definitions);
  const available = fragmentsOf(others.flatMap((source) => parse(source)));
  const borrowed = new Set<Definition>();
  const isBorrowed = ({ text }: Name): boolean => available.has(text) && !ownFragments.has(text);

  const renamed = (text: string, start: number, names: readonly Name[]): string => {
    let result = "";
    let copied = 0;
    for (const name of names.filter(isBorrowed)) {
      borrowed.add(available.get(name.text) as Definition);
      const end = name.at.end.offset - start;
      result += text.slice(copied, end) + suffix;
      copied = end;
    }
    return result + text.slice(copied);
  };

  const uses = definitions.flatMap(({ statements }) => usesIn(statements));
  let text = renamed(normalise(own.text), 0, uses);
  // The set grows as it is walked, since a fragment may use others.
  for (const { name, statements, at } of borrowed) {
    const fragment = at.source.text.slice(at.start.offset, at.end.offset);
    const copy = renamed(fragment, at.start.offset, [name, ...usesIn(statements)]);
    text = `${text.trimEnd()}\n\n# Copied from ${at.source.file}.\n${copy}\n`;
  }
  return text;
}
