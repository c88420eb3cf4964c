import { expect, test } from "vitest";
import { packRegistry } from "../../packages/cli/test/pack-registry.js";
import { windows } from "./wine.js";

test("pack search and pack add start npm", async () => {
  const box = windows();
  const registry = await packRegistry(["pith-pack-ship"]);
  // Wine 8 lacks the socket option behind this call, and fails npm's connection for it.
  box.write("wine.cjs", 'require("node:net").Socket.prototype.setKeepAlive = function () { return this; };');
  const NODE_OPTIONS = `--require ${JSON.stringify(`${box.project}\\wine.cjs`)}`;
  const env = {
    NODE_OPTIONS,
    npm_config_fetch_retries: "0",
    npm_config_registry: registry.url,
    npm_config_cache: `${box.home}\\cache`,
  };
  expect((await box.pith(["pack", "search", "ship"], { env })).stdout).toContain("pith-pack-ship");
  expect(await box.pith(["pack", "add", "ship"], { env })).toMatchObject({
    status: 0,
    stdout: "Added pith-pack-ship 1.0.0: ship\n",
  });
  expect((await box.pith(["pack", "remove", "ship"])).stdout).toBe("Removed pith-pack-ship\n");
});
