// Both tools run from the root of the workspace, but are installed only here.
import { spawnSync } from "node:child_process";
import { join } from "node:path";

const options = { cwd: join(import.meta.dirname, "../.."), stdio: "inherit" };
const CHECKS = [
  ["depcruise", "--config", "test/structure/imports.cjs", "packages/*/src"],
  ["knip", "--config", "test/structure/knip.jsonc", "--no-progress"],
];

for (const [tool, ...args] of CHECKS) {
  const { status } = spawnSync(join(import.meta.dirname, "node_modules/.bin", tool), args, options);
  if (status !== 0) process.exitCode = 1;
}
