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
  const failedMark = "##[error]Process completed with exit code 1.";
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

it("a problem names its package where several ran", () => {
  const inPackage = (name, lines) => [`> ${name}@1.0.0 test`, ...lines];
  const { display, problems } = run("unit", 1, inPackage("cart", suite()), inPackage("shop", suite("tax")));
  expect(problems).toMatchObject([{ name: "tax", step: "shop" }]);
  expect(display).toContain("(shop) tax");
});

it("each command of a compound one has its pack", () => {
  const { problems } = run("lint; unit", 1, "smell at a.js:1 long line", suite("tax"));
  expect(problems.map(({ pattern }) => pattern)).toEqual(["lint", "unit"]);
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
