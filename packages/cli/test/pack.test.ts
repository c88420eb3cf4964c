import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { packRegistry } from "./pack-registry.js";
import { SHIP_PATTERN, SHIPPED, shipyard } from "./ship.js";

const env = { npm_config_update_notifier: "false", npm_config_offline: "true" };
const COMMIT = "git add -A && git -c user.name=test -c user.email=test@example.com commit -qm pack";

/** A pack in `ship/`, each of whose scripts would leave a trace. */
function writePack(box, changes = {}) {
  const hooks = ["preinstall", "install", "postinstall", "prepare", "prepack", "build"];
  const scripts = Object.fromEntries(hooks.map((hook) => [hook, `touch ${box.root}/trace`]));
  const manifest = { name: "@acme/pack-ship", version: "1.2.0", pith: { pack: "dist/pack.json" }, scripts };
  box.write("ship/package.json", JSON.stringify({ ...manifest, ...changes }));
  box.write("ship/patterns/ship.pat", SHIP_PATTERN);
}

test("a new pack is tested, built and packed with only the pith command", async () => {
  const box = shipyard();
  const steps = [
    "pith pack new 'My Ship' && cd 'My Ship' && npm test",
    "pith pattern new ship -- ship && npm test && npm pack",
    "cd .. && pith pack add My*/pith-pack-my-ship-0.1.0.tgz",
  ];
  expect(await box.sh(steps.join(" && "), { env })).toMatchObject({ status: 0 });
  expect(await box.json(["pack", "list"])).toMatchObject([
    { name: "pith-pack-my-ship", source: "added", state: "enabled", patterns: ["example-my-ship", "ship"] },
  ]);
  expect((await box.pith(["pack", "new", "My Ship"])).stderr).toContain("is not empty");
});

test.each([
  ["a folder", "true", "ship"],
  [
    "a tarball with only the compiled pack",
    "pith pack build && rm -r patterns && tar -czf ../s.tgz -C .. ship",
    "s.tgz",
  ],
  ["a git URL", `git init -q && ${COMMIT}`, "git+file://$PWD/ship"],
  [
    "a git tag",
    `git init -q && ${COMMIT} && git tag v1 && rm -r patterns && ${COMMIT}`,
    "git+file://$PWD/ship#v1",
  ],
])("pack add takes %s, and runs none of its scripts", async (_kind, prepare, spec) => {
  const box = shipyard();
  writePack(box);
  expect(await box.sh(`cd ship && ${prepare}`)).toMatchObject({ status: 0 });
  expect(await box.sh(`pith pack add "${spec}" && rm -rf ship`, { env })).toMatchObject({
    stdout: "Added @acme/pack-ship 1.2.0: ship\n",
    stderr: "",
  });
  expect(existsSync(join(box.root, "trace"))).toBe(false);
  expect(readdirSync(box.temporary).filter((name) => name.startsWith("pith-pack-"))).toEqual([]);
  expect((await box.pith(["ship"])).stdout).toContain(SHIPPED);
});

test.each([
  [{ pith: undefined }, "true", "not a pith pack"],
  [{ name: "../../escape" }, "true", "name must be a package name"],
  [{ pith: { pack: "../outside.json" } }, "true", "leaves the package"],
  [{}, "echo 'pattern x {' > ship/patterns/ship.pat", "patterns/ship.pat:2:1"],
  [
    { pith: { pack: "p.json" } },
    `rm -r ship/patterns; echo '{"apiVersion":99}' > ship/p.json`,
    "needs pack API 99",
  ],
  [{}, "rm -r ship", "no such file or folder"],
])("pack add refuses a bad pack (%#)", async (changes, damage, message) => {
  const box = shipyard();
  writePack(box, changes);
  const result = await box.sh(`${damage}; pith pack add ./ship`);
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  expect(await box.json(["pack", "list"])).toEqual([]);
});

test.each([
  ["unity", "pith-pack-unity", 0],
  ["Unity@1", "pith-pack-unity", 0],
  ["pith-pack-unity", "pith-pack-unity", 0],
  ["cargo", "@pith/pack-cargo", 0],
  ["npm:unity", "unity", 0],
  ["godot", "pith-pack-godot", 1],
])("pack add %s asks the registry for %s, and for no other package", async (given, name, status) => {
  const box = shipyard();
  const registry = await packRegistry(["unity", "godot", "cargo", "pith-pack-unity", "@pith/pack-cargo"]);
  const online = { ...env, npm_config_offline: "false", npm_config_registry: registry.url };
  const result = await box.pith(["pack", "add", given], { env: online });
  expect(result).toMatchObject({ status });
  expect(result.stdout + result.stderr).toContain(name);
  expect([...new Set(registry.asked)]).toEqual([name]);
});

test("pack build writes nothing for a pack that would not work", async () => {
  const box = shipyard();
  writePack(box, { files: ["patterns"] });
  expect((await box.pith(["pack", "build", "ship"])).stderr).toContain("files leaves out dist/pack.json");
  writePack(box, { files: ["dist/"] });
  box.write("ship/samples/one/output.txt", "1 aboard, 0 lost\n");
  box.write("ship/samples/one/sample.json", '{ "command": "ship", "exitCode": 0, "facts": ["2 aboard"] }');
  const result = await box.pith(["pack", "build", "ship"]);
  expect(result).toMatchObject({ status: 1, stdout: expect.stringContaining("lost the fact: 2 aboard") });
  expect(existsSync(join(box.project, "ship/dist"))).toBe(false);
});

test("packs are disabled, enabled and removed, and the rest of the configuration stays", async () => {
  const box = shipyard();
  writePack(box);
  const start = '\ufeff{\r\n\t// mine\r\n\t"quietSeconds": 9';
  const path = box.configure(`${start}\r\n}\r\n`);
  const isUsedAfter = async (line) =>
    (await box.sh(`pith pack ${line} && pith ship`)).stdout.includes(SHIPPED);
  expect(await isUsedAfter("add ./ship")).toBe(true);
  expect(await isUsedAfter("disable ship")).toBe(false);
  expect(await box.json(["pack", "list"])).toMatchObject([{ state: "disabled" }]);
  expect(await isUsedAfter("enable --all")).toBe(true);
  expect(await isUsedAfter("disable --all")).toBe(false);
  expect(await isUsedAfter("enable @acme/pack-ship")).toBe(true);
  expect(readFileSync(path, "utf8").startsWith(start)).toBe(true);

  expect(await box.pith(["pack", "disable", "raft"])).toMatchObject({ status: 1 });
  expect(await box.pith(["pack", "remove"])).toMatchObject({ status: 2 });
  box.configure("{ broken");
  expect((await box.pith(["pack", "disable", "ship"])).stderr).toContain("was not changed");
  expect(readFileSync(path, "utf8")).toBe("{ broken");
  await box.pith(["pack", "remove", "ship"]);
  expect(await box.json(["pack", "list"])).toEqual([]);
});

test("the community-pack example passes its own tests, and installs from its folder", async () => {
  const box = shipyard();
  cpSync(fileURLToPath(new URL("../../../examples/community-pack", import.meta.url)), box.project, {
    recursive: true,
  });
  expect(await box.sh("npm test && pith pack add .", { env })).toMatchObject({ status: 0 });
  expect((await box.json(["pattern", "list"]))[0]).toMatchObject({
    name: "tcltest",
    from: "pith-pack-tcltest",
  });
});
