import { explain } from "@pith/core";
import { describe, expect, it } from "vitest";
import { classify, registryOf, textOf, times, word } from "./helpers.js";

const read = (output, exitCode = 0) => {
  const { classification, condensed } = explain({ command: "check", exitCode, output });
  return { ...classification, display: condensed };
};

describe("SARIF", () => {
  const at = (artifactLocation) => [{ physicalLocation: { artifactLocation, region: { startLine: 12 } } }];
  const rule = {
    id: "R1",
    defaultConfiguration: { level: "error" },
    messageStrings: { unchecked: { text: "{0} is unchecked in {{{1}}}" } },
  };
  const tool = {
    driver: { name: "checker", rules: [rule], globalMessageStrings: { any: { text: "Look." } } },
  };
  const result = { ruleId: "R1", message: { text: "Bad." }, locations: at({ uri: "till.py" }) };
  const sarif = (run) => JSON.stringify({ runs: [{ ...run, tool }], version: "2.1.0" }, null, 1);
  const problemsOf = (changes, run = {}) =>
    read(sarif({ ...run, results: [{ ...result, ...changes }] })).problems;

  it.each([
    ["its rule's level", {}, { severity: "error", code: "R1", file: "till.py", line: 12 }],
    ["its own level first", { level: "note" }, { severity: "warning" }],
    ["a rule by index", { ruleId: undefined, ruleIndex: 0 }, { severity: "error", code: "R1" }],
    ["the rule above its id", { ruleId: "R1/tax" }, { severity: "error" }],
    ["no level where it is to be reviewed", { kind: "review" }, { severity: "warning" }],
    [
      "its rule's message",
      { message: { id: "unchecked", arguments: ["price", "total"] } },
      { message: "price is unchecked in {total}" },
    ],
    ["the tool's message", { message: { id: "any" } }, { message: "Look." }],
    ["a file URI", { locations: at({ uri: "file:///shop/my%20till.py" }) }, { file: "/shop/my till.py" }],
    ["a rejected suppression", { suppressions: [{ kind: "external", status: "rejected" }] }, { code: "R1" }],
  ])("reads a result with %s", (_, changes, expected) => {
    expect(problemsOf(changes)).toMatchObject([expected]);
  });

  it("follows artifacts, bases and the invocation's levels", () => {
    const run = {
      artifacts: [{ location: { uri: "till.py", uriBaseId: "SRC" } }],
      originalUriBaseIds: { SRC: { uri: "src/", uriBaseId: "ROOT" }, ROOT: { uri: "file:///C:/shop/" } },
      invocations: [
        { ruleConfigurationOverrides: [{ descriptor: { index: 0 }, configuration: { level: "note" } }] },
      ],
    };
    expect(problemsOf({ locations: at({ index: 0 }) }, run)).toMatchObject([
      { file: "C:/shop/src/till.py", severity: "warning" },
    ]);
  });

  it.each([{ suppressions: [{ kind: "inSource" }] }, { baselineState: "absent" }, { kind: "pass" }])(
    "does not count a result with %j",
    (changes) => {
      expect(read(sarif({ results: [{ ...result, ...changes }] })).headline).toBe(
        "✓ sarif: 0 errors from checker",
      );
    },
  );

  it.each([{ invocations: [{ executionSuccessful: false }], results: [] }, { results: null }])(
    "does not call a run with %j a success",
    (run) => {
      expect(read(sarif(run)).verdict).toBe("problems");
    },
  );

  it("finds the rules after more results than it can hold at once", () => {
    expect(read(sarif({ results: times(6000, () => result) })).headline).toContain("6000 errors");
  });
});

describe("JUnit", () => {
  const passes = times(3, (n) => `<testcase name="adds ${word(n)}"/>`);
  const junit = (...inner) =>
    textOf('<?xml version="1.0"?>', '<testsuite name="till">', passes, inner, "</testsuite>");

  it("shows every failure of a case, and both its streams", () => {
    const { display } = read(
      junit(
        '<testcase name="rounds"><failure message="got 267"/><failure>got USD</failure><error message="drawer open"/>',
        "<system-out>rate is 19</system-out><system-err>no rate for EUR</system-err></testcase>",
      ),
      1,
    );
    for (const text of [
      "1 failed, 3 passed",
      "got 267",
      "got USD",
      "drawer open",
      "rate is 19",
      "no rate for EUR",
    ])
      expect(display).toContain(text);
    expect(display).not.toMatch(/testcase|printed:/);
  });

  it.each([
    ['<testcase name="a" status="notrun"/><testcase name="b" status="disabled"/>', "3 passed, 2 skipped"],
    ['<testcase name="a" status="fail"/>', "! junit: 1 failed, 3 passed"],
    [
      '<testcase name="a"><flakyFailure message="timed out"/></testcase>',
      "1 flaky, 3 passed\na (warning)\n  timed out",
    ],
    ['<error message="no database"/>', "1 suite failed, 3 passed (exit 0)\ntill\n  no database"],
    ['<testsuite name="bank" errors="1"><system-err>no key</system-err></testsuite>', "bank\n  | no key"],
  ])("does not count %s as passed", (xml, expected) => {
    expect(read(junit(xml)).display).toContain(expected);
  });
});

describe("whose document it is", () => {
  const registry = registryOf(`
    pattern audit {
      command audit
      record  .summary "audit totals: {errors}"
      record  . "{:reason}{:id}"
      tally   "audit totals: {errors:int}"
      summary "{sum(errors)} errors"
    }`);
  const run = (command, output) => classify({ command, exitCode: 0, output }, registry);
  const steps = times(200, (n) => ({ name: word(n), status: "done" }));

  it("is not a pattern's for a small part that fits, unless the command is its tool", () => {
    const output = JSON.stringify({ summary: { errors: 0 }, steps });
    expect(run("api", output)).toMatchObject({ whole: true, verdict: "unknown" });
    expect(run("audit", output).display).toMatch(/^✓ audit: 0 errors\n.*the rest of the report is left out/s);
  });

  it("is not a pattern's for a rule that only drops records", () => {
    expect(run("api", textOf(times(300, (id) => JSON.stringify({ id, reason: "scanned" })))).whole).toBe(
      true,
    );
  });

  it("is no JUnit report if it is JSON", () => {
    expect(run("api", JSON.stringify({ testsuite: [{ testcase: steps }] })).whole).toBe(true);
  });

  it("keeps what stands beside a pattern's records", () => {
    const { display } = run(
      "api",
      JSON.stringify({ summary: { errors: 0, steps }, error: "quota exceeded" }),
    );
    expect(display).toContain('error: "quota exceeded"');
    expect(display).not.toContain("✓");
  });
});
