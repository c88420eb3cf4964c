import { explain } from "@pith/core";
import { describe, expect, it } from "vitest";
import { registryOf, textOf, times, word } from "./helpers.js";

const registry = registryOf(`
pattern unit {
  command  unit
  detect   "unit starts"
  label    "unit test"
  category status
  noise    "unit starts" | "fine {...}"
  noise    "log:" indented
  note     "seed {:int}"
  incomplete "stopped early"
  tally    "{passed:int} passed, {failed:int} failed"
  problem  "broken {name:word}: {message}"
  failed   "lost {name:word}"
  passed   "won {name:word}"
  test     "begin {name:word}" indented
  warning  "slow {message}"
  check    count(error) == sum(failed)
  summary  "[{sum(failed)} failed, ]{sum(passed)} passed"
}
pattern style {
  command  style
  detect   "style starts"
  category lint
  noise    "style starts"
  problem  "{severity:error|warning} at {file:path}:{line:int} {message}"
  tally    "style found {found:int}"
  check    distinct(problem) == sum(found)
  summary  "{sum(found)} problem{s}"
}
pattern build {
  command  build
  detect   "build starts"
  noise    "build starts"
  problem  "cannot build {message}"
  warning  "old {message}"
  tally    "built {built:int}{?, {failed:int} not}"
  summary  "{sum(built)} built"
  summary  "{count(problem)} reported"
}
pattern show { command show; category content }
pattern seek { command seek; category data; answers 1 }
`);

function run(command, exitCode, lines, end = {}, patterns = registry) {
  const output = textOf(lines);
  const { classification, condensed = "" } = explain({ command, exitCode, output, ...end }, patterns);
  const shown = condensed.trimEnd().split("\n");
  const body = shown.slice(1, -1).filter((line) => !line.startsWith("[… "));
  return { ...classification, condensed, headline: shown[0], body, footer: shown.at(-1) };
}

const messagesOf = ({ problems }) => problems.map(({ message }) => message);
const PASSING = ["unit starts", "fine a", "2 passed, 0 failed"];
const FAILING = ["unit starts", "broken a: too big", "1 passed, 1 failed"];

describe("a check mark", () => {
  it("is given for exit 0 and the tool's own totals", () => {
    expect(run("unit", 0, PASSING)).toMatchObject({
      verdict: "passed",
      condensed: "✓ unit test: 2 passed\n[… 3 routine lines: L1-3]\n3 lines in all\n",
    });
  });

  it.each([
    ["a non-zero exit", 1, PASSING, "failed", "✗ unit: cause not recognised; unit test: 2 passed (exit 1)"],
    [
      "a later word of trouble",
      0,
      [...PASSING, "the deploy was rejected"],
      "unknown",
      "unit test: 2 passed (exit 0)",
    ],
    ["an unknown exit status", null, PASSING, "unknown", "unit test: 2 passed"],
    ["no totals", 0, ["unit starts"], "unknown", "unit: 1 KiB of output (exit 0)"],
    ["a failed test", 0, FAILING, "problems", "! unit test: 1 failed, 1 passed (exit 0)"],
    [
      "an error after the totals",
      0,
      [...PASSING, "Error: leak"],
      "problems",
      "! unit test: 2 passed (exit 0)",
    ],
    [
      "failures that only the totals show",
      0,
      ["1 passed, 1 failed"],
      "problems",
      "! unit: 1 KiB of output (exit 0)",
    ],
    ["a failure and no totals", 0, ["broken a: too big"], "problems", "unit: 1 KiB of output (exit 0)"],
  ])("is withheld after %s", (_, exitCode, lines, verdict, headline) => {
    expect(run("unit", exitCode, lines)).toMatchObject({ verdict, headline });
  });

  it("is not given for a summary that was counted rather than printed", () => {
    expect(run("build", 0, ["old flag"])).toMatchObject({
      verdict: "unknown",
      headline: "build: 1 reported (exit 0)",
    });
  });

  it("needs totals from only one of the tools", () => {
    expect(run("job", 0, ["build starts", "old flag", ...PASSING]).verdict).toBe("passed");
  });

  it("is withheld when one of several tools counts a failure", () => {
    expect(run("job", 0, ["build starts", "built 3, 1 not", ...PASSING]).verdict).toBe("problems");
  });

  it("is withheld when one of several tools fails its check", () => {
    expect(run("job", 0, ["style starts", "style found 2", ...PASSING]).verdict).toBe("unknown");
  });

  it("is not given for totals that no pattern of a tool read", () => {
    expect(run("job", 0, ["12 passed"]).verdict).toBe("unknown");
  });

  it("is still given beside a warning", () => {
    expect(run("unit", 0, ["slow start", ...PASSING]).verdict).toBe("passed");
  });
});

