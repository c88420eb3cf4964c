import { PatError } from "../diagnostic.js";
import { library } from "../generated/library.js";
import { API_VERSION, type Pack } from "../generated/pack.js";
import { parse } from "../parse.js";
import type { Definition, Source } from "../syntax.js";
import { Context } from "./context.js";
import { compilePattern } from "./pattern.js";

let parsedLibrary: readonly Definition[] | undefined;

function libraryDefinitions(): readonly Definition[] {
  parsedLibrary ??= library.flatMap((source) => parse(source));
  return parsedLibrary;
}

function ofKind(definitions: readonly Definition[], keyword: string): Definition[] {
  return definitions.filter((definition) => definition.keyword.text === keyword);
}

function compileDefinitions(name: string, definitions: readonly Definition[]): Pack {
  // A pack's own fragment wins over the library's, so a new one in the library cannot break the pack.
  const fragments = ofKind([...libraryDefinitions(), ...definitions], "fragment");
  const context = new Context(new Map(fragments.map((fragment) => [fragment.name.text, fragment])));
  const seen = new Set<string>();
  for (const { keyword, name: ownName } of definitions) {
    context.expect(keyword, "definition", ["pattern", "fragment"]);
    const key = `${keyword.text} \`${ownName.text}\``;
    if (seen.has(key)) context.report(ownName.at, `${key} is defined twice`, "rename one of them");
    seen.add(key);
  }
  const patterns = ofKind(definitions, "pattern").map((definition) => compilePattern(definition, context));
  if (context.diagnostics.length > 0) throw new PatError(context.diagnostics);
  return { apiVersion: API_VERSION, name, patterns };
}

/** Compiles `.pat` files into one pack, or throws a `PatError`. They may use each other's fragments and the library's. */
export function compilePack(name: string, sources: readonly Source[]): Pack {
  return compileDefinitions(
    name,
    sources.flatMap((source) => parse(source)),
  );
}

/** The patterns of the shared library, which every registry starts with. */
export function compileBuiltIn(): Pack {
  return compileDefinitions("@pith/core", libraryDefinitions());
}
