import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { filesUnder, sandbox } from "../../packages/cli/test/sandbox.js";
import { expectMainJob } from "./main-job.js";
import { copyCheckout, run, scratchFolder, USER_ENV } from "./workspace.js";

const scratch = scratchFolder();

// scripts/workspace.mjs leans on npm's internals to make this work, so only the real thing can test it.
test("npm install -g git+file://… names its steps, cleans up, and gives a pith that does its job", async () => {
  const [repository, prefix, cache, others] = ["repository", "global", "cache", "others"].map((name) =>
    join(scratch, name),
  );
  await copyCheckout(repository);
  mkdirSync(others);
  const env = {
    ...USER_ENV,
    npm_config_cache: cache,
    XDG_CACHE_HOME: others,
    XDG_DATA_HOME: others,
    XDG_STATE_HOME: others,
    PREFIX_FOLDER: prefix,
    GIT_URL: `git+${pathToFileURL(repository)}`,
  };
  const line = 'npm install --global --prefix "$PREFIX_FOLDER" "$GIT_URL"';
  const onTerminal = await run("script", ["-qec", line, "/dev/null"], scratch, env);
  expect(onTerminal.match(/pith: \S+/g)).toEqual(["pith: 1/2", "pith: 2/2", "pith: built."]);
  const left = [cache, others].flatMap(filesUnder);
  expect(left.filter((path) => /pnpm|git-clone|_npx/.test(path))).toEqual([]);

  rmSync(repository, { recursive: true });
  await expectMainJob(sandbox(join(prefix, "bin/pith")));
  await run("npm", ["uninstall", "--global", "--prefix", prefix, "pith-monorepo"], scratch);
  expect(filesUnder(prefix)).toEqual([]);
});
