import { classify, explain, Registry } from "@pith/core";
import { compilePack } from "@pith/pat";
import { describe, expect, it } from "vitest";

const registryOf = (text) => new Registry([compilePack("test", [{ file: "t.pat", text }])]);
const problemsOf = (rules, ...lines) => {
  const registry = registryOf(`pattern t {\ncommand t\n${rules}\n}`);
  const { problems } = classify({ command: "t", exitCode: 1, output: `${lines.join("\n")}\n` }, registry);
  return problems.filter(({ pattern }) => pattern === "t");
};

describe("a template", () => {
  it.each([
    [
      '"{file:path}:{line:int}{?:{column:int}}: {message}"',
      "a/b.c:3: x: y",
      { file: "a/b.c", line: 3, message: "x: y" },
    ],
    ['"{file:path}:{line:int}: {message}"', "C:\\a\\b.c:3: x", { file: "C:\\a\\b.c", line: 3 }],
    ['"  {message}{:gap}{code:word}"', "\tno semi here   semi", { message: "no semi here", code: "semi" }],
    ['"{severity:error|note} {message}"', "note   (a+b)*", { severity: "warning", message: "(a+b)*" }],
    ['has "at {file:path}"', "failed at src/x.js today", { file: "src/x.js" }],
    ['"\\{{name}\\}"', "{x}", { name: "x" }],
    ["/^E(?<code>\\d+)/i", "e12 x", { code: "12" }],
  ])("%s reads %j", (matcher, line, fields) => {
    expect(problemsOf(`problem ${matcher}`, line)).toMatchObject([fields]);
  });

  it.each([
    ['"FAIL {name}"', "  FAIL x"],
    ['" FAIL {name}"', "FAIL x"],
    ['"{line:int} bad"', "3 bad things"],
    ['"{file:path}:{line:int}:{...}"', "2026-12-31T06:37:59 started"],
    ['"{:text}a{:text}a{:text}a{:word}a{:word}a{:text}b"', "a".repeat(1900)],
  ])("%s does not match case %#", (matcher, line) => {
    expect(problemsOf(`problem ${matcher}`, line)).toEqual([]);
  });
});

