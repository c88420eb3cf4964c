import { fileURLToPath } from "node:url";
import { explain, Registry } from "@pith/core";
import { readSample } from "@pith/pat/tester";
import { describe, expect, it } from "vitest";
import { officialPacks } from "./official-packs.js";

const library = fileURLToPath(new URL("../../../patterns", import.meta.url));

describe.each([
  ["no pack", []],
  ["every pack", officialPacks.map(({ pack }) => pack)],
])("with %s, a message above an arrow", (_packs, packs) => {
  it.each([
    ["solc", ["Cart.sol:5", "Cart.sol:6"]],
    ["taplo", ["/project/shop.toml:3"]],
    ["ty", ["cart.py:1", "cart.py:5", "cart.py:6"]],
    ["typos", ["notes.md:1", "notes.md:2"]],
  ])("of %s is one problem, at the arrow's place", (name, places) => {
    const sample = readSample(library, name);
    const { classification, condensed } = explain(sample, new Registry(packs));
    const placed = classification.problems.filter(({ file }) => file !== undefined);
    expect(placed.map(({ file, line }) => `${file}:${line}`)).toEqual(places);
    for (const fact of sample.facts) expect(condensed).toContain(fact);
  });
});
