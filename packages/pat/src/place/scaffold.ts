// The files of a new pack. It has no dependencies: the pith command builds it and tests it.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { type Place, shownPath, writeInto } from "./files.js";
import { updateDisplays } from "./samples.js";

const SAMPLE_NAME = "example-fails";

const COMPILED = "dist/pack.json";

const OUTPUT = `ok adds two numbers
ok subtracts two numbers
FAIL divides two numbers
  expected 2, got 3
  at test/arithmetic.txt:12
ok multiplies two numbers
3 passed, 1 failed
`;

const SAMPLE = {
  command: "example-tool test",
  exitCode: 1,
  facts: ["divides two numbers", "expected 2, got 3", "test/arithmetic.txt:12"],
};

/** Named after the pack, so that two new packs do not clash. */
function pattern(tool: string): string {
  return `# Delete this file and samples/${SAMPLE_NAME} once the pack has a pattern of its own.
pattern example-${tool} {
  command  example-tool test
  category status

  noise    "ok {...}"
  problem  "FAIL {name}" indented {
    find   "  at {file:path}:{line:int}"
  }
  tally    "{passed:int} passed, {failed:int} failed"

  check    count(problem) == sum(failed)
  summary  "[{sum(failed)} failed, ]{sum(passed)} passed"
}
`;
}

function manifest(name: string, tool: string): object {
  return {
    name,
    version: "0.1.0",
    description: `pith patterns for ${tool}.`,
    keywords: ["pith-pack"],
    type: "module",
    pith: { pack: COMPILED },
    exports: { ".": `./${COMPILED}`, "./package.json": "./package.json" },
    files: ["dist", "patterns"],
    scripts: { build: "pith pack build", test: "pith pattern test", prepack: "pith pack build" },
  };
}

function readme(name: string, tool: string): string {
  return `# ${name}

pith patterns for ${tool}. To install them, run \`pith pack add ${name}\`. Before the pack is published,
give that command its folder, tarball or git URL instead.

With the \`pith\` command on your PATH, \`npm test\` checks \`patterns/\` against \`samples/\`, and \`npm pack\` builds
the tarball.
`;
}

function json(value: object): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/** The text of each file, by path. */
function scaffold(name: string): Record<string, string> {
  const tool = name.replace(/^(?:@[^/]+\/)?(?:pith-)?pack-/, "");
  return {
    "package.json": json(manifest(name, tool)),
    "README.md": readme(name, tool),
    ".gitignore": "dist/\nnode_modules/\n*.tgz\n",
    ".gitattributes": "# Recorded output is compared byte for byte.\nsamples/** -text\n",
    "patterns/example.pat": pattern(tool.replaceAll(".", "-")),
    [`samples/${SAMPLE_NAME}/sample.json`]: json(SAMPLE),
    [`samples/${SAMPLE_NAME}/output.txt`]: OUTPUT,
  };
}

export function createPack(folder: string, name: string): void {
  if (existsSync(folder) && readdirSync(folder).some((entry) => entry !== ".git")) {
    throw new Error(`${shownPath(folder)} is not empty`);
  }
  const place: Place = { kind: "pack", folder };
  for (const [path, text] of Object.entries(scaffold(name))) writeInto(place, join(folder, path), text);
  updateDisplays(place, [SAMPLE_NAME]);
}