describe("totals", () => {
  it.each([
    ["a signal", 143, { signal: "SIGTERM" }, "failed", "✗ unit: cause not recognised (exit 143, SIGTERM)"],
    ["a partial run", 0, { partial: true }, "unknown", "unit: 1 KiB of output (exit 0)"],
  ])("are quoted, but not trusted, after %s", (_, exitCode, end, verdict, headline) => {
    const result = run("unit", exitCode, PASSING, end);
    expect(result).toMatchObject({ verdict, headline, snapshot: undefined });
    expect(result.body).toContain("2 passed, 0 failed");
  });

  it("are quoted, but not trusted, when a check fails", () => {
    const result = run("unit", 1, ["broken a: too big", "1 passed, 2 failed"]);
    expect(result).toMatchObject({ headline: "✗ unit: first error in a (exit 1)", snapshot: undefined });
    expect(result.body).toEqual(["a", "  too big", "1 passed, 2 failed"]);
  });

  it("are quoted from the end of the run, when there are many", () => {
    const totals = times(30, (n) => `${n} passed, 0 failed`);
    const { body } = run("unit", 0, totals, { partial: true });
    expect(body.at(-1)).toBe("30 passed, 0 failed");
    expect(body).not.toContain("1 passed, 0 failed");
  });

  it("that no pack knows are shown as they were printed", () => {
    const failure = "src/a.c:1:2: error: no such type";
    expect(run("job", 1, [failure, "3 examples, 1 failure"]).body).toContain("3 examples, 1 failure");
    expect(run("unit", 0, ["3 examples, 0 failures", ...PASSING]).body).toEqual(["3 examples, 0 failures"]);
  });

  it("decide whether a line that names a failed test is one", () => {
    expect(run("unit", 1, ["lost a", "1 passed, 1 failed"]).problems).toMatchObject([{ name: "a" }]);
    const retried = run("unit", 0, ["lost a", "2 passed, 0 failed"]);
    expect(retried).toMatchObject({ verdict: "passed", problems: [] });
    expect(retried.body).toContain("lost a");
  });

  it("dismiss no failed test unless they then add up", () => {
    expect(run("unit", 1, ["lost a", "1 passed, 2 failed"]).problems).toHaveLength(1);
    expect(run("unit", 1, ["lost a"]).problems).toHaveLength(1);
  });

  it("count a test once when it is both named and reported", () => {
    const result = run("unit", 1, ["lost a", ...FAILING]);
    expect(result).toMatchObject({
      headline: "✗ unit test: 1 failed, 1 passed (exit 1)",
      body: ["a", "  too big"],
    });
  });

  it("count repeats, unless the pattern says that its tool prints a problem twice", () => {
    const twice = (line) => [line, line];
    const tests = run("unit", 1, [...twice("broken a: too big"), "0 passed, 2 failed"]);
    expect(tests).toMatchObject({ headline: expect.stringContaining("2 failed"), problems: [{ count: 2 }] });
    const lint = run("style", 1, [...twice("error at a.js:1 unused"), "style found 1"]);
    expect(lint).toMatchObject({ headline: "✗ style: 1 problem (exit 1)", problems: [{ count: 1 }] });
  });
});

