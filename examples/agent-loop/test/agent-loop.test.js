import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { startScriptedModel } from "@pith/scripted-model";
import { expect, onTestFinished, test } from "vitest";

async function run(script, args = [], env = {}) {
  const home = mkdtempSync(join(tmpdir(), "agent-loop-"));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const file = fileURLToPath(new URL(`../${script}`, import.meta.url));
  const bin = join(home, "bin");
  mkdirSync(bin);
  symlinkSync(
    fileURLToPath(new URL("../../../packages/pith/bin/pith.cjs", import.meta.url)),
    join(bin, "pith"),
  );
  const options = { cwd: home, env: { PATH: bin + delimiter + process.env.PATH, PITH_HOME: home, ...env } };
  return (await promisify(execFile)(process.execPath, [file, ...args], options)).stdout;
}

test("after several compactions, the agent still sees its failure and can recall the whole log", async () => {
  const output = await run("demo.js");
  expect(output.match(/^CompactionOutcome/gm).length).toBeGreaterThan(1);
  expect(output).toMatch(/Still failing: cart\.c:7.*taxRate undeclared/);
  expect(output).toContain("Line 1500 of the log: cc part1500.o");
});

test("main.js runs a task against an endpoint", async () => {
  const server = await startScriptedModel([
    { calls: [{ name: "bash", input: { command: "expr 6 + 7" } }] },
    { text: "Done." },
  ]);
  onTestFinished(server.close);
  expect(await run("main.js", ["any", "Add six and seven."], server.env)).toBe("Done.\n");
  expect(server.requests[1].body.messages.at(-1).content).toContain("13");
});

test("the agent has the packs of the pith command on PATH", async () => {
  const summary =
    "test result: ok. 900 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.01s";
  const command = `echo running 900 tests; seq -f 'test sums::case_%g ... ok' 900; echo '${summary}'`;
  const server = await startScriptedModel([
    { calls: [{ name: "bash", input: { command } }] },
    { text: "Done." },
  ]);
  onTestFinished(server.close);
  await run("main.js", ["any", "Run the tests."], server.env);
  expect(server.requests[1].body.messages.at(-1).content).toMatch(/✓ .*900 passed/);
});
