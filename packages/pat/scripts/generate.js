// `pith pattern learn` gives a model the language's own reference.
import { readFileSync } from "node:fs";
import { writeGenerated } from "../../../scripts/write-generated.mjs";

const text = readFileSync(new URL("../../../docs/reference/language.md", import.meta.url), "utf8");
writeGenerated(
  import.meta.url,
  "language.ts",
  `export const languageReference: string = ${JSON.stringify(text)};\n`,
);
