// The command's own build, with every official pack in dist/packs, and their patterns less the rules in dist/packs.json.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));
const packs = Object.keys(readJson("package.json").devDependencies).filter((name) =>
  name.startsWith("@pith/pack-"),
);

rmSync("dist", { recursive: true, force: true });
cpSync("node_modules/@pith/cli/dist", "dist", { recursive: true });
mkdirSync("dist/packs");
const headings = [];
for (const name of packs) {
  const compiled = readJson("node_modules", name, readJson("node_modules", name, "package.json").pith.pack);
  writeFileSync(`dist/packs/${name.slice("@pith/".length)}.json`, JSON.stringify(compiled));
  headings.push({ ...compiled, patterns: compiled.patterns.map(({ rules, ...heading }) => heading) });
}
writeFileSync("dist/packs.json", JSON.stringify(headings));
