// Compiles the patterns of the shared library, which every registry starts with, and the engine's own lists.
import { readFileSync } from "node:fs";
import { compileBuiltIn, compilePack } from "@pith/compiler";
import { writeGenerated } from "../../../scripts/write-generated.mjs";

const write = (name, value) => writeGenerated(import.meta.url, name, `${JSON.stringify(value)}\n`);

const sources = ["steps", "words"].map((name) => {
  const file = `patterns/lists/${name}.pat`;
  return { file, text: readFileSync(new URL(`../../../${file}`, import.meta.url), "utf8") };
});
const { patterns } = compilePack("lists", sources);

write("built-in.json", compileBuiltIn());
write("lists.json", Object.fromEntries(patterns.map(({ name, detect }) => [name, detect])));
