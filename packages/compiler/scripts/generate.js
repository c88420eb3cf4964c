// Writes src/generated: the parser, the shared .pat library as text, and the types of a compiled pack.
import { readdirSync, readFileSync } from "node:fs";
import peggy from "peggy";
import { writeGenerated } from "../../../scripts/write-generated.mjs";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

const options = { output: "source", format: "es", grammarSource: "grammar.peggy" };
writeGenerated(
  import.meta.url,
  "parser.ts",
  `// @ts-nocheck\n${peggy.generate(read("../src/grammar.peggy"), options)}`,
);

const library = readdirSync(new URL("../../../patterns/", import.meta.url))
  .filter((name) => name.endsWith(".pat"))
  .sort()
  .map((name) => ({ file: `patterns/${name}`, text: read(`../../../patterns/${name}`) }));
writeGenerated(import.meta.url, "library.ts", `export const library = ${JSON.stringify(library)};\n`);

// The core's build runs the compiler, so the compiler cannot depend on the core. It takes a copy of this one file.
writeGenerated(import.meta.url, "pack.ts", read("../../core/src/pack.ts"));
