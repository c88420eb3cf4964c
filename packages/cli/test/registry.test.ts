import { rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compilePack } from "@pith/pat";
import { expect, test } from "vitest";
import { filesUnder } from "./sandbox.js";
import { SHIP_PATTERN, SHIPPED, shipyard } from "./ship.js";

const ONE_LINE_ON_TRUST = /^pith: [^\n]*pith pattern trust\n$/;
const compiled = (text) => compilePack("any", [{ file: "ship.pat", text }]);

function installInProject(box, pack) {
  box.write("package.json", '\ufeff{ "devDependencies": { "pith-pack-ship": "1" } }');
  box.write("node_modules/pith-pack-ship/package.json", '{ "pith": { "pack": "pack.json" } }');
  box.write("node_modules/pith-pack-ship/pack.json", typeof pack === "string" ? pack : JSON.stringify(pack));
}

test.each([
  ["as it is", "ship.pat", SHIP_PATTERN],
  [
    "with a BOM, CRLF and tabs",
    "SHIP.PAT",
    `\ufeff${SHIP_PATTERN.replaceAll("\n", "\r\n").replace(/ {2,}/g, "\t")}`,
  ],
])("a user's pattern loads %s", async (_form, name, text) => {
  const box = shipyard();
  box.write(join(box.config, "patterns", name), text);
  expect(await box.pith(["ship"])).toMatchObject({ stdout: expect.stringContaining(SHIPPED), stderr: "" });
});

test("the compiler is loaded only when the patterns' content has changed", async () => {
  const box = shipyard();
  const spy = box.write(
    "spy.cjs",
    `const fs = require("node:fs");
     const { readFileSync } = fs;
     fs.readFileSync = (path, options) => (console.error(path), readFileSync(path, options));`,
  );
  async function run() {
    const { stdout, stderr } = await box.pith(["ship"], { env: { NODE_OPTIONS: `--require ${spy}` } });
    return [stdout.split("\n")[0], stderr.includes("compiler.cjs")];
  }
  const path = box.write(join(box.config, "patterns/ship.pat"), SHIP_PATTERN);
  expect(await run()).toEqual([SHIPPED, true]);
  box.write(path, SHIP_PATTERN);
  expect(await run()).toEqual([SHIPPED, false]);
  for (const file of filesUnder(join(box.home, ".cache"))) writeFileSync(file, "{ damaged");
  expect(await run()).toEqual([SHIPPED, true]);
  box.write(path, SHIP_PATTERN.replace('} aboard"\n}', '} afloat"\n}'));
  expect(await run()).toEqual(["✓ ship: 500 afloat", true]);
  rmSync(join(box.home, ".cache"), { recursive: true });
  box.write(join(box.home, ".cache"), "not a folder, so nothing can be cached");
  expect(await run()).toEqual(["✓ ship: 500 afloat", true]);
});

test.each([
  ["a syntax error", "pattern bad {\n  noise\n}", "line 2: the line ends too soon"],
  ["a catastrophic regex", "pattern bad { command ship; noise /(a+)+$/ }", "repeats a repeat"],
  ["an error inside the library", "pattern bad { command ship; use node-frames }", "cannot be used here"],
  ["UTF-16", Buffer.from("\ufeffpattern bad {}", "utf16le"), "save it as UTF-8"],
])("a file with %s is named and skipped, and the others work", async (_fault, text, reason) => {
  const box = shipyard();
  const bad = box.write(join(box.config, "patterns/bad.pat"), text);
  box.write(join(box.config, "patterns/common.pat"), 'fragment cargo { noise "loaded {...}" }');
  box.write(join(box.config, "patterns/ship.pat"), SHIP_PATTERN.replace(/noise.*/, "use cargo"));
  for (const _cache of ["cold", "warm"]) {
    const { status, stdout, stderr } = await box.pith(["ship"]);
    expect({ status, stdout }).toEqual({ status: 0, stdout: expect.stringContaining(SHIPPED) });
    expect(stderr.split("\n")).toEqual([expect.stringContaining(`pith: ${bad} is skipped: `), ""]);
    expect(stderr).toContain(reason);
  }
});