describe("a block", () => {
  it.each([
    ["", []],
    ["indented", ["a", "b"]],
    ['until "c"', ["a", "b"]],
    ['through "c"', ["a", "b", "c"]],
    ['while " a"', ["a"]],
    ['indented while "c"', ["a", "b", "c"]],
    ['past " a"', ["a"]],
    ["lines 1", ["a"]],
    ["above 1", ["before"]],
  ])("with the extent %j", (extent, lines) => {
    const [problem] = problemsOf(
      `problem "! {message}" ${extent}`,
      "before",
      "! x",
      " a",
      "",
      " b",
      "c",
      "d",
    );
    expect(problem.lines.map((line) => line.trim())).toEqual(lines);
  });

  it("ends at the next of its kind when its end line never comes", () => {
    expect(problemsOf('problem "! {name}" until "end"', "! a", "x", "! b", "y")).toMatchObject([
      { name: "a" },
      { name: "b" },
    ]);
  });

  it("sorts its lines", () => {
    const body = `find "at {file}:{line:int}"; source "> {text}"; drop "hint"; output "out:"`;
    const [problem] = problemsOf(
      `problem "! {name}" until "" { ${body} }`,
      "! a",
      "> f()",
      "boom",
      "got 1",
      "hint",
      "at f.c:2",
      "out:",
      "hi",
    );
    expect(problem).toMatchObject({
      message: "boom",
      lines: ["got 1"],
      source: ["f()"],
      printed: ["hi"],
      file: "f.c",
      line: 2,
    });
  });

  it("is placed at the user's innermost frame, with the source under it", () => {
    const frame = (file, source) => [`  File "${file}", line 4, in f`, `    ${source}`];
    const trace = [
      ...frame("main.py", "run()"),
      ...frame("app.py", "load()"),
      ...frame("site-packages/x.py", "raise"),
    ];
    const [problem] = problemsOf('problem "! {message}" indented { use python-frames }', "! x", ...trace);
    expect(problem).toMatchObject({
      file: "app.py",
      source: ["load()"],
      frames: [{ file: "app.py" }, { file: "main.py" }],
    });
  });

  it("keeps the changed lines of a long diff", () => {
    const context = Array.from({ length: 50 }, (_, n) => `  k${n}`);
    const [problem] = problemsOf(
      'problem "! {message}" until "" { diff "diff:" }',
      "! x",
      "diff:",
      ...context,
      "- 1",
      "+ 2",
      ...context,
    );
    expect(problem.lines).toEqual(["  k49", "- 1", "+ 2"]);
  });

  it("cuts two long values where they agree, not where they differ", () => {
    const value = (middle) => `${"a, ".repeat(300)}${middle}${", z".repeat(300)}`;
    const [problem] = problemsOf(
      'problem "! {message}" until ""',
      "! x",
      `left: ${value(17)}`,
      `right: ${value(71)}`,
    );
    expect(problem.lines).toEqual([
      expect.stringMatching(/^left: .*17/),
      expect.stringMatching(/^right: .*71/),
    ]);
  });

  it("keeps the odd line among many alike", () => {
    const steps = Array.from({ length: 40 }, (_, n) => `step ${n} done`);
    const [problem] = problemsOf('problem "! {message}" until ""', "! x", ...steps, "total is off", ...steps);
    expect(problem.lines).toContain("total is off");
  });

  it("takes its source from above a caret, and the rest as the test's output", () => {
    const body = 'caret "^"; drop "{:int}: {text}"; otherwise output';
    const found = problemsOf(
      `problem "! {message}" until "" { ${body} }`,
      "! x",
      "1: a",
      "2: b",
      "^",
      "3: c",
      "hi",
    );
    expect(found).toMatchObject([{ source: ["b"], printed: ["hi"] }]);
  });

  it("can serve several tests", () => {
    const found = problemsOf('problem "! {name}" while "{...}" { also "! {name}" }', "! a", "! b", "boom");
    expect(found).toMatchObject([
      { name: "a", message: "boom" },
      { name: "b", message: "boom" },
    ]);
  });

  it("inherits from its scope", () => {
    const rules = 'within "in {file}" indented { problem " {line:int} {message}" }';
    expect(problemsOf(rules, "in a", " 1 x", "done", " 2 y")).toMatchObject([{ file: "a", line: 1 }]);
  });
});

describe("a test", () => {
  const rules =
    'test "run {name}" until "ok {...}" | "FAIL {...}"; failed "FAIL {name}"; problem "== {name}" lines 1';

  it("shows its output only if it failed, or never finished", () => {
    const found = problemsOf(rules, "run a", "fine", "ok a", "run b", "boom", "FAIL b", "run c");
    expect(found).toMatchObject([
      { name: "b", message: "boom" },
      { name: "c", message: "did not finish" },
    ]);
  });

  it("is one problem under a long and a short name, and its parent is none", () => {
    const found = problemsOf(rules, "FAIL f.py::S::t", "== S.t", "boom", "FAIL p", "FAIL p/q");
    expect(found.map(({ name }) => name)).toEqual(["S.t", "p/q"]);
  });
});

