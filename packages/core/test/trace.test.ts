import { compilePack } from "@pith/compiler";
import { classify, Registry, trace } from "@pith/core";
import { expect, it } from "vitest";

const text = `pattern suite {
  command suite
  noise   "ok {...}"
  problem "FAIL {name}" indented {
    drop "  hint: {...}"
    use  node-frames
  }
  tally   "{passed:int} passed, {failed:int} failed"
  summary "{sum(failed)} failed"
}`;
const registry = new Registry([compilePack("test", [{ file: "t.pat", text }])]);
const repeat = (count, line) => Array.from({ length: count }, (_, index) => `${line(index)}\n`).join("");

it("a line is shown, summarised or left out", () => {
  const expected = [
    ["FAIL adds tax", "summarised"],
    ["  expected 3, got 4", "shown"],
    ["  hint: read the manual", "omitted"],
    ["    at total (src/cart.js:11:5)", "summarised"],
    ["    at run (node_modules/suite/index.js:2:1)", "omitted"],
    ["ok last", "omitted"],
    ["400 passed, 1 failed", "summarised"],
  ];
  const output = repeat(399, (n) => `ok case ${n}`) + repeat(expected.length, (n) => expected[n][0]);
  const { fates } = trace({ command: "suite", exitCode: 1, output }, registry);
  expect(fates[0]).toMatchObject({ fate: "omitted", countedAs: "passed" });
  expect(fates.slice(399).map(({ printed, fate }) => [printed, fate])).toEqual(expected);
});

it("every line of a long run has its rule or its rank, and the display is the one that the agent gets", () => {
  const chatter = repeat(30_000, (n) => (n % 2 ? `ok case ${n}` : `copied block ${n}`));
  const run = { command: "suite", exitCode: 1, output: `${chatter}disk refused the write\n${chatter}` };
  const { lines, fates, condensed } = trace(run, registry);
  expect(condensed).toBe(classify(run, registry).display);
  expect(lines.filter(({ number }, index) => number === index + 1)).toHaveLength(60_001);
  expect(lines.filter(({ rule }) => rule?.at === "t.pat:3")).toHaveLength(30_000);
  expect(fates[20_000]).toMatchObject({ fate: "omitted", countedAs: "similar" });
  expect(fates[30_000].fate).toBe("shown");
  expect(fates[30_000].terms.signal).toBeGreaterThan(0);
  const shown = fates.filter(({ fate }) => fate === "shown").map(({ printed }) => printed);
  expect(shown).toEqual(condensed.split("\n").filter((line) => /^(?:ok|copied|disk)/.test(line)));
});

const failing = (report) => `${repeat(400, (n) => `ok case ${n}`)}${report.join("\n")}\n`;
const fatesOf = (report) =>
  trace({ command: "suite", exitCode: 1, output: failing(report) }, registry).fates.slice(400);

it("a line is not summarised because its words stand elsewhere in the display", () => {
  const fates = fatesOf([
    "FAIL adds tax",
    "  the total of cart 3 is wrong: hint",
    "  hint: the cart total is wrong",
    "",
    "400 passed, 1 failed",
  ]);
  expect(fates.map(({ fate }) => fate)).toEqual(["summarised", "shown", "omitted", "blank", "summarised"]);
});

it("a line that a problem took from earlier in the output is shown", () => {
  const earlier = `pattern suite {
    command suite
    noise  "ok {...}"
    test   "RUN {name}" indented
    problem "FAIL {name}"
  }`;
  const own = new Registry([compilePack("test", [{ file: "t.pat", text: earlier }])]);
  const output = `RUN tax\n  rate was 7\n  wanted 9\n${failing(["FAIL tax"])}`;
  const { fates, condensed } = trace({ command: "suite", exitCode: 1, output }, own);
  expect(condensed).toContain("wanted 9");
  expect(fates.slice(1, 3).map(({ fate }) => fate)).toEqual(["shown", "shown"]);
});

it("passing tests that the engine only counts are not shown by tracing it", () => {
  const passes = repeat(3000, (n) =>
    n % 500 === 25 ? `ok parser ${n} reports a fatal error: panic` : `ok case ${n}`,
  );
  const run = { command: "suite", exitCode: 1, output: `${passes}` };
  const { condensed, lines } = trace(run, registry);
  expect(condensed).toBe(classify(run, registry).display);
  expect(lines.filter(({ rule }) => rule?.at === "t.pat:3")).toHaveLength(3000);
});