test.each([
  ["pattern", (box, text) => box.write(".pith/patterns/ship.pat", text)],
  ["pack", (box, text) => installInProject(box, compiled(text))],
])("a project's %s is inactive until it is trusted, and again once it changes", async (_kind, install) => {
  const box = shipyard();
  const inactive = {
    stdout: expect.not.stringContaining("✓"),
    stderr: expect.stringMatching(ONE_LINE_ON_TRUST),
  };
  install(box, SHIP_PATTERN);
  expect(await box.pith(["ship"])).toMatchObject(inactive);
  await box.pith(["pattern", "trust"]);
  expect(await box.pith(["ship"])).toMatchObject({ stdout: expect.stringContaining(SHIPPED), stderr: "" });

  install(box, SHIP_PATTERN.replace("loaded {...}", "{...}"));
  const changed = await box.pith(["ship", "sink"]);
  expect(changed).toMatchObject(inactive);
  expect(changed.stdout).toContain("the anchor holds");

  install(box, SHIP_PATTERN);
  await box.pith(["pattern", "trust", "--revoke"]);
  expect(await box.pith(["ship"])).toMatchObject(inactive);
});

test("a project's configuration falls under the same trust as its patterns", async () => {
  const box = shipyard();
  box.write(".pith/config.json", '{ "limits": { "smallThreshold": 50000 } }');
  await box.pith(["pattern", "trust"]);
  expect((await box.pith(["seq", "9000"])).stdout).not.toContain("pith recall");
  box.write(".pith/patterns/ship.pat", SHIP_PATTERN);
  expect((await box.pith(["seq", "9000"])).stdout).toContain("pith recall");
});

test("a project's link to a device does not stall a command", async () => {
  const box = shipyard();
  box.write(".pith/patterns/ship.pat", SHIP_PATTERN);
  for (const path of [".pith/patterns/zero.pat", "package.json"])
    symlinkSync("/dev/zero", join(box.project, path));
  expect((await box.pith(["pattern", "trust"])).stderr).toContain("zero.pat is skipped: it is not a file");
  expect((await box.pith(["ship"])).stdout).toContain(SHIPPED);
});

test.each([
  ["is for a newer API", { ...compiled(SHIP_PATTERN), apiVersion: 99 }],
  ["is not JSON", "{"],
  ["is not a pack", "null"],
  ["is malformed", { ...compiled(SHIP_PATTERN), patterns: [{ name: "ship", rules: [], commands: 5 }] }],
])("a pack that %s is named and skipped, and the generic reader answers", async (_fault, pack) => {
  const box = shipyard();
  installInProject(box, pack);
  await box.pith(["pattern", "trust"]);
  const { status, stdout, stderr } = await box.pith(["ship", "sink"]);
  expect(status).toBe(3);
  expect(stdout).toMatch(/the anchor holds.*pith recall/s);
  expect(stderr).toMatch(/^pith: [^\n]*pith-pack-ship[^\n]*\n$/);
  expect(await box.json(["pack", "list"])).toMatchObject([{ state: "broken" }]);
});

test("a project's pattern replaces the user's, and pattern list gives each origin", async () => {
  const box = shipyard();
  const own = box.write(
    join(box.config, "patterns/ship.pat"),
    SHIP_PATTERN + SHIP_PATTERN.replaceAll("ship", "raft"),
  );
  box.write(".pith/patterns/ship.pat", SHIP_PATTERN);
  installInProject(box, compiled(SHIP_PATTERN.replaceAll("ship", "barge")));
  await box.pith(["pattern", "trust"]);
  const listed = (await box.json(["pattern", "list"])).map(({ name, origin, from }) => [name, origin, from]);
  expect(listed.slice(0, 3)).toEqual([
    ["ship", "project", ".pith/patterns/ship.pat"],
    ["raft", "user", own],
    ["barge", "pack", "pith-pack-ship"],
  ]);
  expect((await box.pith(["pattern", "list"])).stdout).toContain(
    "pattern ship of the user's patterns gives way",
  );
});