describe("checks and summaries", () => {
  function headlineWith(statements, lines) {
    const rules = `tally "got {n:word}"; tally "other {m:int}"; warning "odd {message}"; problem "bad {message}"`;
    const patterns = registryOf(`pattern t { command t; ${rules}; ${statements} }`);
    return run("t", 0, lines, {}, patterns).headline;
  }

  it.each([
    ["==", [2]],
    ["!=", [1, 3]],
    ["<", [1]],
    ["<=", [1, 2]],
    [">", [3]],
    [">=", [2, 3]],
  ])("`sum(n) %s 2` holds for %j", (comparison, expected) => {
    const statements = `check sum(n) ${comparison} 2; check count(n) == 1; summary "done"`;
    const passing = [1, 2, 3].filter((n) => headlineWith(statements, [`got ${n}`]) === "✓ t: done");
    expect(passing).toEqual(expected);
  });

  it.each([
    ["{sum(n)} {max(n)} {last(n)} {count(n)}", ["got 1,200", "got 3"], "1203 1200 3 2"],
    ["{sum(n)} s", ["got 0.1", "got 0.2"], "0.3 s"],
    ["{sum(n) + sum(m)} {sum(n) - sum(m)}", ["got 5", "other 2"], "7 3"],
    ["{sum(n) + sum(m)} {sum(m) + sum(n)}", ["got 5"], "5 5"],
    ["{sum(n)} file{s}, {sum(m)} test{s}", ["got 1", "other 0"], "1 file, 0 tests"],
    ["[{sum(n)} new], [{sum(m)} old], ", ["got 0", "other 2"], "2 old"],
    ["done[, {sum(m) + max(m)} old]", ["got 1"], "done"],
    ["{count(warning)} of {count(problem)}", ["odd a", "got 1"], "1 of 1"],
  ])("%j over %j gives %j", (summary, lines, expected) => {
    expect(headlineWith(`summary "${summary}"`, lines)).toBe(`✓ t: ${expected}`);
  });

  it("a summary with a missing value gives way to the next", () => {
    expect(headlineWith(`summary "{sum(m)} others"; summary "{sum(n)} got"`, ["got 4"])).toBe("✓ t: 4 got");
    expect(headlineWith(`summary "{sum(m) + max(m)} others"`, ["got 4"])).not.toContain("✓");
  });
});

describe("an error that the tool's pattern does not report", () => {
  it("is no problem where trusted totals cover it, and is still shown", () => {
    const result = run("unit", 0, ["Error: expected", "warning: old", ...PASSING]);
    expect(result).toMatchObject({ verdict: "passed", problems: [] });
    expect(result.body).toEqual(["Error: expected", "warning: old"]);
  });

  it("is a problem before a tool that did not run alone", () => {
    for (const command of ["job", "job; unit"]) {
      expect(messagesOf(run(command, 0, ["Error: setup", ...PASSING]))).toEqual(["Error: setup"]);
    }
  });

  it("is a problem between two runs of the tool, but not inside one", () => {
    const withError = (text) => ["unit starts", text, "2 passed, 0 failed"];
    const lines = [...withError("Error: first"), "Error: between", ...withError("Error: second")];
    expect(messagesOf(run("job", 0, lines))).toEqual(["Error: between"]);
    expect(messagesOf(run("unit", 0, lines))).toEqual([]);
  });

  it("is a problem when the tool printed no totals", () => {
    expect(messagesOf(run("build", 0, ["Error: setup", "old flag"]))).toContain("Error: setup");
  });

  const hidden = ["log:", "  Error: no database"];

  it.each([
    ["a failure that nothing explains", "unit", 1, PASSING],
    ["a failed check", "unit", 0, ["1 passed, 1 failed"]],
    ["a failure with only warnings and no totals", "build; unit", 1, ["old flag", ...PASSING]],
    ["a failure of a linter that found nothing", "style; unit", 1, ["style found 0", ...PASSING]],
    ["a failed test", "build; unit", 1, ["built 1", ...FAILING]],
    ["a warning of a linter", "job", 1, [...PASSING, "style starts", "warning at a.js:1 x", "style found 1"]],
  ])("is looked for in the noise after %s", (_, command, exitCode, lines) => {
    expect(run(command, exitCode, [...hidden, ...lines]).body).toContain("  Error: no database");
  });

  it("stays in the noise after a success", () => {
    expect(run("unit", 0, [...hidden, ...PASSING]).condensed).not.toContain("no database");
  });
});

