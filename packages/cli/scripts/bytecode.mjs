import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

const PASSES = Array.from({ length: 400 }, (_, index) => `test adds_${index} ... ok`);
const OUTPUT = [
  ...PASSES,
  "FAIL: rounds_up",
  "AssertionError: expected 267 to be 268",
  "    at round (src/price.js:11:5)",
  "    at run (node_modules/runner/index.js:2:1)",
  "src/price.js:3:1: warning: unused variable",
  "400 passed, 1 failed",
].join("\n");

/** Runs a failing command through the built pith, and saves V8's bytecode for it. Compiling takes longer than the run. */
export function saveBytecode() {
  const home = mkdtempSync(join(tmpdir(), "pith-build-"));
  try {
    writeFileSync(join(home, "config.json"), '{ "statistics": true }');
    const command = [process.execPath, "-e", `console.log(${JSON.stringify(OUTPUT)}); process.exitCode = 1`];
    const args = ["--require", resolve("scripts/save-bytecode.cjs"), resolve("dist/main.cjs"), ...command];
    const { stdout, stderr } = spawnSync(process.execPath, args, {
      cwd: home,
      env: { PITH_HOME: home },
      encoding: "utf8",
    });
    if (!stdout.includes("pith recall")) throw new Error(`the built pith does not condense:\n${stderr}`);
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}
