import { classify, DATA_BUDGET, DISPLAY_CAP, explain, PROBLEMS_IN_FULL, SMALL_THRESHOLD } from "@pith/core";
import { describe, expect, it } from "vitest";
import { registryOf, textOf, times, word } from "./helpers.js";

const registry = registryOf(`
pattern unit {
  command  unit
  category status
  noise    "fine {...}"
  note     "note {...}"
  tally    "{passed:int} passed"
  problem  "broken {name:word} at {file:path}:{line:int} {message}" indented { source "  > {text}" }
  failed   "lost {name:word}"
  problem  "{severity:error|warning} at {file:path}:{line:int} {code:word} {message}" indented {
    source "  > {text}"
  }
  problem  "oops {message}"
  summary  "{sum(passed)} passed"
}
pattern style {
  command  style
  detect   "style starts"
  category lint
  warning  "hint at {file:path}:{line:int} {message}" indented { source "  > {text}" }
}
pattern show { command show; category content }
pattern book { command book; category content; section "chapter {title}"; marker "CUT" }
pattern seek { command seek; category data; section "{title:word}: {...}" }
`);

/** Small limits keep the outputs, and so the tests, short. */
const LIMITS = { smallThreshold: 200, dataBudget: 1000, displayCap: 3000 };

const runOf = (command, exitCode, lines, limits) => ({ command, exitCode, output: textOf(lines), limits });
const run = (command, exitCode, lines, limits = LIMITS) =>
  classify(runOf(command, exitCode, lines, limits), registry);

/** The lines of the condensed display between its first and its last, even where the output would be shown whole. */
function bodyOf(command, exitCode, lines, limits = {}) {
  const { condensed } = explain(runOf(command, exitCode, lines, limits), registry);
  return condensed.split("\n").slice(1, -2);
}

const sizeOf = (lines) => Buffer.byteLength(textOf(lines));
const starting = (lines, start) => lines.filter((line) => line.startsWith(start));
const sentence = (n) => `${word(n)} is a line of its own, and like no other`;
const prose = (count, from = 0) => times(count, (n) => sentence(from + n));
const passes = (count) => times(count, (n) => `fine test number ${n}`);
const failure = (n) => `broken test_${word(n)} at a.js:${n} wrong ${word(n)}`;
const diagnostic = (severity, code) => (n) => `${severity} at b.js:${n} ${code} about ${word(n)}`;
const logLine = (n) => `12:00:01 INFO handled request ${n}`;

/** Lines that take exactly `size` bytes. */
function ofSize(size, make = sentence) {
  return textOf(times(size / 10, make))
    .slice(0, size - 1)
    .split("\n");
}