describe("a test that has no result", () => {
  const lines = ["begin a", "  waiting"];

  it("did not finish, if the run failed inside it", () => {
    expect(run("unit", 1, lines).problems).toMatchObject([{ name: "a", lines: ["did not finish"] }]);
    expect(run("unit", 0, lines).problems).toEqual([]);
  });

  it("gives its output to its own failure, and not to a later test of the same name", () => {
    expect(messagesOf(run("unit", 1, [...lines, "lost a"]))).toEqual(["waiting"]);
    expect(messagesOf(run("unit", 1, [...lines, "won a", "lost a"]))).toEqual([""]);
  });
});

describe("an answer", () => {
  it("is only an exit code that the last command's pattern lists", () => {
    expect(run("seek", 1, ["nothing"]).verdict).toBe("answered");
    expect(run("seek", 2, ["nothing"]).verdict).toBe("failed");
    expect(run("seek; job", 1, ["nothing"]).verdict).toBe("failed");
  });
});

describe("in content and data", () => {
  const limits = { smallThreshold: 10, dataBudget: 400, displayCap: 600 };
  const filler = times(150, word);

  it.each([
    ["show", 0, "unknown"],
    ["seek", 1, "answered"],
    ["show", null, "unknown"],
    ["show", 2, "failed"],
    ["show; job", 0, "problems"],
  ])(
    "an error is only a word, unless something else ran or failed: %s, exit %s",
    (command, exitCode, verdict) => {
      const result = run(command, exitCode, ["Error: a", "build starts", "cannot build b"]);
      expect(result.verdict).toBe(verdict);
      expect(result.problems).toHaveLength(["failed", "problems"].includes(verdict) ? 2 : 0);
    },
  );

  it("a saved run has its problems, but its totals are no verdict on the command", () => {
    expect(run("show", 0, [...FAILING, ...filler], { limits })).toMatchObject({
      headline: "show: 1 KiB of output (exit 0)",
      problems: [{ name: "a" }],
    });
  });

  it("a log has its errors, unless it is the result of a search", () => {
    const log = ["12:00:01 INFO up", "", "", "12:00:02 ERROR down", "plain"];
    expect(run("show", 0, log).problems).toHaveLength(1);
    expect(run("seek", 0, log).problems).toEqual([]);
    expect(run("show", 0, [...log, "plain"]).problems).toEqual([]);
  });
});

describe("the first line", () => {
  it("quotes each tool that a script ran", () => {
    expect(run("job", 0, ["build starts", "built 3", ...PASSING])).toMatchObject({
      headline: "✓ build: 3 built; unit test: 2 passed",
    });
  });

  it("quotes the command's own tool, and another only if that found errors", () => {
    expect(run("unit", 0, ["build starts", "built 3", ...PASSING]).headline).toBe("✓ unit test: 2 passed");
    expect(
      run("unit", 1, ["build starts", "old flag", "cannot build b", "built 3", ...PASSING]).headline,
    ).toBe("✗ unit: b; build: 3 built; unit test: 2 passed (exit 1)");
  });

  it("leaves the totals that it does not quote to the lines below", () => {
    expect(run("build", 0, [...PASSING, "built 3"]).body).toEqual(["2 passed, 0 failed"]);
  });

  it("quotes the other tools when the command's own printed no totals", () => {
    expect(run("build", 0, ["build starts", ...PASSING]).headline).toBe("✓ unit test: 2 passed");
  });

  it("is the summary of a Success, with labels only where there are several", () => {
    const limits = { smallThreshold: 0 };
    expect(run("unit", 0, PASSING, { limits })).toMatchObject({ kind: "Success", summary: "2 passed" });
    expect(run("build; unit", 0, ["built 3", ...PASSING], { limits }).summary).toBe(
      "build: 3 built; unit test: 2 passed",
    );
  });
});

