// Past the cap, rows take a denser form. These tests turn each form back into what was printed.
import { classify } from "@pith/core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { registryOf, textOf, times } from "./helpers.js";

const registry = registryOf("pattern list { command list; category data }");
const check = (...args) => fc.assert(fc.property(...args), { seed: 22, numRuns: 25 });
const excerptsOf = (output) =>
  classify({ command: "list", exitCode: 0, output }, registry).parts.filter(({ kind }) => kind === "excerpt");

it("a path above its rows gives back the rows", () => {
  const start = fc.constantFrom(
    "src/a.c:",
    "src/a.c-",
    "C:\\shop\\b.cs:",
    "lib/deep/",
    "10:",
    "2026-05-01 10:",
  );
  const rest = fc.constantFrom("12:  two  spaces", "7-x", "src/a.c", "$& $1", "00:07 a:b");
  check(fc.array(fc.tuple(start, rest), { minLength: 1, maxLength: 9 }), (kinds) => {
    const rows = times(4000, (n) => `${kinds[(n >> 2) % kinds.length].join("")}.${n}`);
    for (const { lines, span } of excerptsOf(textOf(rows))) {
      let path = "";
      const restored = lines.flatMap((line) => {
        if (line.startsWith(" ")) return path + line.slice(1);
        path = /^(.*) \(\d+ rows\)$/.exec(line)?.[1];
        return path === undefined ? line : [];
      });
      expect(restored).toEqual(rows.slice(span.from - 1, span.to));
    }
  });
});

function parseCell(cell) {
  try {
    return JSON.parse(cell);
  } catch {
    return cell;
  }
}

it("a table gives back its records", () => {
  const awkward = fc.constantFrom(
    "",
    "12",
    "null",
    "a  b",
    " a",
    "a\tb",
    'say "x"',
    "a, b: 1",
    "1E5",
    "note: 1",
  );
  const value = fc.oneof(awkward, fc.string(), fc.integer(), fc.boolean(), fc.constant(null));
  const record = fc.record({ state: value, owner: value, note: value }, { requiredKeys: [] });
  check(fc.array(record, { minLength: 1, maxLength: 5 }), (kinds) => {
    const records = times(4000, (id) => ({ id, ...kinds[id % kinds.length] }));
    const lines = excerptsOf(textOf(records.map((one) => JSON.stringify(one)))).flatMap((part) => part.lines);
    const shared = lines[0].startsWith("each ") ? lines.shift() : "";
    const pairsIn = (text) =>
      [...text.matchAll(/(\w+): ("(?:[^"\\]|\\.)*"|[^,]+)/g)].map(([, key, json]) => [key, JSON.parse(json)]);
    const columns = lines.shift().split("\t");
    for (const line of lines) {
      const cells = line.split("\t");
      const own = columns.flatMap((column, at) => (cells[at] === "" ? [] : [[column, parseCell(cells[at])]]));
      const restored = Object.fromEntries([
        ...pairsIn(shared),
        ...own,
        ...cells.slice(columns.length).flatMap(pairsIn),
      ]);
      expect(restored).toEqual(records[restored.id - 1]);
    }
  });
});
