import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { openPith } from "@pith/runtime";
import { statistics } from "@pith/store";
import { expect, onTestFinished, test } from "vitest";

const PATTERN = `pattern sums {
  command sums
  noise   "ok {...}"
  problem "WRONG {name}: {message}"
}
`;
const PASSES = Array.from({ length: 900 }, (_, index) => `ok adds ${index}\n`).join("");
const FAILED = { command: "sums", exitCode: 1, output: `${PASSES}WRONG halves: 3 is not 2\n` };

function scratch(extraEnv = {}) {
  const home = realpathSync(mkdtempSync(join(tmpdir(), "pith-runtime-")));
  onTestFinished(() => rmSync(home, { recursive: true, force: true, maxRetries: 5 }));
  const cwd = join(home, "project");
  mkdirSync(cwd);
  function write(path: string, text: string) {
    mkdirSync(dirname(join(home, path)), { recursive: true });
    writeFileSync(join(home, path), text);
  }
  const env = { PATH: "/usr/bin:/bin", PITH_HOME: home, ...extraEnv };
  return { cwd, write, open: () => openPith({ cwd, env }) };
}

test("condenses with the user's own patterns, and recalls what it left out", async () => {
  const { write, open } = scratch();
  write("patterns/sums.pat", PATTERN);
  const pith = open();
  const { runId, classification } = await pith.condense(FAILED);
  expect(classification.problems).toMatchObject([{ name: "halves", message: "3 is not 2" }]);
  expect(pith.recall({ id: runId, span: { from: 500, to: 500 } }).text).toContain("ok adds 499");
});

test("leaves a project's patterns inactive until it is trusted, and says so", async () => {
  const { write, open } = scratch();
  write("project/.pith/patterns/sums.pat", PATTERN);
  const { classification, notices } = await open().condense(FAILED);
  expect(classification.patterns).toEqual([]);
  expect(notices.join()).toContain("pith pattern trust");
});

test("applies the configuration, and names its mistakes", async () => {
  const { write, open } = scratch();
  write("config.json", '{ "limits": { "smallThreshold": 100000 }, "colour": 1 }');
  const pith = open();
  expect(pith.notices.join()).toContain("colour is not a setting");
  expect(await pith.condense({ ...FAILED, exitCode: 0 })).toMatchObject({ whole: true });
});

test("counts a run unless it is told not to", async () => {
  const pith = scratch().open();
  await pith.condense(FAILED);
  await pith.condense({ ...FAILED, isCounted: false });
  expect(statistics(pith.store, { days: 1 }).total.runs).toBe(1);
});

test("runs a command in its folder and environment, with no input", async () => {
  const { cwd, open } = scratch({ WORD: "hello" });
  expect(await open().run("pwd; echo $WORD >&2; cat; exit 3")).toMatchObject({
    exitCode: 3,
    display: `${cwd}\nhello\n`,
    runId: undefined,
  });
});

test("stores a run whose display leaves something out", async () => {
  const pith = scratch().open();
  const { display, runId } = await pith.run(["sh", "-c", "seq 9000; echo 'error: no room'; exit 1"]);
  expect(display).toContain("error: no room");
  expect(display).not.toContain("\n4500\n");
  expect(pith.recall({ id: runId, grep: "^4500$" }).excerpts).toHaveLength(1);
});

test("reports a program that is not found as a shell would", async () => {
  const { exitCode, display } = await scratch().open().run(["no-such-program"]);
  expect({ exitCode, display }).toEqual({ exitCode: 127, display: "no-such-program: command not found\n" });
});

test("stops a command when its signal is aborted", async () => {
  const result = await scratch()
    .open()
    .run(["sleep", "60"], { signal: AbortSignal.timeout(200) });
  expect(result).toMatchObject({ exitCode: 143, signal: "SIGTERM" });
});

test("leaves output whole under PITH=off", async () => {
  const pith = scratch({ PITH: "off" }).open();
  expect((await pith.run("seq 9000; exit 1")).display).toContain("\n4500\n");
  expect(await pith.condense(FAILED)).toMatchObject({ whole: true });
});