describe("whole or condensed", () => {
  it.each([
    ["any output", "unit", 0, SMALL_THRESHOLD, (n) => `fine test number ${n}`],
    ["an unexplained failure", "job", 1, SMALL_THRESHOLD, logLine],
    ["data", "seek", 0, DATA_BUDGET, sentence],
    ["unknown output", "job", 0, DATA_BUDGET, (n) => `${sentence(n)} ${"again ".repeat(20)}`],
  ])("%s is whole up to its limit", (_, command, exitCode, limit, make) => {
    const lines = ofSize(limit, make);
    expect(run(command, exitCode, lines, {})).toMatchObject({ whole: true, display: textOf(lines) });
    expect(run(command, exitCode, ofSize(limit + 1, make), {}).whole).toBe(false);
  });

  it("content is whole up to the cap, even if its command failed", () => {
    for (const exitCode of [0, 1]) {
      expect(run("show", exitCode, ofSize(LIMITS.displayCap)).whole).toBe(true);
      expect(run("show", exitCode, ofSize(LIMITS.displayCap + 1)).whole).toBe(false);
    }
  });

  it.each([
    ["JSON", "job", 0, ["[", ...times(55, () => '"12:00:01 same",'), "0]"], true],
    ["JSON of a failed command", "job", 1, ["[", ...times(55, () => '"12:00:01 same",'), "0]"], false],
    ["the data of a failed command", "seek", 2, [...prose(20), "Error: gone"], false],
    ["a log", "job", 0, times(25, logLine), false],
    ["repeated lines", "job", 0, times(40, (n) => `checked case ${n}`), true],
    [
      "repeated lines above totals",
      "job",
      0,
      [...times(40, (n) => `checked case ${n}`), "40 examples"],
      false,
    ],
    ["prose above totals", "job", 0, [...prose(20), "40 examples"], true],
    ["prose among blank lines", "job", 0, prose(20).flatMap((line) => [line, " ", ""]), true],
    ["mostly known output", "unit", 0, [...passes(30), ...prose(3)], false],
  ])("within the data budget, %s", (_, command, exitCode, lines, whole) => {
    expect(sizeOf(lines)).toBeLessThan(LIMITS.dataBudget);
    expect(run(command, exitCode, lines).whole).toBe(whole);
  });

  it("small output is condensed only for a failure that a pattern explains, and only for a clear gain", () => {
    const isWhole = (exitCode, lines) => run("unit", exitCode, lines, {}).whole;
    expect(isWhole(1, [...passes(40), failure(1), diagnostic("warning", "W1")(2)])).toBe(false);
    expect(isWhole(1, [...passes(4), failure(1)])).toBe(true);
    expect(isWhole(0, [...passes(40), failure(1), "40 passed"])).toBe(true);
    expect(isWhole(1, [...passes(40), "Error: unknown"])).toBe(true);
    expect(isWhole(1, [...passes(40), diagnostic("warning", "W1")(2), "40 passed"])).toBe(true);
  });

  it("output is whole when condensing would save few bytes, or few tokens", () => {
    const fewBytes = [...times(8, (n) => `note ${word(n)} ${"=".repeat(90)}`), `fine ${"1 ".repeat(50)}`];
    expect(run("unit", 0, [...fewBytes, "1 passed"]).whole).toBe(true);
    const fewTokens = [...times(8, (n) => `note ${n} ${"1 ".repeat(20)}`), `fine ${"=".repeat(600)}`];
    expect(run("unit", 0, [...fewTokens, "1 passed"]).whole).toBe(true);
  });

  it("output over the cap is never whole, however little is saved", () => {
    const { whole, display } = run("show", 0, ofSize(3001), { ...LIMITS, dataBudget: 3000 });
    expect(whole).toBe(false);
    expect(display).toContain("left out");
  });

  it("large binary output is one line, and text with a few odd bytes is not binary", () => {
    const binary = "\0\x01a".repeat(100);
    expect(run("show", 0, [binary]).display).toBe("show: 301 bytes of binary data; 1 line in all\n");
    expect(run("show", 3, [binary])).toMatchObject({
      whole: false,
      display: expect.stringMatching(/^✗ show \(exit 3\): 301 bytes/),
    });
    for (const text of ["\0\x01a", `\0${"a".repeat(300)}`, "\x01a".repeat(150)]) {
      expect(run("show", 0, [text]).whole).toBe(true);
    }
  });
});

describe.each([
  ["content", "show", 0, () => prose(100)],
  ["wide characters", "show", 0, () => times(100, () => "語".repeat(15))],
  ["an outline", "book", 0, () => times(150, (n) => `chapter ${sentence(n)}`)],
  [
    "failures",
    "unit",
    1,
    () => times(20, (n) => [failure(n), ...prose(3, n).map((line) => `  ${line}`)]).flat(),
  ],
  [
    "notes",
    "unit",
    1,
    () => [...times(15, failure), ...prose(60).map((line) => `note ${line}`), ...prose(20)],
  ],
  ["an unknown failure", "job", 1, () => times(60, (n) => [`ERROR ${sentence(n)}`, sentence(n)]).flat()],
  ["content with errors", "show; unit", 1, () => [...times(15, failure), ...prose(70)]],
])("a display of %s", (_, command, exitCode, make) => {
  it.each([600, 2000])("stays under a cap of %i, and is shorter than the output", (displayCap) => {
    const lines = make();
    const { display, whole } = run(command, exitCode, lines, { ...LIMITS, dataBudget: 8000, displayCap });
    expect(whole).toBe(false);
    expect(sizeOf(display.split("\n").slice(0, -2))).toBeLessThanOrEqual(displayCap);
    expect(display.length).toBeLessThan(sizeOf(lines));
  });
});

