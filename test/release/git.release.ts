import { rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test } from "vitest";
import { sandbox } from "../../packages/cli/test/sandbox.js";
import { expectMainJob } from "./main-job.js";
import { copyCheckout, run, scratchFolder } from "./workspace.js";

const scratch = scratchFolder();

// scripts/workspace.mjs leans on npm's internals to make this work, so only the real thing can test it.
test("pith does its job after npm install -g git+file://…", async () => {
  const [repository, prefix] = [join(scratch, "repository"), join(scratch, "global")];
  await copyCheckout(repository);
  await run("npm", ["install", "--global", "--prefix", prefix, `git+${pathToFileURL(repository)}`], scratch);
  rmSync(repository, { recursive: true });
  await expectMainJob(sandbox(join(prefix, "bin/pith")));
});
