import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { compilePack } from "@pith/pat";
import { expect, test } from "vitest";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

function blocksIn(file) {
  const blocks = readFileSync(join(ROOT, file), "utf8").matchAll(/^```pat\n(.*?)^```/gms);
  return Array.from(blocks, ([, text], index) => ({ file, number: index + 1, text }));
}

const pages = readdirSync(join(ROOT, "docs"), { recursive: true }).filter((name) => name.endsWith(".md"));
const blocks = ["README.md", "packages/pat/README.md", ...pages.map((name) => `docs/${name}`)]
  .filter((file) => existsSync(join(ROOT, file)))
  .flatMap(blocksIn);

test.each(blocks)("block $number of $file compiles", ({ file, text }) => {
  expect(compilePack("docs", [{ file, text }]).patterns).not.toEqual([]);
});

test("the tutorial ends with the pattern of the example", () => {
  const example = readFileSync(join(ROOT, "examples/custom-pattern/.pith/patterns/roundtrip.pat"), "utf8");
  expect(blocksIn("docs/tutorial.md").at(-1).text).toBe(example);
});