it("the default cap holds for a long file", () => {
  const { display } = run(
    "show",
    0,
    times(30, (n) => sentence(n).repeat(25)),
    {},
  );
  expect(display.length).toBeLessThan(DISPLAY_CAP);
  expect(display).toContain("left out");
});

it("a very long message is cut in the middle, and keeps both its ends", () => {
  const [message] = bodyOf("unit", 1, [`oops opening ${"filler ".repeat(200)}closing`]);
  expect(message).toMatch(/^opening .*cut.* closing/);
  expect(message.length).toBeLessThan(600);
});

it("notes get no more than the data budget, and those left out are counted", () => {
  const notes = prose(60).map((line) => `note ${line}`);
  const body = bodyOf("unit", 0, [...notes, "1 passed"], LIMITS);
  expect(sizeOf(body)).toBeLessThanOrEqual(LIMITS.dataBudget);
  expect(body[0]).toBe(notes[0]);
  expect(body.at(-1)).toContain(`${notes.length - starting(body, "note").length} more`);
});

describe("many problems", () => {
  it("are named up to the limit, and the others are counted", () => {
    const body = bodyOf("unit", 1, times(50, failure));
    expect(starting(body, "test_")).toEqual(times(PROBLEMS_IN_FULL, (n) => `test_${word(n)}  a.js:${n}`));
    expect(body.at(-1)).toBe("… 30 more of 50 errors, from L21");
  });

  it("are all named when counting would save only one", () => {
    expect(starting(bodyOf("unit", 1, times(21, failure)), "test_")).toHaveLength(21);
  });

  it("of one family do not displace a rare one", () => {
    const body = bodyOf("unit", 1, [...times(40, diagnostic("error", "E1")), diagnostic("error", "E2")(99)]);
    expect(starting(body, "b.js:")).toHaveLength(PROBLEMS_IN_FULL);
    expect(body).toContain(`b.js:99 E2 about ${word(99)}`);
  });

  it("of one cause share their message, and do not displace another cause", () => {
    const same = times(40, (n) => `error at b.js:${n} E1 the same`);
    const body = bodyOf("unit", 1, [...same, "error at c.js:1 E1 another"]);
    expect(body).toEqual([`b.js:${times(19, String)} E1 the same ×40`, "c.js:1 E1 another"]);
  });

  it("share a cause more readily than a few do", () => {
    const test = (n) => `broken test_${n} at a.js:${n} the same`;
    expect(starting(bodyOf("unit", 1, times(20, test)), "  the same")).toHaveLength(20);
    expect(starting(bodyOf("unit", 1, times(40, test)), "  the same")).toHaveLength(1);
    const quoted = (severity) =>
      times(2, (n) => [`${severity} at b.js:${n} E1 the same`, `  > code ${n}`]).flat();
    expect(starting(bodyOf("unit", 1, quoted("error")), "b.js")).toHaveLength(2);
    expect(starting(bodyOf("unit", 1, quoted("warning")), "b.js")).toHaveLength(1);
  });

  const plain = (n) => `oops ${word(n)}`;
  const lost = (n) => `lost only_${word(n)}`;
  const countIn = (body, text) => body.join("\n").split(text).length - 1;

  it("have a limit for each kind, and those that say least get least", () => {
    const kinds = [plain, lost, diagnostic("error", "E1"), failure];
    const body = bodyOf(
      "unit",
      1,
      kinds.flatMap((make) => times(25, make)),
    );
    expect(starting(body, "test_")).toHaveLength(PROBLEMS_IN_FULL);
    expect(starting(body, "b.js:")).toHaveLength(PROBLEMS_IN_FULL);
    for (const shown of [countIn(body, "only_"), starting(body, "z").length]) {
      expect(shown).toBeGreaterThan(0);
      expect(shown).toBeLessThan(PROBLEMS_IN_FULL / 2);
    }
  });

  it("that say little get the room which the others leave", () => {
    expect(starting(bodyOf("unit", 1, [...times(30, plain), ...times(5, failure)]), "z")).toHaveLength(15);
    expect(countIn(bodyOf("unit", 1, [...times(30, lost), ...times(5, failure)]), "only_")).toBe(15);
  });

  it("show their source lines once for each family", () => {
    const quoted = (count) => times(count, (n) => [diagnostic("error", "E1")(n), `  > code ${n}`]).flat();
    expect(starting(bodyOf("unit", 1, quoted(20)), "  code")).toHaveLength(20);
    expect(starting(bodyOf("unit", 1, quoted(21)), "  code")).toHaveLength(1);
  });

  it("lose their detail step by step, before any loses its name, place or message", () => {
    const lines = times(8, (n) => [failure(n), ...prose(10, n).map((line) => `  ${line}`)]).flat();
    const details = [6000, 3000, 1400, 600].map((displayCap) => {
      const body = bodyOf("unit", 1, lines, { displayCap });
      expect(starting(body, "test_")).toHaveLength(8);
      expect(starting(body, "  wrong")).toHaveLength(8);
      return starting(body, "  z").length;
    });
    expect([details[0], details.at(-1)]).toEqual([80, 0]);
    expect(new Set(details).size).toBe(details.length);
  });

  it("are counted when not even their names fit", () => {
    const body = bodyOf("unit", 1, times(20, failure), { displayCap: 400 });
    expect(body.at(-1)).toBe(`… ${40 - (body.length - 1)} more`);
    expect(body[0]).toContain("test_");
  });

  it("that the totals do not count are shown for a few families, with the number of each", () => {
    const errors = [...times(5, (n) => `Error: retry ${n}`), ...times(9, (n) => `Error: ${word(n)}`)];
    const body = bodyOf("unit", 0, [...errors, "1 passed"]);
    expect(body.slice(0, 2)).toEqual(["also printed:", "Error: retry 1 ×5 [L1]"]);
    expect(body.at(-1)).toMatch(/^… \d more of 10 kinds/);
  });
});

