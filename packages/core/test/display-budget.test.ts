import { explain, printDisplay } from "@pith/core";
import {
  DATA_BUDGET,
  DISPLAY_CAP,
  HOST_CHARACTERS,
  PROBLEMS_IN_FULL,
  SMALL_THRESHOLD,
} from "@pith/core/internal";
import { describe, expect, it } from "vitest";
import { classify, registryOf, textOf, times, word } from "./helpers.js";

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

/** How many causes are shown in full, and not on one line or in a count. */
function countInFull(command, exitCode, lines) {
  const { parts } = explain(runOf(command, exitCode, lines, {}), registry);
  return parts.filter(({ kind, isBrief }) => kind === "problem" && !isBrief).length;
}

const isGap = (line) => line.includes("[… ");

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
    [
      "a run with a summary",
      "unit",
      0,
      SMALL_THRESHOLD,
      (n) => (n === 1 ? "9 passed" : `fine test number ${n}`),
    ],
    ["a log", "job", 0, HOST_CHARACTERS, logLine],
    ["data", "seek", 0, HOST_CHARACTERS, (n) => `a/long/path/to/a/file.txt:${n}:${word(n)}`],
    ["unknown output", "job", 0, HOST_CHARACTERS, (n) => `${sentence(n)} ${"again ".repeat(20)}`],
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
    ["the data of a failed command", "seek", 2, [...prose(20), "Error: gone"], true],
    ["a log", "job", 0, times(25, logLine), true],
    ["repeated lines", "job", 0, times(40, (n) => `checked case ${n}`), true],
    [
      "repeated lines above totals",
      "job",
      0,
      [...times(40, (n) => `checked case ${n}`), "40 examples"],
      true,
    ],
    ["prose above totals", "job", 0, [...prose(20), "40 examples"], true],
    ["prose among blank lines", "job", 0, prose(20).flatMap((line) => [line, " ", ""]), true],
    ["known output with no summary", "unit", 0, [...passes(30), ...prose(3)], true],
    ["known output with a summary", "unit", 0, [...passes(30), ...prose(3), "30 passed"], false],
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
    expect(display).toContain("[… ");
  });

  it("large binary output is one line, and text with a few odd bytes is not binary", () => {
    const binary = "\0\x01a".repeat(100);
    expect(run("show", 0, [binary]).display).toBe("show: 301 bytes of binary data (exit 0)\n1 line in all\n");
    expect(run("show", 3, [binary])).toMatchObject({
      whole: false,
      display: expect.stringMatching(/^✗ show: 301 bytes of binary data \(exit 3\)/),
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
  expect(display.length).toBeLessThan(DISPLAY_CAP + 20);
  expect(display).toContain("[… ");
});

it("a very long message is cut in the middle, and keeps both its ends", () => {
  const [message] = bodyOf("unit", 1, [`oops opening ${"filler ".repeat(200)}closing`]);
  expect(message).toMatch(/^opening .*cut.* closing/);
  expect(message.length).toBeLessThan(600);
});

it("notes of a passing run may fill the cap, and those of a failure are taken from its end", () => {
  const notes = prose(90).map((line) => `note ${line}`);
  const passing = bodyOf("unit", 0, [...notes, "1 passed"], LIMITS);
  expect(passing[0]).toBe(notes[0]);
  expect(sizeOf(passing)).toBeGreaterThan(LIMITS.displayCap * 0.9);
  const failing = bodyOf("unit", 1, [...notes, failure(1)], LIMITS);
  expect(failing).toContain(notes.at(-1));
  expect(sizeOf(failing)).toBeLessThan(LIMITS.dataBudget);
});

describe("many problems", () => {
  it("are shown in full up to the limit, and the others get a line each", () => {
    const body = bodyOf("unit", 1, times(50, failure));
    const brief = (n) => (n > PROBLEMS_IN_FULL ? `  wrong ${word(n)}` : "");
    expect(starting(body, "test_")).toEqual(times(50, (n) => `test_${word(n)}  a.js:${n}${brief(n)}`));
    expect(starting(body, "  wrong")).toHaveLength(PROBLEMS_IN_FULL);
  });

  it("are named only while there is room", () => {
    const body = bodyOf("unit", 1, times(900, failure));
    expect(starting(body, "test_").length).toBeGreaterThan(3 * PROBLEMS_IN_FULL);
    expect(sizeOf(body)).toBeLessThan(DATA_BUDGET / 2);
  });

  it("are all named when counting would save only one", () => {
    expect(starting(bodyOf("unit", 1, times(21, failure)), "test_")).toHaveLength(21);
  });

  it("of one family do not displace a rare one", () => {
    const body = bodyOf("unit", 1, [
      ...times(400, diagnostic("error", "E1")),
      diagnostic("error", "E2")(999),
    ]);
    expect(body.slice(0, PROBLEMS_IN_FULL)).toContain(`b.js:999 E2 about ${word(999)}`);
  });

  it("of one cause share their message, and do not displace another cause", () => {
    const same = times(40, (n) => `error at b.js:${n} E1 the same`);
    const body = bodyOf("unit", 1, [...same, "error at c.js:1 E1 another"]);
    expect(body).toEqual([`b.js:${times(20, String)} and 20 more E1 the same ×40`, "c.js:1 E1 another"]);
  });

  it("share a cause more readily than a few do", () => {
    const test = (n) => `broken test_${n} at a.js:${n} the same`;
    expect(starting(bodyOf("unit", 1, times(20, test)), "  the same")).toHaveLength(20);
    expect(starting(bodyOf("unit", 1, times(40, test)), "the same ×40")).toHaveLength(1);
    const quoted = (severity) =>
      times(2, (n) => [`${severity} at b.js:${n} E1 the same`, `  > code ${n}`]).flat();
    expect(starting(bodyOf("unit", 1, quoted("error")), "b.js")).toHaveLength(2);
    expect(starting(bodyOf("unit", 1, quoted("warning")), "b.js")).toHaveLength(1);
  });

  const plain = (n) => `oops ${word(n)}`;
  const inFull = (lines) => countInFull("unit", 1, lines);

  it("have a limit for each kind, and those that say least get least", () => {
    const kinds = [plain, diagnostic("error", "E1"), failure];
    const body = bodyOf(
      "unit",
      1,
      kinds.flatMap((make) => times(25, make)),
    );
    expect(starting(body, "  wrong")).toHaveLength(PROBLEMS_IN_FULL);
    expect(inFull(kinds.flatMap((make) => times(25, make)))).toBe(2 * PROBLEMS_IN_FULL + 3);
  });

  it("that say little get the room which the others leave", () => {
    expect(inFull([...times(30, plain), ...times(5, failure)])).toBe(5 + 15);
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
    const body = bodyOf("unit", 1, times(40, failure), { displayCap: 500 });
    expect(body[0]).toContain("test_");
    expect(body.at(-1)).toMatch(/^… \d+ more problems \[L\d+-40\]$/);
  });
});

describe("warnings", () => {
  const hints = (count) =>
    times(count, (n) => [`hint at c.js:${n} about ${word(n)}`, `  > code ${n}`]).flat();
  const warnings = times(10, (n) => [diagnostic("warning", `W${n}`)(n), `  > code ${n}`]).flat();

  it("of a linter get the room that errors leave", () => {
    expect(countInFull("style", 0, hints(30))).toBe(PROBLEMS_IN_FULL);
    for (const error of [failure, diagnostic("error", "E1")]) {
      expect(countInFull("unit; style", 1, [...times(12, error), "oops vague", ...hints(10)])).toBe(13 + 8);
    }
    expect(starting(bodyOf("unit; style", 1, [...times(20, failure), ...hints(4)]), "c.js")).toHaveLength(4);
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

  it("of an unknown command are all shown", () => {
    const unknown = times(10, (n) => `a.c:${n}:1: warning: ${word(n)}`);
    expect(starting(bodyOf("job", 0, [...unknown, ...times(300, logLine)]), "a.c")).toEqual(unknown);
  });
});

describe("text that is cut", () => {
  function endsOf(command, lines, exitCode = 0) {
    const body = bodyOf(command, exitCode, lines, LIMITS);
    const gap = body.findIndex(isGap);
    return { body, head: body.slice(0, gap), gap: body[gap], tail: body.slice(gap + 1) };
  }

  it.each(["show", "seek", "job"])("of %s keeps exact ends, fills the cap, and names the gap", (command) => {
    const lines = prose(100);
    const { body, head, gap, tail } = endsOf(command, lines);
    expect(head).toEqual(lines.slice(0, head.length));
    expect(tail).toEqual(lines.slice(-tail.length));
    const missing = 100 - head.length - tail.length;
    expect(gap).toBe(`[… ${missing} similar lines: L${head.length + 1}-${100 - tail.length}]`);
    expect(head.length).toBeGreaterThan(tail.length);
    expect(sizeOf(body)).toBeGreaterThan(LIMITS.displayCap * 0.9);
  });

  it("has no gap when only its colours made a listing too long", () => {
    const lines = prose(10).map((line) => "\x1b[0m".repeat(100) + line);
    expect(bodyOf("seek", 0, lines, LIMITS)).toEqual(prose(10));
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
    const rows = [...prose(90).map((line) => `${line.replaceAll(" ", "-")}: x`), ...times(9, () => "big: x")];
    expect(endsOf("seek", [...rows, "end: x"]).body).toContain("L91 big ×9");
  });

  it("has every hit of a search, with each path once", () => {
    const hits = times(100, (n) => `a/long/path/to/file${n > 20 ? "B" : "A"}.txt:${n}:${word(n)}`);
    const body = bodyOf("seek", 0, hits, LIMITS);
    expect(body.slice(0, 2)).toEqual(["a/long/path/to/fileA.txt (20 rows)", ` :1:${word(1)}`]);
    expect(body).toHaveLength(102);
  });

  it("shows values from one long line", () => {
    const [line] = bodyOf("seek", 0, [times(900, word).join("\t")], LIMITS);
    expect(line).toMatch(new RegExp(`^${word(1)}\\t.*cut.*${word(900)}$`));
    expect(line.length).toBeGreaterThan(LIMITS.displayCap * 0.75);
  });
});

it("places are relative to the folder that the command ran in, and values are not", () => {
  const lines = ["broken paths at /app/a.js:1 expected /app/b.js to be b.js"];
  const shownIn = (cwd) => explain({ ...runOf("unit", 1, lines), cwd }, registry).condensed;
  expect(shownIn("/app")).toContain("paths  a.js:1\n  expected /app/b.js to be b.js");
  expect(shownIn("/")).toContain("paths  /app/a.js:1");
});

it("the parts print as the display, and again with other line numbers and another last line", () => {
  const { display, parts } = run("unit", 1, [...passes(40), failure(1)]);
  expect(printDisplay(parts, { footer: "41 lines in all" })).toBe(display);
  expect(printDisplay(parts, { firstLine: 101, footer: "the end" })).toMatch(
    / within L101-141\]\nthe end\n$/,
  );
});
