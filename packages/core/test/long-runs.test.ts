import { readdirSync, readFileSync } from "node:fs";
import { createCondenser, Registry } from "@pith/core";
import { describe, expect, it } from "vitest";
import { classify, textOf, times, word } from "./helpers.js";

/** Long enough that what follows it is past the part of a run that is always read in full. */
const LOG_LINES = 12_000;
const log = (prefix = "") =>
  Array.from({ length: LOG_LINES }, (_, n) => `${prefix}12:00:01 INFO handled request ${n}\n`).join("");

const rule = (kind, regex, more = {}) => ({ kind, match: [{ regex }], at: "tool.pat:1", ...more });

function classifyWith(pattern, output, origin = "pack") {
  const patterns = [{ name: "tool", commands: [["tool"]], ...pattern }];
  const registry = new Registry().register({ apiVersion: 1, name: "test", patterns }, origin);
  return classify({ command: "tool", exitCode: 1, output }, registry);
}

const messagesOf = ({ problems }) => problems.map(({ message }) => message);

describe("in the middle of a long log", () => {
  const banner = rule("noise", "^tool starts");
  const slowQuery = rule("problem", "(?<message>query took \\d+ s)");
  const middle = `${log()}12:00:02 query took 9 s\n${log()}`;

  it("a pack that is printing gets its line, though it has no error keyword", () => {
    const result = classifyWith({ rules: [banner, slowQuery] }, `tool starts\n${middle}`);
    expect(messagesOf(result)).toEqual(["query took 9 s"]);
  });

  it("so does the user's own pattern, though it has claimed nothing yet", () => {
    expect(messagesOf(classifyWith({ rules: [slowQuery] }, middle, "user"))).toEqual(["query took 9 s"]);
  });

  it("a scope ends on its own line", () => {
    const scope = rule("within", "^suite", {
      extent: { until: [{ regex: "^done" }] },
      rules: [rule("noise", "query took")],
    });
    const output = `tool starts\nsuite\n${log()}done\n${middle}`;
    const result = classifyWith({ rules: [banner, scope, slowQuery] }, output);
    expect(messagesOf(result)).toEqual(["query took 9 s"]);
  });

  it("every total is summed", () => {
    const rules = [rule("tally", "^ran (?<ran>\\d+)")];
    const summaries = [[{ value: { aggregate: "sum", of: "ran" } }, " ran"]];
    const output = `ran 1\n${log()}ran 20\n${log()}ran 300\n${log()}ran 4000\n`;
    expect(classifyWith({ rules, summaries }, output).display).toContain("4321 ran");
  });

  it("an error that no pack's rule claims is shown with its frames, also behind a prefix", () => {
    const prefix = [{ regex: "^(?<task>\\w+) \\| (?<text>.*)" }];
    const crash = "web | TypeError: total is not a function\nweb |     at pay (/app/pay.js:7:3)\n";
    const output = `web | tool starts\n${log("web | ")}${crash}${log("web | ")}`;
    const { problems } = classifyWith({ prefix, rules: [banner] }, output);
    expect(problems).toMatchObject([
      { message: "TypeError: total is not a function", file: "/app/pay.js", line: 7 },
    ]);
  });

  const samples = new URL("samples/", import.meta.url);
  it.each(readdirSync(samples))("the report of %s gives the errors that it gives alone", (name) => {
    const report = readFileSync(new URL(`${name}/output.txt`, samples), "utf8");
    const errorsOf = (output) =>
      classify({ command: "job", exitCode: 1, output })
        .problems.filter(({ severity }) => severity === "error")
        .map(({ name, file, line, message }) => ({ name, file, line, message }));
    const short = "12:00:01 INFO handled request 1\n";
    expect(errorsOf(`${log()}${report}\n${log()}`)).toEqual(errorsOf(`${short}${report}\n${short}`));
  });

  it("a failure with none of the usual words is found", () => {
    const output = `${log()}make: *** No rule to make target 'tax.o'.  Stop.\n${log()}`;
    expect(classify({ command: "job", exitCode: 1, output }).display).toContain("No rule to make target");
  });

  it("an error is found among lines whose field for errors is empty", () => {
    const routine = '{"level":"info","msg":"handled","error":null}\n'.repeat(LOG_LINES);
    const output = `${routine}{"error":null,"level":"error","msg":"disk is full"}\n${routine}`;
    expect(classify({ command: "job", exitCode: 1, output }).display).toContain("disk is full");
  });
});

