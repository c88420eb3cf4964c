// Sets the constants in src/shrink/tuning.ts on past sessions, leaving out one project at a time.
//
//   node bench/tune.mjs FOLDER [NAME=VALUE,VALUE…]…
//
// FOLDER holds transcripts as `.json.gz`, each with `messages`, their `times` in seconds, and a `project`.
// For each constant, every project is scored with the value that is best on all the others. A new value is
// taken only if that beats the present one. Without names, each constant is tried lower and higher, and
// each weight at 0, which tells whether its rule earns its place.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { Registry } from "@pith/core";
import { replay } from "../dist/replay/index.js";
import { TUNING } from "../dist/shrink/tuning.js";
import { countO200k } from "../dist/tokens/o200k.js";

/** The points of saving, plain and with a cache, that one miss in a hundred requests is worth. */
const MISS_PRICE = 20;
const LIMITS = { cacheSeconds: 300, thinEarly: true, canFold: false };
const PACKS = new URL("../../packs/", import.meta.url);

const [folder, ...asked] = process.argv.slice(2);
const files = readdirSync(folder).filter((name) => name.endsWith(".json.gz"));
const sessions = files.map((name) => JSON.parse(gunzipSync(readFileSync(join(folder, name)))));
const projects = [...new Set(sessions.map(({ project }) => project))];
const packs = readdirSync(PACKS).map((name) =>
  JSON.parse(readFileSync(new URL(`${name}/dist/pack.json`, PACKS))),
);
const registry = new Registry(packs);

const counts = new Map();
function countTokens(text) {
  if (!counts.has(text)) counts.set(text, countO200k(text));
  return counts.get(text);
}

async function replayAll(tuning) {
  const options = { stages: ["thinning"], condensing: { registry }, limits: LIMITS, tuning, countTokens };
  const rows = [];
  for (const { project, messages, times } of sessions) {
    const { requests, stages } = await replay({ messages, times }, options);
    rows.push({ project, requests, ...stages.thinning, logged: stages.logged });
  }
  return rows;
}

function figuresOf(rows) {
  const sum = (of) => rows.reduce((total, row) => total + of(row), 0);
  const saving = (key) => 100 * (1 - sum((row) => row[key]) / sum((row) => row.logged[key]));
  const misses = (100 * sum((row) => row.misses)) / sum((row) => row.requests);
  return { saved: saving("sent"), costSaved: saving("cost"), misses };
}

function scoreOf(rows) {
  const { saved, costSaved, misses } = figuresOf(rows);
  return saved + costSaved - MISS_PRICE * misses;
}

function bestOf(trials, isCounted) {
  const score = ({ rows }) => scoreOf(rows.filter(isCounted));
  return trials.reduce((best, trial) => (score(trial) > score(best) ? trial : best));
}

/** Each project's rows, from the trial that was best without it. */
function leftOutRows(trials) {
  return projects.flatMap((leftOut) => {
    const { rows } = bestOf(trials, ({ project }) => project !== leftOut);
    return rows.filter(({ project }) => project === leftOut);
  });
}

function withValue(tuning, name, value) {
  const [key, weight] = name.split(".");
  return { ...tuning, [key]: weight ? { ...tuning[key], [weight]: value } : value };
}

function everyConstant() {
  return Object.entries(TUNING).flatMap(([key, value]) => {
    if (typeof value === "number") return [[key, [value * 0.6, value * 1.5]]];
    return Object.entries(value).map(([name, weight]) => [
      `${key}.${name}`,
      name === "base" ? [weight - 0.4, weight + 0.4] : [0, weight * 1.5],
    ]);
  });
}

function show(label, rows) {
  const figures = Object.entries(figuresOf(rows)).map(([name, value]) => `${name} ${value.toFixed(2)}`);
  console.log(`${label}: ${figures.join(", ")}, score ${scoreOf(rows).toFixed(2)}`);
}

const named = asked
  .map((argument) => argument.split("="))
  .map(([name, values]) => [name, values.split(",").map(Number)]);
let present = { tuning: TUNING, rows: await replayAll(TUNING) };
show("at the start", present.rows);
for (const [name, values] of named.length > 0 ? named : everyConstant()) {
  const trials = [present];
  for (const value of values) {
    const tuning = withValue(present.tuning, name, value);
    trials.push({ tuning, rows: await replayAll(tuning) });
    show(`${name} = ${value}`, trials.at(-1).rows);
  }
  const leftOut = leftOutRows(trials);
  show(`${name}, on the projects left out`, leftOut);
  if (scoreOf(leftOut) > scoreOf(present.rows)) present = bestOf(trials, () => true);
}
for (const project of projects)
  show(
    project,
    present.rows.filter((row) => row.project === project),
  );
console.log(JSON.stringify(present.tuning, null, 2));