describe("a run", () => {
  const registry = registryOf(`
    pattern t {
      command t
      detect  "{:int} passed, {:int} failed"
      noise   "ok {...}"
      problem "FAIL {name}" indented
      incomplete "stopped early"
      tally   "{passed:int} passed, {failed:int} failed"
      check   count(problem) == sum(failed)
      summary "[{sum(failed)} failed, ]{sum(passed)} test{s} passed"
    }
    pattern runner {
      detect "runner done"
      prefix "{task:word} | "
    }`);
  const passes = "ok a test that passed\n".repeat(300);
  const run = (text, exitCode, more = {}) =>
    classify({ command: "t", exitCode, output: passes + text, ...more }, registry);
  const failing = (...names) =>
    `${names.map((name) => `FAIL ${name}\n  boom\n`).join("")}300 passed, ${names.length} failed\n`;

  it("passes with the tool's totals, summed over suites", () => {
    const { kind, display } = run("299 passed, 0 failed\n1 passed, 0 failed\n", 0);
    expect([kind, display]).toEqual([
      "Success",
      "✓ t: 300 tests passed\n[… 300 lines of passing tests, 2 others: L1-302]\n302 lines in all\n",
    ]);
  });

  it("groups failures by cause", () => {
    expect(run(failing("a", "b"), 1).display).toBe(
      "✗ t: 2 failed, 300 tests passed (exit 1)\nboom ×2\n  in a, b\n[… 300 lines of passing tests, 1 other within L1-305]\n305 lines in all\n",
    );
  });

  it("counts a mass of failures, and shows the rare one among them", () => {
    const names = Array.from({ length: 99 }, (_, n) => `case_${n}`);
    const { display } = run(`FAIL odd\n  rare\n1 passed, 1 failed\n${failing(...names)}`, 1);
    expect(display).toMatch(/^✗ t: 100 failed.*odd\n {2}rare\nboom ×99\n {2}in case_0, /s);
  });

  it("is not called a success when it printed failures and exited 0", () => {
    expect(run(failing("a"), 0)).toMatchObject({
      verdict: "problems",
      display: expect.stringMatching(/^! t: 1 failed/),
    });
  });

  it("still passes when a test logged an error, and shows the line", () => {
    const { verdict, display } = run("ERROR expected by the test\n300 passed, 0 failed\n", 0);
    expect(verdict).toBe("passed");
    expect(display).toContain("ERROR expected by the test");
  });

  it("does not pass when a later step printed an error", () => {
    expect(run("300 passed, 0 failed\nmain.c:3: error: no such type\n", 0).verdict).toBe("problems");
  });

  it("does not pass when a script printed an error between two runs of the tool", () => {
    const once = `${passes}300 passed, 0 failed\n`;
    const output = `${once}main.c:3: error: no such type\n${once}`;
    expect(classify({ command: "./ci", exitCode: 0, output }, registry).verdict).toBe("problems");
  });

  it("claims no totals when its check fails, and the generic reader answers", () => {
    const { display } = run("src/a.c:3: error: new format\n300 passed, 1 failed\n", 1);
    expect(display).toMatch(/^✗ t: first error at src\/a.c:3 \(exit 1\)\n.*error: new format/s);
  });

  it("claims nothing with no totals, or with part of the output lost", () => {
    expect(run("", 0).verdict).toBe("unknown");
    expect(run("300 passed, 0 failed\n", 0, { partial: true }).verdict).toBe("unknown");
  });

  it("shows an error that a rule called noise, when nothing else explains the failure", () => {
    expect(run("ok but: Segmentation fault\n", 1).display).toContain("Segmentation fault");
  });

  it("is recognised by its last line, behind interleaved prefixes", () => {
    const output =
      "a | FAIL x\nb | FAIL y\na |   one\nb |   two\na | 0 passed, 1 failed\nb | 0 passed, 1 failed\nrunner done\n";
    const { problems } = classify({ command: "./ci", exitCode: 1, output }, registry);
    expect(problems).toMatchObject([
      { stream: "a", name: "x", message: "one" },
      { stream: "b", name: "y", message: "two" },
    ]);
  });

  it("says what changed since the last, only when both were complete", () => {
    const previous = { runId: "k3f9x", snapshot: run(failing("a", "b", "c"), 1).snapshot };
    expect(run(failing("c", "d"), 1, { previous }).display).toContain("since k3f9x: 2 fixed, 1 new");
    for (const text of ["FAIL c\n", `stopped early\n${failing("c")}`, "main.c:1: error: x\n"]) {
      expect(run(text, 1, { previous }).display).not.toContain("since");
    }
  });

  it("can be explained line by line", () => {
    const { lines, patterns } = explain(
      { command: "./ci", exitCode: 0, output: "ok a\nhm\n1 passed, 0 failed\n" },
      registry,
    );
    expect(lines.map(({ rule }) => rule?.at)).toEqual(["t.pat:5", undefined, "t.pat:8"]);
    expect(patterns).toMatchObject([{ name: "t", detectedAt: 3, checksHold: true }]);
  });
});

it("a regex that is slow on every line is named and skipped", () => {
  const registry = registryOf("pattern t { command t; noise /\\s+\\s+$/ }");
  const output = `${`${" ".repeat(600)}x\n`.repeat(500)}error: out of ink\n`;
  const { notices, display } = classify({ command: "t", exitCode: 1, output }, registry);
  expect(notices).toEqual([expect.stringMatching(/skipped pattern t .* too slow/)]);
  expect(display).toContain("out of ink");
});