describe("the counts of a log", () => {
  const omitted = ({ parts }, kind) => parts.reduce((sum, { counts }) => sum + (counts?.[kind] ?? 0), 0);

  it("have each error line that was printed", () => {
    const errors = Array.from({ length: 1000 }, (_, n) => `12:00:01 ERROR retry ${n} timed out\n`).join("");
    const result = classify({ command: "job", exitCode: 1, output: errors.repeat(30) });
    expect(result.display.match(/ERROR retry/g).length + omitted(result, "error")).toBe(30_000);
  });

  it("cover all of it, however long it is", () => {
    const result = classify({ command: "job", exitCode: 0, output: log().repeat(3) });
    expect(result.display.match(/INFO handled/g).length + omitted(result, "similar")).toBe(36_000);
  });
});

describe("among lines of one shape", () => {
  const jobs = (count, status) =>
    Array.from({ length: count }, (_, n) => `job ${n} ended, result ${status}\n`).join("");

  it("a rare value makes its line new", () => {
    const output = `${jobs(20_000, 0)}job 7 ended, result 137\n${jobs(20_000, 0)}`;
    expect(classify({ command: "job", exitCode: 1, output }).display).toContain("result 137");
  });

  it("a rule for one value gets its line, however often the value has come", () => {
    const rules = [rule("tally", "result (?<result>15)$"), rule("noise", "^job")];
    const summaries = [[{ value: { aggregate: "count", of: "result" } }, " late"]];
    const usual = "job ended, result 12\n".repeat(20_000);
    const output = usual + "job ended, result 15\n".repeat(3) + usual;
    expect(classifyWith({ rules, summaries }, output).display).toContain("3 late");
  });

  it("the last lines are held", () => {
    const { display } = classify({ command: "job", exitCode: 0, output: jobs(40_000, 0) });
    expect(display).toContain("job 39990 ended");
  });
});

it("where all lines differ, both ends are held", () => {
  const output = textOf(times(40_000, (n) => `${word(n)} ${word(n * 7)} is done`));
  const { display } = classify({ command: "job", exitCode: 0, output });
  for (const n of [1, 100, 39_900, 40_000]) expect(display).toContain(`\n${word(n)} `);
});

it("a line that was drawn several times counts as one", () => {
  const drawn = "fetching\rchecking\rlinking\n".repeat(30_000);
  const { problems, display } = classify({
    command: "job",
    exitCode: 1,
    output: `${drawn}a.c:3:1: error: no\n`,
  });
  expect(problems).toMatchObject([{ span: { from: 30_001, to: 30_001 } }]);
  expect(display).toContain("30001 lines in all");
});

it.each([10, LOG_LINES])(
  "a run of %i lines tells its problems so far, and ends as if it was not asked",
  (count) => {
    const filler = textOf(times(count, (n) => `12:00:01 INFO handled request ${n}`));
    const [first, second] = ["a.c:3:1: error: early\n", "b.c:4:1: error: late\n"];
    const condenser = createCondenser({ command: "job" });
    condenser.write(Buffer.from(first + filler + second));
    expect(condenser.soFar()).toMatchObject({
      problems: [
        { message: "early", span: { from: 1 } },
        { message: "late", span: { from: count + 2 } },
      ],
      lastLine: count + 3,
    });
    condenser.write(Buffer.from(filler));
    const output = first + filler + second + filler;
    expect(condenser.finish({ exitCode: 1 }).display).toBe(
      classify({ command: "job", exitCode: 1, output }).display,
    );
  },
);

it("where all lines differ, every line that is left out is counted", () => {
  const output = textOf(times(40_000, (n) => `${word(n)} ${word(n * 7)} is done`));
  const { display, parts } = classify({ command: "job", exitCode: 0, output });
  const omitted = parts
    .flatMap(({ counts = {} }) => Object.values(counts))
    .reduce((sum, count) => sum + count);
  expect(display.match(/ is done/g).length + omitted).toBe(40_000);
});

it.each(["dead", "faded"])("the word %s is no id, though it has only the letters of one", (state) => {
  const usual = "worker 3 added\n".repeat(30_000);
  const { display } = classify({
    command: "job",
    exitCode: 0,
    output: `${usual}worker 3 ${state}\n${usual}`,
  });
  expect(display).toContain(state);
});

it("a tool is recognised in its step, however many steps it has run in before", () => {
  const detect = [{ regex: "^checker starts$" }];
  const step = (...more) =>
    textOf(
      "$ ./check",
      "checker starts",
      times(12, () => "a file is in order"),
      more,
    );
  const output = step().repeat(2000) + step("odd: the sum") + step().repeat(2000);
  const result = classifyWith(
    { commands: [], detect, rules: [rule("problem", "^odd: (?<message>.+)")] },
    output,
  );
  expect(messagesOf(result)).toEqual(["the sum"]);
});
