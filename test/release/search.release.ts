import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { sandbox } from "../../packages/cli/test/sandbox.js";
import { startRegistry } from "./registry.js";

test("a pack that was started with pack new and published is found, and installs by that name", async () => {
  const box = sandbox();
  const registry = await startRegistry(join(box.root, "registry"));
  onTestFinished(registry.close);
  const env = { ...registry.env, PATH: box.env.PATH };
  box.write("other/package.json", '{ "name": "ship-tools", "version": "1.0.0", "keywords": ["ship"] }');
  const publish = "pith pack new ship && (cd ship && npm publish) && (cd other && npm publish)";
  expect(await box.sh(publish, { env })).toMatchObject({ status: 0 });

  expect(await box.json(["pack", "search", "ship"], { env })).toEqual([
    { name: "pith-pack-ship", description: "pith patterns for ship." },
  ]);
  expect(await box.json(["pack", "search", "ship", "raft"], { env })).toEqual([]);
  expect(await box.pith(["pack", "add", "pith-pack-ship"], { env })).toMatchObject({ status: 0 });
});
