// The lines here are wide, so that a few thousand of them make a long run, and the tests stay quick.
import { classify, createCondenser, Registry, trace } from "@pith/core";
import { describe, expect, it } from "vitest";
import { registryOf, textOf, times, word } from "./helpers.js";

const registry = registryOf(`
pattern unit {
  command unit
  noise   "ok {...}"
  test    "running {name}" indented
  problem "broken {name:word}"
}
pattern found { detect "found starts"; noise "ok {...}" }
pattern show { command show; category content; noise "ok {...}" }`);

const PADDING = "w".repeat(300);
const usual = (count) => times(count, () => `handled a request ${PADDING}`);
const distinct = (count, from = 0) =>
  times(count, (n) => `${word(from + n)} ${word((from + n) * 7)} is done ${PADDING.repeat(3)}`);
const range = (from, to) => times(to - from + 1, (n) => from + n - 1);
const runOf = (command, exitCode, ...lines) => ({ command, exitCode, output: textOf(...lines) });

/** The numbers of the lines that could have been shown. */
function ranked(run, from, to) {
  const { fates } = trace(run, registry);
  return fates.slice(from - 1, to).flatMap(({ number, score }) => (score === undefined ? [] : number));
}

function omitted({ parts }, kind) {
  return parts.reduce((sum, { counts }) => sum + (counts?.[kind] ?? 0), 0);
}

describe("among many like lines", () => {
  it("a new line is ranked with five on either side", () => {
    const run = runOf("job", 1, usual(1299), "the cache was rebuilt", usual(1100));
    expect(ranked(run, 900, 1700)).toEqual(range(1295, 1305));
  });

  it("a new kind of line is ranked 32 times, or 200 if it is an error", () => {
    const rankedOf = (line) =>
      ranked(
        runOf(
          "job",
          1,
          usual(1200),
          times(300, () => `${line} ${PADDING.repeat(7)}`),
          usual(900),
        ),
        1201,
        1500,
      );
    expect(rankedOf("the cache was rebuilt")).toEqual(range(1201, 1237));
    expect(rankedOf("a.c:3:1: error: no")).toEqual(range(1201, 1405));
  });

  it("the five after it are ranked wherever it stands", () => {
    const groups = times(60, (n) => [`${word(n)} was rebuilt`, ...usual(11)]);
    const found = ranked(runOf("job", 1, usual(900), groups.flat(), usual(700)), 901, 1620);
    for (const start of times(60, (n) => 889 + 12 * n)) {
      expect(found).toEqual(expect.arrayContaining(range(start, start + 5)));
      expect(found).not.toContain(start + 6);
    }
  });

  it("both ends are ranked, and the others are counted as similar", () => {
    const run = runOf("job", 1, usual(2400));
    expect(ranked(run, 1, 2400)).toEqual(expect.arrayContaining([...range(1, 800), ...range(2200, 2400)]));
    expect(trace(run).fates[1200]).toMatchObject({ fate: "omitted", countedAs: "similar" });
  });

  it("what a test printed is ranked to its end", () => {
    const details = times(300, () => "  it went on");
    const found = ranked(runOf("unit", 1, usual(1200), "running tax", details, usual(900)), 1202, 1501);
    expect(found).toEqual(range(1202, 1501));
  });

  it("each line that is left out is counted by its kind", () => {
    const errors = times(600, () => `Error: no disk ${PADDING}`);
    const passes = times(500, () => `ok fine ${PADDING}`);
    const result = classify(runOf("unit", 1, usual(900), errors, passes, usual(700)), registry);
    const shown = (text) => result.display.split("\n").filter((line) => line.startsWith(text)).length;
    expect(omitted(result, "passed")).toBe(500);
    expect(omitted(result, "error") + shown("Error")).toBe(600);
    expect(omitted(result, "similar") + omitted(result, "other") + shown("handled")).toBe(1600);
  });
});

describe("a row of passing tests", () => {
  const passes = times(400, (n) => `ok number ${n} of the suite`);

  it("is counted in full", () => {
    expect(omitted(classify(runOf("unit", 1, passes, "broken tax"), registry), "passed")).toBe(400);
  });

  it.each([
    [5, true],
    [6, false],
    [395, false],
    [396, true],
  ])("has only five at each end among the strongest lines (test %i)", (place, isShown) => {
    const alarming = "ok reports a fatal error: panic in a.c:3";
    const run = runOf("job", 1, "found starts", passes.with(place - 1, alarming), "done");
    expect(classify(run, registry).display.includes(alarming)).toBe(isShown);
  });

  it("is text like any other in a file that is printed", () => {
    const { display } = classify(runOf("show", 0, passes, passes, passes, passes), registry);
    expect(display).toContain(textOf(passes.slice(0, 50)));
  });
});

