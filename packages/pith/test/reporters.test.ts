import { classify, Registry } from "@pith/core";
import { expect, it } from "vitest";
import { officialPacks } from "./official-packs.js";

const registry = new Registry(officialPacks.map(({ pack }) => pack));

function read(tool, sampleName) {
  const { samples } = officialPacks.find(({ name }) => name === tool);
  const { command, exitCode, output } = samples.find(({ name }) => name === sampleName);
  return classify({ command, exitCode, output }, registry);
}

/** The two forms spell names and paths differently, and one may give no place for a file that did not load. */
function findingsOf({ problems }) {
  const placed = problems.filter(({ message }) => !message.includes("Cannot find module"));
  const described = placed.map(({ severity, name, code, file, line, message }) =>
    [severity, name?.split(/[ /]/).at(-1), code, file.split("/").at(-1), line, message.slice(0, 20)].join(
      " ",
    ),
  );
  return [problems.length, ...described.sort()];
}

it.each([
  ["jest", "2 failed, 6 passed, 1 skipped, 2 suites failed"],
  ["vitest", "2 failed, 6 passed, 1 skipped"],
  ["mocha", "2 failed, 4 passed, 1 pending"],
  ["playwright", "2 failed, 5 passed, 1 skipped"],
  ["eslint", "2 errors, 1 warning"],
  ["ruff", "2 errors"],
  ["mypy", "3 errors"],
  ["pyright", "3 errors"],
  ["go", "1 error; go test: 2 failures, 1 package ok"],
  ["cargo", "2 errors"],
])("the JSON of %s gives the problems and totals of its text", (tool, totals) => {
  const [text, json] = [read(tool, "shop"), read(tool, "shop-json")];
  expect(findingsOf(json)).toEqual(findingsOf(text));
  for (const { headline } of [text, json]) expect(headline).toContain(`${tool}: ${totals}`);
});

it("a run that prints both forms is reported once", () => {
  const [text, both] = [read("jest", "shop"), read("jest", "shop-both")];
  expect([both.headline, findingsOf(both)]).toEqual([text.headline, findingsOf(text)]);
});
