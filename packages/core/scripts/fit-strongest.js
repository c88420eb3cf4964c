// Fits the weights in src/rank/strongest.json, and says how well they do on projects that they were not fitted to.
//
//   node scripts/fit-strongest.js FOLDER
//
// FOLDER holds failed builds as SET-PROJECT-NUMBER.json.gz, at any depth. Each has `command`, `exit`, `output`, and the
// lines that tell why it failed as `key` or `evidence`.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { build } from "esbuild";

const ROUNDS = 120;
const RATE = 0.5;
const MOMENTUM = 0.8;
/** Keeps a weight small unless many builds call for it. */
const DECAY = 0.005;
/** Of a long build, about this many of the unlabelled lines are fitted to, each standing for its share of the rest. */
const SAMPLED_LINES = 300;

const source = fileURLToPath(new URL("../src", import.meta.url));
const { outputFiles } = await build({
  stdin: {
    contents: ["rank/strongest", "condenser", "registry"]
      .map((name) => `export * from "./${name}.ts";`)
      .join(""),
    resolveDir: source,
  },
  bundle: true,
  platform: "node",
  format: "esm",
  write: false,
});
const core = await import(
  `data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString("base64")}`
);

const wordsOf = (text) =>
  text
    .toLowerCase()
    .match(/[\p{L}\d_]+/gu)
    ?.join(" ") ?? "";

function readBuild(path) {
  const { command, exit, output, key, evidence } = JSON.parse(gunzipSync(readFileSync(path)));
  const condenser = new core.StreamCondenser({ command }, new core.Registry());
  condenser.write(Buffer.from(output));
  const { results } = condenser.close({ exitCode: exit });
  const lines = results.lines.filter(core.hasWords);
  const labels = (key?.length > 0 ? key : evidence).map(wordsOf).filter((label) => label !== "");
  const isKey = lines.map(({ text }) => labels.some((label) => wordsOf(text).includes(label)));
  const features = core.featuresOf(lines);
  const spacing = Math.ceil(lines.length / SAMPLED_LINES);
  const rows = lines.flatMap((_, index) => {
    const isAlwaysFitted = isKey[index] || features.trouble[index];
    if (!isAlwaysFitted && index % spacing !== 0) return [];
    const values = Object.values(features).map((column) => Number(column[index]));
    return { values, isKey: isKey[index], share: isAlwaysFitted ? 1 : spacing };
  });
  const project = basename(path).replace(/^logdx-(\w+).*|[-_]\d+\.json\.gz$/, "$1");
  return { project, lines, features, isKey, rows, keyCount: isKey.filter(Boolean).length };
}

/** Adds the slope of the key lines' mean log-probability, where a line's probability is the softmax of its score. */
function addSlope({ rows, keyCount }, weights, slope) {
  const odds = rows.map(
    ({ values, share }) => share * Math.exp(values.reduce((sum, value, at) => sum + value * weights[at], 0)),
  );
  const total = odds.reduce((sum, one) => sum + one, 0);
  for (const [index, { values, isKey }] of rows.entries()) {
    const error = Number(isKey) / keyCount - odds[index] / total;
    for (let at = 0; at < values.length; at += 1) slope[at] += error * values[at];
  }
}

function fit(builds, start, rounds) {
  const weights = Object.values(start);
  const speed = weights.map(() => 0);
  for (let round = 0; round < rounds; round += 1) {
    const slope = weights.map(() => 0);
    for (const one of builds) addSlope(one, weights, slope);
    for (const at of weights.keys()) {
      speed[at] = MOMENTUM * speed[at] + RATE * (slope[at] / builds.length - DECAY * weights[at]);
      weights[at] += speed[at];
    }
  }
  return Object.fromEntries(Object.keys(start).map((name, at) => [name, Number(weights[at].toFixed(2))]));
}

function findsKey({ lines, features, isKey }, weights) {
  return core.bestLines(lines, features, weights).some((index) => isKey[index]);
}

const folder = process.argv[2];
const builds = readdirSync(folder, { recursive: true })
  .filter((name) => name.endsWith(".json.gz"))
  .map((name) => readBuild(join(folder, name)))
  .filter(({ keyCount }) => keyCount > 0);
const zeros = Object.fromEntries(Object.keys(builds[0].features).map((name) => [name, 0]));
const weights = fit(builds, zeros, ROUNDS);
writeFileSync(join(source, "rank/strongest.json"), `${JSON.stringify(weights, null, 2)}\n`);
console.log(
  `fitted: a key line in ${builds.filter((one) => findsKey(one, weights)).length} of ${builds.length}`,
);

const projects = new Set(builds.map(({ project }) => project));
let found = 0;
for (const project of projects) {
  const others = builds.filter((one) => one.project !== project);
  const without = fit(others, zeros, ROUNDS / 3);
  found += builds.filter((one) => one.project === project && findsKey(one, without)).length;
}
console.log(`with each of ${projects.size} projects left out in turn: ${found} of ${builds.length}`);