describe("where more lines differ than can be held", () => {
  const output = [
    ...distinct(1300),
    "Error: the early disk is full",
    ...distinct(1700, 2000),
    "Error: the late disk is full",
    ...distinct(900, 4000),
  ];

  it("the errors and their neighbours stay, and so does the start", () => {
    const found = ranked(runOf("job", 1, output), 1, output.length);
    expect(found).toEqual(expect.arrayContaining([...range(1, 20), 1300, 1301, 1302, 3001, 3002, 3003]));
    expect(found.length).toBeLessThan(1000);
  });

  it("every line is shown as it was printed, or counted", () => {
    const lines = output.map((line) => `2026-03-01T10:00:00.1234567Z ${line}`);
    const result = classify(runOf("job", 1, lines.slice(0, 2000), usual(400), lines.slice(2000)));
    const shown = result.parts.flatMap((part) => (part.kind === "excerpt" ? part.lines : []));
    expect(shown).toEqual(expect.arrayContaining([output[1300], output[3001]]));
    const counts = ["other", "similar", "error"].map((kind) => omitted(result, kind));
    expect(shown.length + counts.reduce((sum, count) => sum + count)).toBe(output.length + 400);
  });

  it("one odd line outlasts thousands of errors", () => {
    const errors = (from) => distinct(1500, from).map((line) => `Error: the upload of a part ${line}`);
    const odd = `Notice: the upload of a part ${distinct(1, 9000)}`;
    const result = classify(runOf("job", 1, errors(0), odd, errors(2000)));
    expect(ranked(runOf("job", 1, errors(0), odd, errors(2000)), 1501, 1501)).toEqual([1501]);
    expect(omitted(result, "error") + result.display.match(/^Error/gm).length).toBe(3000);
  });

  it("short lines are let go as well, by their number", () => {
    const short = (from) => times(7000, (n) => `${word(from + n)} ${word((from + n) * 7)} is done and gone`);
    const run = runOf(
      "job",
      1,
      short(0),
      "Error: the early disk is full",
      short(7000),
      "Error: no disk",
      short(14_000),
    );
    const result = classify(run);
    expect(result.display).toMatch(/early disk is full.*no disk/s);
    expect(
      omitted(result, "other") + omitted(result, "similar") + result.display.match(/ is done/g).length,
    ).toBe(21_000);
    expect(ranked(run, 1, 21_002).length).toBeLessThan(10_000);
  });
});

it("the records of a long list keep their places, though most are only counted", () => {
  const items = times(4000, (id) => ({ id, state: id === 3500 ? "parked" : "open", note: PADDING }));
  const result = classify({ command: "api", exitCode: 0, output: JSON.stringify(items) });
  expect(result.display).toMatch(/^3499\t3500\tparked$/m);
  expect(result.display).toMatch(/^3999\t4000\topen$/m);
  const counts = ["other", "similar"].map((kind) => omitted(result, kind));
  expect(result.display.match(/^\d+\t/gm).length + counts[0] + counts[1]).toBe(4000);
});

describe("a line's text", () => {
  const textsOf = (output) => trace({ command: "job", exitCode: 1, output }).lines.map(({ text }) => text);

  it("has no byte order mark, even where one file follows another", () => {
    expect(textsOf("one\n\ufefftwo\n")).toEqual(["one", "two"]);
  });

  it("keeps its colour in a file that is printed, and each drawing is a line of its own", () => {
    const lines = ["\x1b[31mred\x1b[0m", "fetching\rlinking", ...usual(200)];
    expect(classify(runOf("show", 0, lines), registry).display).toContain(
      textOf(lines[0], "fetching", "linking"),
    );
  });

  it("is read once, though a tool printed it again with part of its prefix", () => {
    const stamped = [...times(30, (n) => `step ${n}`), "broken tax"].map((line) => `10:00:01.123 ${line}`);
    const { fates, classification } = trace(runOf("unit", 1, stamped, "01.123 broken tax"), registry);
    expect(classification.problems).toMatchObject([{ name: "tax", count: 1 }]);
    expect(fates.at(-1)).toMatchObject({ fate: "omitted", countedAs: "routine" });
  });
});

describe("a line's number", () => {
  const spanOfError = (output) => classify({ command: "job", exitCode: 1, output }).problems[0].span.from;

  it("counts line feeds only, however often a line was drawn", () => {
    expect(spanOfError("fetching\rchecking\rlinking\nready\r\na.c:3:1: error: no\n")).toBe(3);
  });

  it("does not change where a long run of drawings is cut into batches", () => {
    const drawings = times(1500, (n) => `${word(n)} ${PADDING}\r`).join("");
    expect(spanOfError(`first\n${drawings}\na.c:3:1: error: no\n`)).toBe(3);
  });

  it("is that of the output after a batch that ended in the middle of a line", () => {
    const drawings = times(1500, (n) => `${word(n)} ${PADDING}\r`).join("");
    expect(spanOfError(`first\n${drawings}a.c:3:1: error: no\n`)).toBe(2);
  });

  it("is right in a notice, on both sides of what has been read", () => {
    const condenser = createCondenser({ command: "job" });
    const errors = ["a.c:3:1: error: early", "b.c:4:1: error: late"];
    condenser.write(Buffer.from(textOf("fetching\rlinking", errors[0], usual(1600), errors[1])));
    expect(condenser.soFar().problems.map(({ span }) => span.from)).toEqual([2, 1603]);
  });
});

it("a pattern that breaks is named once, with its pack and the cause", () => {
  const rules = [{ kind: "noise", match: [{ regex: "(" }], at: "tool.pat:1" }];
  const patterns = ["tool", "generic"].map((name) => ({ name, commands: [[name]], rules }));
  const broken = new Registry([{ apiVersion: 1, name: "mine", patterns }]);
  expect(classify(runOf("tool", 1, "one", "two"), broken).notices).toEqual([
    expect.stringMatching(/^skipped pattern tool of mine: Invalid regular expression/),
    expect.stringMatching(/^skipped pattern generic of mine: /),
  ]);
});
