import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { compilePack } from "@pith/pat";

const PATTERN = `pattern training {
  detect "{:int} passed, {:int} failed"
  within "running {:int} tests" until "{:int} passed, {...}" {
    noise   "test {:text} ... ok"
    failed  "test {name} ... FAILED"
    problem "FAIL: {name}" until "" { use node-frames }
  }
  tally   "{passed:int} passed, {failed:int} failed"
  check   count(problem) == sum(failed)
  summary "[{sum(failed)} failed, ]{sum(passed)} passed"
}`;
const PASSES = Array.from({ length: 400 }, (_, index) => `test adds_${index} ... ok`);
const OUTPUT = [
  "running 401 tests",
  ...PASSES,
  "test rounds_up ... FAILED",
  "FAIL: rounds_up",
  "AssertionError: expected 267 to be 268",
  "    at round (src/price.js:11:5)",
  "    at run (node_modules/runner/index.js:2:1)",
  "",
  "src/price.js:3:1: warning: unused variable",
  "400 passed, 1 failed",
].join("\n");

/** A CI job that no pack knows: steps, times, colour and a failure. */
const JOB = [
  "##[group]Run cd app && python -m tool --all 2>&1 | tee log",
  "cd app && python -m tool --all 2>&1 | tee log",
  "shell: /bin/bash -e {0}",
  "##[endgroup]",
  ...Array.from(
    { length: 300 },
    (_, index) => `\x1b[32mfetched\x1b[0m part-${index.toString(26)} 1%\rdone in ${index} ms`,
  ),
  "$ tool check",
  "Traceback (most recent call last):",
  '  File "tool/check.py", line 3, in check',
  "    total = prices[name]",
  "KeyError: 'pears'",
  "##[error]Process completed with exit code 1.",
]
  .map((line) => `2024-01-01T10:00:00.000Z ${line}\n`)
  .join("");

/** A session of reads that is long enough to be thinned. */
const READS = Array.from({ length: 12 }, (_, file) => {
  const id = `call${file}`;
  const lines = Array.from(
    { length: 400 },
    (_, line) => `${line + 1}\t  total += price(${file}, ${line}) * rate;`,
  );
  return [
    {
      role: "assistant",
      text: "",
      toolUses: [{ tool_use_id: id, tool: "Read", input: { file_path: `${id}.js` } }],
    },
    { role: "user", text: "", toolResults: [{ tool_use_id: id, text: lines.join("\n") }] },
  ];
});

/** Runs the built pith as an agent would, and saves V8's bytecode for each use. Compiling takes longer than running. */
export function saveBytecode() {
  const home = mkdtempSync(join(tmpdir(), "pith-build-"));
  try {
    writeFileSync(join(home, "config.json"), '{ "statistics": true }');
    const pack = compilePack("pith-pack-training", [{ file: "training.pat", text: PATTERN }]);
    mkdirSync(join(home, "data/packs"), { recursive: true });
    writeFileSync(join(home, "data/packs/pith-pack-training.json"), JSON.stringify(pack));
    const train = (args, expected, payload) => {
      const preload = ["--require", resolve("scripts/save-bytecode.cjs")];
      const input = JSON.stringify({ session: "training", cwd: home, ...payload });
      const options = { cwd: home, env: { PITH_HOME: home, PITH: "on" }, input, encoding: "utf8" };
      const { stdout, stderr } = spawnSync(
        process.execPath,
        [...preload, resolve("dist/main.cjs"), ...args],
        options,
      );
      if (!stdout.includes(expected)) throw new Error(`the built pith fails at ${args[0]}:\n${stderr}`);
    };
    const failWith = (text) => [
      process.execPath,
      "-e",
      `console.log(${JSON.stringify(text)}); process.exitCode = 1`,
    ];
    train(failWith(JOB), "KeyError");
    train(failWith(OUTPUT), "training: 1 failed");
    train(["recall"], "adds_1");
    const outcome = { isError: true, text: `Exit code 1\n${OUTPUT}` };
    train(["hook", "claude"], "training: 1 failed", {
      name: "tool.call",
      event: { call: { tool: "Bash", command: "check" }, outcome },
    });
    const messages = [...READS.flat(), { role: "user", text: "Next." }];
    train(["hook", "claude"], "left out", { name: "context", event: { messages, tokens: 0, marks: {} } });
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}
