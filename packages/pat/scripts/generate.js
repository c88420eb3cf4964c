// Writes src/generated: the parser, and the shared .pat library as text, so that both can be bundled.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import peggy from "peggy";

const generated = new URL("../src/generated/", import.meta.url);
const libraryFolder = new URL("../../../patterns/", import.meta.url);
mkdirSync(generated, { recursive: true });

const grammar = readFileSync(new URL("../src/grammar.peggy", import.meta.url), "utf8");
const parser = peggy.generate(grammar, { output: "source", format: "es", grammarSource: "grammar.peggy" });
writeFileSync(new URL("parser.js", generated), parser);
writeFileSync(
  new URL("parser.d.ts", generated),
  "export function parse(text: string, options: { grammarSource: unknown }): unknown;\n",
);

const library = readdirSync(libraryFolder)
  .filter((name) => name.endsWith(".pat"))
  .sort()
  .map((name) => ({ file: `patterns/${name}`, text: readFileSync(new URL(name, libraryFolder), "utf8") }));
writeFileSync(new URL("library.ts", generated), `export const library = ${JSON.stringify(library)};\n`);
