// The command's own build, with every official pack in dist/packs. To load them quickly, the command has the
// headings of their patterns in dist/packs.json, and all the packs again in dist/packs.jsonl. The viewer takes their
// sources and samples from dist/pack-sources.json.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readFolder } from "@pith/pat/tester";

const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));
const packs = Object.keys(readJson("package.json").devDependencies).filter((name) =>
  name.startsWith("@pith/pack-"),
);

rmSync("dist", { recursive: true, force: true });
cpSync("node_modules/@pith/cli/dist", "dist", { recursive: true });
mkdirSync("dist/packs");
const headings = [];
const bodies = [];
let start = 0;
for (const name of packs) {
  const compiled = readJson("node_modules", name, readJson("node_modules", name, "package.json").pith.pack);
  const path = `packs/${name.slice("@pith/".length)}.json`;
  const body = Buffer.from(`${JSON.stringify(compiled)}\n`);
  writeFileSync(join("dist", path), body);
  const patterns = compiled.patterns.map(({ rules, checks, summaries, ...heading }) => heading);
  headings.push({ ...compiled, path, start, end: start + body.length, patterns });
  bodies.push(body);
  start += body.length;
}
writeFileSync("dist/packs.jsonl", Buffer.concat(bodies));
writeFileSync("dist/packs.json", JSON.stringify(headings));
const folders = packs.map((name) => ({ name, origin: "pack", ...readFolder(join("node_modules", name)) }));
writeFileSync("dist/pack-sources.json", JSON.stringify(folders));
