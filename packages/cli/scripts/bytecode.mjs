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

/** Runs a failing command through the built pith, and saves V8's bytecode for it. Compiling takes longer than the run. */
export function saveBytecode() {
  const home = mkdtempSync(join(tmpdir(), "pith-build-"));
  try {
    writeFileSync(join(home, "config.json"), '{ "statistics": true }');
    const pack = compilePack("pith-pack-training", [{ file: "training.pat", text: PATTERN }]);
    mkdirSync(join(home, "data/packs"), { recursive: true });
    writeFileSync(join(home, "data/packs/pith-pack-training.json"), JSON.stringify(pack));
    const command = [process.execPath, "-e", `console.log(${JSON.stringify(OUTPUT)}); process.exitCode = 1`];
    const args = ["--require", resolve("scripts/save-bytecode.cjs"), resolve("dist/main.cjs"), ...command];
    const { stdout, stderr } = spawnSync(process.execPath, args, {
      cwd: home,
      env: { PITH_HOME: home },
      encoding: "utf8",
    });
    if (!stdout.includes("training: 1 failed"))
      throw new Error(`the built pith does not condense:\n${stderr}`);
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}