describe("the rest of the display", () => {
  it("has each note once, and what no rule claimed", () => {
    const { body } = run("unit", 0, [
      "seed 7",
      "chatter",
      "seed 7",
      ...PASSING,
      " ",
      "✓ extra",
      "report saved",
    ]);
    expect(body).toEqual(["seed 7", "chatter", "…", "report saved"]);
  });

  it("ends with how to recall the output, and what it lacks", () => {
    expect(run("unit", 0, PASSING, { runId: "k3", partial: true, remark: "ends only" }).footer).toBe(
      "3 lines (partial; ends only): pith recall k3 [FROM-TO | WORDS]",
    );
  });
});

describe("what changed since the last run", () => {
  const suite = (...names) => [
    ...names.map((name) => `broken ${name}: wrong`),
    `5 passed, ${names.length} failed`,
  ];

  function changeBetween(before, now, command = "unit", end = {}) {
    const { snapshot } = run(command, 1, before);
    expect(snapshot).toBeDefined();
    const exitCode = now.some((line) => /^(?:broken|error)/.test(line)) ? 1 : 0;
    const { body } = run(command, exitCode, now, { previous: { runId: "k3", snapshot }, ...end });
    return body.find((line) => line.startsWith("since"));
  }

  it.each([
    [suite("a", "b", "c"), suite("c", "d"), "2 fixed, 1 new"],
    [suite("a"), suite(), "1 fixed, 0 new"],
    [suite("a"), ["broken a: in other words", "5 passed, 1 failed"], "0 fixed, 0 new"],
    [suite("a"), [...suite(), ...suite("b")], "1 fixed, 1 new"],
    [suite("a"), [...suite(), "warning: not the tool's"], "1 fixed, 0 new"],
  ])("from %j to %j is %s", (before, now, change) => {
    expect(changeBetween(before, now)).toBe(`since k3: ${change}`);
  });

  it("knows a diagnostic by its file and words, wherever its line moves", () => {
    const lint = (...places) => [
      ...places.map((place) => `error at ${place}`),
      `style found ${places.length}`,
    ];
    const before = lint("a.js:1 unused", "a.js:2 unused", "a.js:3 unused", "b.js:1 shadowed");
    const now = lint("a.js:8 unused", "a.js:9 unused", "b.js:1 unused");
    expect(changeBetween(before, now, "style")).toBe("since k3: 2 fixed, 1 new");
  });

  it.each([
    ["fewer suites ran", [...suite("a"), ...suite("b")], suite("a"), {}],
    ["the tool stopped early", suite("a", "b"), ["stopped early", "seed 7", ...suite("a")], {}],
    ["a signal ended it", suite("a", "b"), suite("a"), { signal: "SIGINT" }],
    ["part of the output is lost", suite("a", "b"), suite("a"), { partial: true }],
    ["a check failed", suite("a", "b"), ["broken a: wrong", "5 passed, 2 failed"], {}],
    ["something else went wrong too", suite("a", "b"), [...suite("a"), "Error: crash"], {}],
    ["other tools ran", suite("a"), ["style starts", "style found 0"], {}],
  ])("is not claimed when %s", (_, before, now, end) => {
    expect(changeBetween(before, now, "unit", end)).toBeUndefined();
  });

  it("is compared whichever tool printed first, unless one of them stopped early", () => {
    const before = ["built 1", ...suite("a")];
    expect(changeBetween(before, [...suite(), "built 1"], "build; unit")).toBe("since k3: 1 fixed, 0 new");
    expect(changeBetween(before, ["built 1", "stopped early", ...suite()], "build; unit")).toBeUndefined();
  });

  it("is not mentioned when neither run had a problem", () => {
    const previous = { runId: "k3", snapshot: run("unit", 0, PASSING).snapshot };
    expect(run("unit", 0, PASSING, { previous }).body).toEqual([]);
  });

  it("is not recorded for a pattern without a check, or a failure that nothing explains", () => {
    expect(run("build", 0, ["built 1"]).snapshot).toBeUndefined();
    expect(run("unit", 1, PASSING).snapshot).toBeUndefined();
  });
});
