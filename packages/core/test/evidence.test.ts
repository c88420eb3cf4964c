// What is shown of the lines that no pack claims.
import { describe, expect, it } from "vitest";
import { classify, registryOf, textOf, times, word } from "./helpers.js";

const registry = registryOf(`
pattern unit {
  command  unit
  category status
  noise    "ok {...}"
  tally    "{passed:int} passed"
  problem  "broken {name:word} at {file:path}:{line:int} {message}"
  problem  "script failed{...}"
  problem  "case {name:word}" indented { otherwise drop }
  summary  "{sum(passed)} passed"
}
pattern show { command show; category content }
pattern seek { command seek; category data }
`);

const displayOf = (command, exitCode, ...lines) =>
  classify({ command, exitCode, output: textOf(...lines) }, registry).display;

const WORDS = "amber birch cedar delta ember fjord grove heron inlet jetty knoll larch marsh".split(" ");
/** Lines that share no layout, so that none is routine. */
const prose = (count, from = 0) =>
  times(count, (n) => times(3 + (n % 7), (k) => word(from + n * 11 + k) + WORDS[(n * k) % 13]).join(" "));
const requests = (count) => times(count, (n) => `12:00:01 INFO handled request ${n}`);
const passes = (count) => times(count, (n) => `ok test number ${n}`);

describe("after a failure that no pack explains", () => {
  it.each([0, 700, 1500, 40_000])("an error is shown with the lines beside it, %i lines in", (before) => {
    const report = ["opening the ledger", "Error: totals differ", "wanted 3", "found 4"];
    const display = displayOf("job", 1, requests(before), report, requests(900));
    expect(display).toContain(report.join("\n"));
    expect(display.length).toBeLessThan(2000);
  });

  it("the lines stay in their order, so that no message is put with the wrong place", () => {
    const report = ["first is unused", " --> a.x:1:1", "second is shadowed", " --> b.x:2:1"];
    expect(displayOf("job", 1, requests(300), report)).toContain(report.join("\n"));
  });

  it("a line that is like no other is shown, in any language", () => {
    const steps = (count) => times(count, (n) => `vaihe ${n} valmis`);
    expect(displayOf("job", 1, steps(900), "levy on täynnä", steps(900))).toContain("levy on täynnä");
  });

  it("a red line is shown among lines that all differ", () => {
    const display = displayOf("job", 1, prose(600), "\x1b[31mlevy on täynnä\x1b[0m", prose(600, 9000));
    expect(display).toContain("levy on täynnä");
  });

  it("with no sign of trouble, both ends are shown", () => {
    const lines = prose(1000);
    const display = displayOf("job", 1, lines);
    expect(display).toMatch(/^✗ job: cause not recognised/);
    for (const line of [lines[0], lines.at(-1)]) expect(display).toContain(line);
    expect(display).not.toContain(lines[500]);
  });

  it("one line that repeats does not fill the display", () => {
    const display = displayOf(
      "job",
      1,
      times(900, () => "waiting for the lock"),
      "gave up",
    );
    expect(display.match(/waiting/g).length).toBeLessThan(20);
    expect(display).toContain("gave up");
  });

  it("an error that only reports a failure explains nothing", () => {
    const display = displayOf("unit", 1, requests(300), prose(40), "script failed with 2");
    for (const line of prose(40)) expect(display).toContain(line);
  });
});

describe("beside a pack's problems", () => {
  it("what was printed just before one is shown, and what is far from any is named", () => {
    const failure = ["rate was 0.19", "broken tax at a.js:3 wrong total", "1 passed"];
    const display = displayOf("unit", 1, requests(400), passes(50), failure);
    expect(display).toContain("tax  a.js:3\n  wrong total");
    expect(display).toContain("rate was 0.19");
    expect(display).toMatch(/\[… \d+ lines.*L\d+-\d+\]/);
  });

  it("a problem with no message falls back on its own lines", () => {
    expect(displayOf("unit", 1, passes(300), "case tax", "  267 is not 268")).toContain("267 is not 268");
  });
});

describe("in a run that passed", () => {
  it("only known noise is left out, and it is named", () => {
    const table = prose(30);
    expect(displayOf("unit", 0, passes(400), table, "400 passed")).toBe(
      textOf(
        "✓ unit: 400 passed",
        table,
        "400 passed",
        "[… 400 lines of passing tests: L1-400]",
        "431 lines in all",
      ),
    );
  });

  it("a file that is printed beside the tests stays exact", () => {
    const file = ["  indented ", "", ...prose(20)];
    const display = displayOf("unit; show a.txt", 0, passes(400), "400 passed", file);
    expect(display).toContain(`[… 400 lines of passing tests: L1-400]\n400 passed\n${file.join("\n")}`);
  });

  it("one odd value among many is shown", () => {
    const jobs = times(3000, (n) => `12:00:01 job ${n} ended with code ${n === 1700 ? 137 : 0}`);
    expect(displayOf("job", 0, jobs)).toContain("job 1700 ended with code 137");
  });

  it("so is one odd row of a listing that is over the cap", () => {
    const rows = times(
      3000,
      (n) => `web-${word(n)}   1/1   ${n === 1700 ? "Evicted" : "Running"}   0   ${n}m`,
    );
    expect(displayOf("seek", 0, rows)).toContain(rows[1699]);
  });
});
