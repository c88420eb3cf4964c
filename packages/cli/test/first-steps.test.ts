import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packRegistry } from "./pack-registry.js";
import { sandbox } from "./sandbox.js";

test("pack add of a name that the registry lacks says so in one line, and how to search", async () => {
  const { url } = await packRegistry([]);
  const env = { npm_config_registry: url };
  const { status, stderr } = await sandbox().pith(["pack", "add", "godot"], { env });
  expect(status).toBe(1);
  expect(stderr).toMatch(/^pith: godot was not added: .*pith-pack-godot.*pith pack search.*\n$/);
});

test("a new pack says how to publish it, and its README how to install it then", async () => {
  const box = sandbox();
  expect((await box.pith(["pack", "new", "ship"])).stdout).toContain("npm publish");
  expect(readFileSync(join(box.project, "ship/README.md"), "utf8")).toContain("pith pack add pith-pack-ship");
});

test("the help of --keep-under names each agent that takes it, and no other", async () => {
  const box = sandbox();
  const takers = [];
  for (const { name } of await box.json(["init"])) {
    const { status } = await box.pith(["init", name, "--keep-under", "80k", "--dry-run"], {
      env: { PATH: join(box.root, "bin") },
    });
    if (status === 0) takers.push(name);
  }
  const [, named] = /--keep-under <tokens>([^:]+):/.exec((await box.pith(["init", "--help"])).stdout);
  expect(named.match(/\w+/g).sort()).toEqual(takers.sort());
});
