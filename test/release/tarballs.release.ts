import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { beforeAll, expect, test } from "vitest";
import { sandbox } from "../../packages/cli/test/sandbox.js";
import { expectMainJob } from "./main-job.js";
import { publicPackages, ROOT, run, scratchFolder } from "./workspace.js";

const packages = publicPackages();
const scratch = scratchFolder();

function tarballOf(name: string) {
  const { version } = packages.find((manifest) => manifest.name === name);
  return join(scratch, `${name.replace("@", "").replace("/", "-")}-${version}.tgz`);
}

beforeAll(async () => {
  const filters = packages.map(({ name }) => `--filter=${name}`);
  await run("pnpm", [...filters, "pack", "--pack-destination", scratch], ROOT, process.env);
});

test.each(packages)(
  "$name passes publint, and has exports, types, a README and the licence",
  async (manifest) => {
    const tarball = new Uint8Array(readFileSync(tarballOf(manifest.name))).buffer;
    const { messages, pkg } = await publint({ pack: { tarball }, strict: true, level: "warning" });
    expect(messages.map((message) => formatMessage(message, pkg, { color: false }))).toEqual([]);

    const files = (await run("tar", ["-tzf", tarballOf(manifest.name)], scratch)).split("\n");
    expect(files).toEqual(expect.arrayContaining(["package/README.md", "package/LICENSE"]));
    expect(JSON.stringify(pkg)).not.toContain("workspace:");
    // TypeScript reads the type of a JSON module from the file itself.
    const isTyped = (target) => (typeof target === "string" ? target.endsWith(".json") : "types" in target);
    expect(Object.values(pkg.exports).filter((target) => !isTyped(target))).toEqual([]);
  },
);

test("pith does its job when installed from its tarball, with every official pack", async () => {
  const prefix = join(scratch, "global");
  await run("npm", ["install", "--global", "--prefix", prefix, tarballOf("pith")], scratch);
  const box = sandbox(join(prefix, "bin/pith"));
  await expectMainJob(box);

  const official = readdirSync(join(ROOT, "packages/packs"));
  const listed = await box.json(["pack", "list"]);
  expect(listed.map(({ name, state }) => `${name} ${state}`).sort()).toEqual(
    official.map((name) => `@pith/pack-${name} enabled`).sort(),
  );
});

test.each([
  ["npm", ["install", "--save-dev"]],
  ["pnpm", ["add", "--save-dev"]],
])("@pith/cli finds a pack that %s installed beside it in a project", async (manager, add) => {
  const { project, write } = sandbox();
  write("package.json", "{}");
  await run(manager, [...add, tarballOf("@pith/cli"), tarballOf("@pith/pack-cargo")], project);
  const box = sandbox(join(project, "node_modules/@pith/cli/bin/pith.cjs"));
  const { stdout, stderr } = await box.pith(["pack", "list", "--json"], { cwd: project });
  expect(JSON.parse(stdout)).toMatchObject([
    { name: "@pith/pack-cargo", source: "installed", state: "enabled" },
  ]);
  expect(stderr).toBe("");
});
