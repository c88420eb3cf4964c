import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { KEYWORDS } from "@pith/compiler";
import { explain, Registry } from "@pith/core";
import { compilePack, format } from "@pith/pat";
import { describe, expect, test } from "vitest";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

function blocksIn(file) {
  const blocks = readFileSync(join(ROOT, file), "utf8").matchAll(/^```pat\n(.*?)^```/gms);
  return Array.from(blocks, ([, text], index) => ({ file, number: index + 1, text }));
}

const pages = readdirSync(join(ROOT, "docs"), { recursive: true }).filter((name) => name.endsWith(".md"));
const blocks = ["README.md", "packages/pat/README.md", ...pages.map((name) => `docs/${name}`)]
  .filter((file) => existsSync(join(ROOT, file)))
  .flatMap(blocksIn);

test.each(blocks)("block $number of $file compiles, and is formatted", ({ file, text }) => {
  expect(compilePack("docs", [{ file, text }]).patterns).not.toEqual([]);
  expect(format({ file, text })).toBe(text);
});

test("the tutorial ends with the pattern of the example", () => {
  const example = readFileSync(join(ROOT, "examples/custom-pattern/.pith/patterns/roundtrip.pat"), "utf8");
  expect(blocksIn("docs/guide/patterns.md").at(-1).text).toBe(example);
});

describe("the language's manual", () => {
  const manual = readFileSync(join(ROOT, "docs/reference/language.md"), "utf8");
  const EXAMPLE =
    /^```console\n\$ ([^\n]*?)(?: {2}# exits with (\d+))?\n(.*?)^```\s+```pat\n(.*?)^```\s+```text\n(.*?)^```/gms;
  const examples = Array.from(
    manual.matchAll(EXAMPLE),
    ([, command, exitCode = 0, output, text, display]) => ({
      run: { command, exitCode: Number(exitCode), output },
      text,
      display,
    }),
  );

  test.each(examples)("has the display of example %#, $run.command", ({ run, text, display }) => {
    const registry = new Registry().register(compilePack("docs", [{ file: "mytool.pat", text }]), "user");
    expect(explain(run, registry).condensed ?? run.output).toBe(display);
  });

  test("has an example of each statement that the guide has a heading for, and names every other", () => {
    const guided = manual.match(/^### `.*:/gm).flatMap((heading) => heading.match(/(?<=`)\w+(?=`)/g));
    const hasExample = (keyword) =>
      examples.some(({ text }) => new RegExp(`(?:^|\\{) +${keyword} `, "m").test(text));
    expect(guided.filter(hasExample)).toHaveLength(20);
    expect(KEYWORDS.filter((keyword) => !new RegExp(`\`${keyword}[ \`]`).test(manual))).toEqual([]);
  });
});
