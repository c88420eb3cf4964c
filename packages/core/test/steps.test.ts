import { describe, expect, it } from "vitest";
import { classify, registryOf, textOf, times } from "./helpers.js";

const registry = registryOf(`
pattern unit {
  command  unit
  category status
  noise    "ok {...}"
  tally    "{passed:int} passed, {failed:int} failed"
  problem  "broken {name:word}: {message}"
  check    count(error) == sum(failed)
  summary  "[{sum(failed)} failed, ]{sum(passed)} passed"
}
pattern lint {
  command  lint
  category lint
  problem  "smell at {file:path}:{line:int} {message}"
}
pattern stamped { command stamped; problem "{:int}:{:int}:{:int} oops {message}"; noise "{:int}:{:int}:{:int} fine {...}" }
`);

const run = (command, exitCode, ...lines) =>
  classify({ command, exitCode, output: textOf(...lines) }, registry);
const suite = (...failures) => [
  ...times(400, (n) => `ok test number ${n}`),
  ...failures.map((name) => `broken ${name}: too big`),
  `400 passed, ${failures.length} failed`,
];

const failedMark = "##[error]Process completed with exit code 1.";

describe("a prefix that the lines share", () => {
  it.each([
    ["a time", (n) => `2026-03-01T10:00:${String(n % 60).padStart(2, "0")}.1234567Z `],
    ["a job, a step and a time", () => "build\tTest\t2026-03-01T10:00:00.1234567Z "],
    ["a level", () => "[info] "],
    ["a service that no list names", () => "shop_1 >> "],
    ["colour that is spelled out", () => "^[[36m"],
  ])("is taken off if it is %s", (_, prefix) => {
    const { display, problems } = run(
      "unit",
      1,
      suite("tax").map((line, n) => prefix(n) + line),
    );
    expect(problems).toMatchObject([{ name: "tax", message: "too big" }]);
    expect(display).toContain("1 failed, 400 passed");
    expect(display).not.toContain(prefix(400).trim());
  });

  it("stays where a pattern was written for it", () => {
    const lines = [...times(400, (n) => `10:00:01 fine step ${n}`), "10:00:02 oops no disk"];
    expect(run("stamped", 1, lines).problems).toMatchObject([{ message: "no disk" }]);
  });
});

describe("the log of a CI job", () => {
  const step = (command, lines) => [`##[group]Run ${command}`, command, "##[endgroup]", ...lines];
  const log = [
    ...step("lint", ["smell at a.js:1 long line", "Error: the cache is cold"]),
    ...step("unit --fast", suite()),
    ...step("unit", [...suite("tax"), failedMark]),
    ...step(
      "upload",
      times(50, (n) => `sent part ${n}`),
    ),
  ];

  it.each([1, 0])(
    "has the failed step's own pack and headline, when its reader exits with %i",
    (exitCode) => {
      const { headline, problems } = run("fetch-log", exitCode, log);
      expect(headline).toContain('step "unit" failed: unit: 1 failed, 400 passed');
      expect(problems).toMatchObject([{ name: "tax" }]);
    },
  );

  it("gives the other steps no room but for their strongest lines, and names them", () => {
    const { display, parts } = run("fetch-log", 1, log);
    expect(display).not.toContain("sent part");
    expect(parts.findLast(({ counts }) => counts?.otherStep).counts.otherStep).toBeGreaterThan(50);
  });
});