describe("warnings", () => {
  const hints = (count) =>
    times(count, (n) => [`hint at c.js:${n} about ${word(n)}`, `  > code ${n}`]).flat();
  const warnings = times(10, (n) => [diagnostic("warning", `W${n}`)(n), `  > code ${n}`]).flat();

  it("of a linter get the room that errors leave", () => {
    expect(starting(bodyOf("style", 0, hints(30)), "c.js")).toHaveLength(PROBLEMS_IN_FULL);
    for (const error of [failure, diagnostic("error", "E1")]) {
      const body = bodyOf("unit; style", 1, [...times(12, error), "oops vague", ...hints(10)]);
      expect(starting(body, "c.js")).toHaveLength(8);
      expect(body.at(-1)).toMatch(/^… 2 more of 10 warnings/);
    }
    expect(bodyOf("unit; style", 1, [...times(20, failure), ...hints(4)]).at(-1)).toMatch(/^… 4 warnings/);
  });

  it("keep their source lines, unless there are many beside an error", () => {
    const sourceIn = (lines) => starting(bodyOf("unit; style", 1, lines), "  code").length;
    expect(sourceIn(hints(10))).toBe(10);
    expect(sourceIn([failure(1), ...hints(2)])).toBe(2);
    expect(sourceIn([failure(1), ...hints(10)])).toBe(0);
  });

  it("of a test run are mostly counted, unless they made it fail or a linter ran", () => {
    const shownIn = (exitCode, lines) =>
      starting(bodyOf("unit", exitCode, [...lines, "1 passed"]), "b.js").length;
    expect(shownIn(0, warnings)).toBeGreaterThan(0);
    expect(shownIn(0, warnings)).toBeLessThan(5);
    expect(shownIn(1, [...warnings, "oops vague"])).toBeLessThan(5);
    expect(shownIn(1, warnings)).toBe(10);
    expect(shownIn(0, [...warnings, "style starts", ...hints(1)])).toBe(10);
  });

  it("of an unknown command are all shown, unless it ran tests or printed a log", () => {
    const unknown = times(10, (n) => `a.c:${n}:1: warning: ${word(n)}`);
    const shownIn = (lines) => starting(bodyOf("job", 0, [...unknown, ...lines]), "a.c").length;
    expect(shownIn([])).toBe(10);
    expect(shownIn(times(30, logLine))).toBeLessThan(5);
    expect(shownIn(["--- FAIL: TestA (0.1s)", "    b.go:1: wrong"])).toBeLessThan(5);
  });
});

