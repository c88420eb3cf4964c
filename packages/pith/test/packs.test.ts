import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Registry } from "@pith/core";
import { checkSample } from "@pith/pat/tester";
import { describe, expect, it } from "vitest";
import { officialPacks } from "./official-packs.js";

const update = process.env.UPDATE_SAMPLES === "1";
const allPacks = officialPacks.map(({ pack }) => pack);

describe.each(officialPacks.filter(({ samples }) => samples.length > 0))("$name", ({ pack, samples }) => {
  it.each(samples)("reads $name, alone and beside every other pack", (sample) => {
    const alongside = allPacks.filter((other) => other !== pack);
    expect(checkSample(sample, pack, { update })).toEqual([]);
    expect(checkSample(sample, pack, { alongside, origin: "pack" })).toEqual([]);
  });
});

it("no two packs define the same pattern", () => {
  expect(new Registry(allPacks).issues).toEqual([]);
});

it("the pith package ships every official pack", () => {
  const { devDependencies } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
  expect(Object.keys(devDependencies)).toEqual(expect.arrayContaining(allPacks.map(({ name }) => name)));
});

it("the table of tools in the docs is current", () => {
  const script = fileURLToPath(new URL("../scripts/tools-table.mjs", import.meta.url));
  const { status, stderr } = spawnSync(process.execPath, [script, "--check"], { encoding: "utf8" });
  expect([status, stderr]).toEqual([0, ""]);
});