describe("a step of a CI job", () => {
  const step = (script, ...lines) =>
    [`##[group]Run ${script[0]}`, script, "shell: bash", "##[endgroup]", ...lines].flat();

  it("is named after the first program of its script, whose pack reads it", () => {
    const { headline } = run("job", 1, step(["set +e", "cd app", "unit --all"], suite("tax"), failedMark));
    expect(headline).toContain('step "unit --all" failed: unit: 1 failed');
  });

  it("keeps the first line as its name where the script runs no program", () => {
    expect(run("job", 1, step(["set +e", "exit 1"], failedMark)).headline).toContain('step "set +e" failed');
  });

  it("takes its name from the lines' prefix, where they have one", () => {
    const inStep = (name, lines) =>
      lines.map((line) => `build\t${name}\t2026-03-01T10:00:00.1234567Z ${line}`);
    const { headline } = run(
      "unit",
      1,
      inStep("Warm up", suite()),
      inStep("Test", [...suite("tax"), failedMark]),
    );
    expect(headline).toContain('step "build / Test" failed: unit: 1 failed, 400 passed');
  });

  it("is named in each problem where several failed, and in none where one did", () => {
    const failing = (name) => step([`unit ${name}`], suite(name), failedMark);
    const stepsOf = (...lines) => run("job", 1, ...lines).problems.map(({ step }) => step);
    expect(stepsOf(failing("tax"), failing("fee"))).toEqual(["unit tax", "unit fee"]);
    expect(stepsOf(step(["unit"], suite()), failing("fee"))).toEqual([undefined]);
  });

  it("is not read by the pack of a command that prints a file", () => {
    const show = registryOf('pattern show { command show; category content; problem "odd {message}" }');
    const output = textOf(step(["show notes"], "odd one out", failedMark));
    expect(classify({ command: "job", exitCode: 1, output }, show).problems).toEqual([]);
  });

  it("has a test that never finished only if it failed", () => {
    const slow = registryOf('pattern slow { command slow; test "RUN {name}" until "END" }');
    const namesIn = (exitCode, ...lines) =>
      classify({ command: "job", exitCode, output: textOf(...lines) }, slow).problems.map(({ name }) => name);
    expect(namesIn(0, step(["slow"], "RUN tax", failedMark), step(["upload"]))).toEqual(["tax"]);
    expect(namesIn(0, step(["slow"], "RUN tax"), step(["upload"]))).toEqual([]);
  });
});

it.each(["$ unit", "> cart@1.0.0 test"])("the totals under each %s add up", (mark) => {
  expect(run("unit", 0, mark, suite(), mark, suite()).headline).toBe("✓ unit: 800 passed");
});

it("a problem names no package where only one ran, and failed", () => {
  const lines = ["$ unit", "> cart@1.0.0 test", suite("tax"), 'The command "unit" exited with 1.'];
  expect(run("unit", 1, ...lines).problems).toEqual([
    expect.objectContaining({ name: "tax", step: undefined }),
  ]);
});

it("a package's name chooses no pack", () => {
  expect(run("job", 1, "> unit@1.0.0 test", suite("tax")).patterns).toEqual([]);
});

it("a problem names its package where several ran", () => {
  const inPackage = (name, lines) => [`> ${name}@1.0.0 test`, ...lines];
  const { display, problems } = run("unit", 1, inPackage("cart", suite()), inPackage("shop", suite("tax")));
  expect(problems).toMatchObject([{ name: "tax", step: "shop" }]);
  expect(display).toContain("(shop) tax");
});

it("each command of a compound one has its pack", () => {
  for (const command of ["lint; unit", "unit; lint"]) {
    const { problems } = run(command, 1, "smell at a.js:1 long line", suite("tax"));
    expect(problems.map(({ pattern }) => pattern)).toEqual(["lint", "unit"]);
  }
});

it("of a watcher's cycles, the last one counts", () => {
  const again = " RERUN  src/cart.js";
  const { verdict, display } = run("unit", 0, suite("tax"), again, suite("fee"), again, suite());
  expect(verdict).toBe("passed");
  expect(display).toMatch(/^✓ unit: 400 passed\n.*earlier cycles/);
  expect(display).not.toMatch(/tax|fee/);
});

it("a pack reads inside the block of another", () => {
  const nested = registryOf(`
    pattern outer { command outer; failed "Test {name:word} failed" until "Test {...}" | "done"; noise "Test {:word} passed" }
    pattern inner { detect "inner starts"; noise "inner starts"; problem "{file:path}({line:int}): {message}" }`);
  const lines = [
    ...times(300, (n) => `Test t${n} passed`),
    "Test tax failed",
    "inner starts",
    "a.c(7): 267 is not 268",
    "done",
  ];
  const { problems } = classify({ command: "outer", exitCode: 1, output: textOf(lines) }, nested);
  expect(problems).toContainEqual(expect.objectContaining({ file: "a.c", line: 7, pattern: "inner" }));
});

it("a command that a test printed inside its report starts no step", () => {
  const suite = registryOf(`pattern suite {
    command suite
    problem "FAIL {name}" through "END" { drop "END" }
  }`);
  const output = textOf("FAIL deploys", "$ make ship", "the ship sank", "END");
  const { problems } = classify({ command: "suite", exitCode: 1, output }, suite);
  expect(problems).toMatchObject([{ name: "deploys", lines: ["the ship sank"] }]);
});

it("a report that follows a watcher's restart is read", () => {
  const report = '<testsuite><testcase name="adds"><failure message="3 is not 4"/></testcase></testsuite>';
  const output = textOf("[nodemon] restarting due to changes...", report);
  expect(classify({ command: "watch", exitCode: 1, output }).problems).toMatchObject([{ name: "adds" }]);
});