describe("text that is cut", () => {
  function endsOf(command, lines, exitCode = 0) {
    const body = bodyOf(command, exitCode, lines, LIMITS);
    const gap = body.findIndex((line) => line.includes("left out"));
    return { body, head: body.slice(0, gap), gap: body[gap], tail: body.slice(gap + 1) };
  }

  it.each(["show", "seek", "job"])("of %s keeps exact ends, and names the gap", (command) => {
    const lines = prose(100);
    const { body, head, gap, tail } = endsOf(command, lines);
    expect(head).toEqual(lines.slice(0, head.length));
    expect(tail).toEqual(lines.slice(-tail.length));
    const missing = 100 - head.length - tail.length;
    expect(gap).toBe(`[… ${missing} lines left out: L${head.length + 1}-${100 - tail.length}]`);
    expect(head.length).toBeGreaterThan(tail.length);
    expect(sizeOf(body)).toBeLessThanOrEqual(LIMITS.dataBudget);
  });

  it("gets more room as content than as data, and data spends it on its first rows", () => {
    const [content, data, unknown] = ["show", "seek", "job"].map((command) => endsOf(command, prose(100)));
    expect(content.body.length).toBeGreaterThan(data.body.length);
    expect(data.head.length).toBeGreaterThan(unknown.head.length);
  });

  it("gets less room beside a failure, unless it is content", () => {
    const shown = (command, exitCode, last) =>
      starting(endsOf(command, [...prose(100), last], exitCode).body, "z");
    const fullLength = shown("seek", 0, "end").length;
    expect(shown("seek", 2, "Error: gone").length).toBeLessThan(fullLength);
    expect(shown("seek", 2, "end")).toHaveLength(fullLength);
    expect(shown("seek; job", 0, "Error: gone")).toHaveLength(fullLength);
    expect(shown("show", 2, "Error: gone").length).toBeGreaterThan(fullLength);
  });

  it("has no gap when only its colours made it too long", () => {
    const lines = prose(10).map((line) => "\x1b[0m".repeat(100) + line);
    expect(bodyOf("show", 0, lines, LIMITS)).toEqual(prose(10));
  });

  it("has an outline, and its format's marker at the gap", () => {
    const { body, gap } = endsOf("book", ["chapter one", ...prose(50), "chapter two", ...prose(50)]);
    expect(body.slice(0, 5)).toEqual(["outline:", "L1 one", "L52 two", "text:", "chapter one"]);
    expect(gap).toMatch(/^CUT \[… /);
  });

  it("keeps the largest sections, in order, when the outline does not fit", () => {
    const chapters = prose(30).map((title) => `chapter ${title}`);
    const lines = [...chapters, "chapter long", ...prose(20), "chapter last", ...prose(40)];
    const { body } = endsOf("book", lines);
    const outline = body.slice(1, body.indexOf("text:"));
    expect(outline.slice(-3)).toEqual(["L31 long", "L52 last", `… and ${32 - (outline.length - 1)} smaller`]);
    expect(sizeOf(outline)).toBeLessThan(LIMITS.dataBudget);
  });

  it("counts the rows of each section of data", () => {
    const rows = [...prose(60).map((line) => `${line.replaceAll(" ", "-")}: x`), ...times(9, () => "big: x")];
    expect(endsOf("seek", [...rows, "end: x"]).body).toContain("L61 big ×9");
  });

  it("is folded instead, if nobody asked for it and it repeats itself", () => {
    const lines = times(100, (n) => `copied file ${n}`);
    expect(bodyOf("job", 0, lines, LIMITS)).toContain("copied file 3 [+95 alike]");
    expect(endsOf("seek", lines).gap).toBeDefined();
  });

  it("is folded instead, if it is a log with errors", () => {
    expect(endsOf("show", times(100, logLine)).gap).toBeDefined();
    const { body, gap } = endsOf("show", ["12:00:01 ERROR down", ...times(100, logLine)]);
    expect(gap).toBeUndefined();
    expect(body.slice(0, 2)).toEqual(["12:00:01 ERROR down [L1]", "other output:"]);
  });
});

describe("other output", () => {
  const otherOf = (...run) => starting(bodyOf(...run), "z");

  it("gets more room the less is explained", () => {
    const log = prose(80).map((line) => `${line} at 12:00:01`);
    const errors = (count) => times(count, (n) => `a.c:${n}:1: error: ${word(n)}`);
    const counts = [
      otherOf("unit", 1, [failure(1), ...prose(80)]),
      otherOf("job", 1, [...errors(1), ...prose(80)]),
      otherOf("unit", 0, [...passes(80), "80 passed", ...prose(80)]),
      otherOf("job", 0, log),
    ].map(({ length }) => length);
    expect(counts).toEqual([...new Set(counts)].sort((a, b) => a - b));
    expect(otherOf("job", 1, [...errors(20), ...prose(80)])).toHaveLength(counts[0]);
    expect(otherOf("unit", 0, [...passes(80), failure(1), "80 passed", ...prose(80)]).length).toBeLessThan(
      counts[1],
    );
  });

  it("is taken from around the error and from both ends, with each gap marked", () => {
    const body = bodyOf("job", 1, [...prose(50), "a.c:1:1: error: wrong", ...prose(50, 50)]);
    for (const n of [1, 50, 51, 100]) expect(body).toContain(sentence(n));
    for (const n of [25, 75]) expect(body).not.toContain(sentence(n));
    const gaps = starting(body, "[… L");
    expect(gaps).toHaveLength(2);
    const shownBefore = body.indexOf(gaps[0]) - body.indexOf(sentence(1));
    expect(gaps[0]).toBe(`[… L${shownBefore + 1}]`);
  });

  it("is folded further as the room shrinks, and keeps its order and its last lines", () => {
    const lines = ["INFO start", ...times(50, logLine), "INFO stop", logLine(51), logLine(52)];
    const [wide, narrow] = [8000, 600].map((dataBudget) => bodyOf("job", 0, lines, { dataBudget }));
    expect(narrow).toEqual(["INFO start", `${logLine(1)} [+49 alike]`, ...lines.slice(-3)]);
    expect(wide.length).toBeGreaterThan(10);
    expect(wide.length).toBeLessThan(50);
    expect(wide.slice(-3)).toEqual(lines.slice(-3));
  });

  it.each([
    ["open with the same words", (n) => `Compiling package ${word(n)}`],
    ["open with the same tag", (n) => `[copy] Z${word(n)} to its place`],
    ["give a duration alike", (n) => `${word(n)} was done in ${n}.5 s`],
  ])("is folded where lines %s", (_, make) => {
    const body = bodyOf("job", 0, times(100, make), LIMITS);
    expect(body).toEqual([make(1), make(2), `${make(3)} [+95 alike]`, make(99), make(100)]);
  });
});

describe("a failure in an unknown format", () => {
  const step = (n) => `step ${n} done`;

  it("is shown in its own order, less its blank and passing lines", () => {
    const lines = ["case one", "", "✓ case two", "ERROR mismatch", "wanted 3", "found 4"];
    expect(bodyOf("job", 1, lines)).toEqual(["case one", "ERROR mismatch", "wanted 3", "found 4"]);
  });

  it("is split into problems once enough of them have a place", () => {
    const placed = times(3, (n) => `a.c:${n}:1: error: ${word(n)}`);
    const isSplit = (lines) => bodyOf("job", 1, ["start", ...lines]).includes("other output:");
    expect(isSplit([...placed, "ERROR vague", ...prose(20)])).toBe(true);
    expect(isSplit([...placed, ...times(20, (n) => `Error: ${word(n)}`)])).toBe(false);
    expect(isSplit([...placed, ...times(20, (n) => `it failed at ${word(n)}`)])).toBe(false);
  });

  it("has its routine lines folded, but for the one before an error and the last", () => {
    const lines = [...times(30, step), "ERROR mismatch", ...times(30, (n) => step(30 + n))];
    expect(bodyOf("job", 1, lines)).toEqual([`${step(1)} [+57 alike]`, step(30), "ERROR mismatch", step(60)]);
  });

  it("keeps lines that repeat with each error, and folds those that repeat far from any", () => {
    const far = times(10, (n) => [`tick ${n}`, ...prose(3, 3 * n)]).flat();
    const reports = times(10, (n) => [
      `ERROR case ${n}`,
      `wanted ${n}`,
      `found ${n}`,
      `in ${word(n)}`,
    ]).flat();
    const body = bodyOf("job", 1, [...far, ...reports]);
    for (const start of ["ERROR", "wanted", "found"]) expect(starting(body, start)).toHaveLength(10);
    expect(starting(body, "tick")).toEqual(["tick 1 [+9 alike]"]);
  });

  it("with no error in sight, keeps repeated lines, and its ending whatever that is", () => {
    const lines = [...times(12, step), "✓ last"];
    expect(bodyOf("job", 1, ["✓ first", ...lines])).toEqual(lines);
  });

  it("with no error in sight, is cut in the middle", () => {
    const body = bodyOf("job", 1, prose(100), LIMITS);
    const [gap] = starting(body, "[…");
    const tail = body.slice(body.indexOf(gap) + 1);
    expect(body[0]).toBe(sentence(1));
    expect(gap).toBe(`[… up to L${101 - tail.length}]`);
    expect(tail).toEqual(prose(100).slice(-tail.length));
    expect(tail.length).toBeGreaterThan(body.length / 3);
  });

  it("is shown from just before its first error, and an error that is cut off is listed", () => {
    const lines = [...prose(50), "ERROR first", ...prose(50, 50), "ERROR second", ...prose(50, 100)];
    const body = bodyOf("job", 1, lines, LIMITS);
    expect(body.slice(0, 2)).toEqual(["ERROR second [L102]", expect.stringMatching(/^\[… up to L4\d\]$/)]);
    expect(starting(body, "ERROR first")).toEqual(["ERROR first"]);
    for (const n of [50, 51, 150]) expect(body).toContain(sentence(n));
    expect(starting(body, "[…")).toHaveLength(2);
  });

  it("has one gap when its first error is near the end", () => {
    const body = bodyOf("job", 1, [...prose(100), "ERROR late"], LIMITS);
    expect(starting(body, "[…")).toEqual([body[0]]);
    expect(body.slice(-2)).toEqual([sentence(100), "ERROR late"]);
  });

  it("with enough errors in view, lists only those of a new family", () => {
    const lines = [...times(60, (n) => `ERROR case ${n}`), ...prose(40), "ERROR rare", ...prose(40, 40)];
    const listed = bodyOf("job", 1, lines, LIMITS).filter((line) => /^ERROR.*\[L\d+\]$/.test(line));
    expect(listed).toEqual(["ERROR rare [L101]"]);
  });
});

it("paths are shortened by the folder that the command ran in", () => {
  const lines = ["oops in /app/a.js and file:///app/b.js"];
  const shownIn = (cwd) => explain({ ...runOf("unit", 1, lines), cwd }, registry).condensed;
  expect(shownIn("/app")).toContain("in a.js and b.js");
  expect(shownIn("/")).toContain("in /app/a.js and file:///app/b.js");
});
