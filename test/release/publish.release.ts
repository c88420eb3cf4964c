// A whole release, as docs/contributing/releasing.md describes it, from a copy of the checkout to a registry on loopback.
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { sandbox } from "../../packages/cli/test/sandbox.js";
import { CARGO_OUTPUT, CARGO_VERDICT, expectMainJob, standIn } from "./main-job.js";
import { startRegistry } from "./registry.js";
import { commitAll, copyCheckout, publicPackages, ROOT, readJson, run, scratchFolder } from "./workspace.js";

const CHANGE = "Read one more kind of cargo output.";
const COMMUNITY_PACK = join(ROOT, "examples/community-pack");

const scratch = scratchFolder();
const checkout = join(scratch, "checkout");
let registry: Awaited<ReturnType<typeof startRegistry>>;
let version: string;

const npm = (args: string[], cwd: string) => run("npm", args, cwd, registry.env);

async function installGlobally(folder: string, ...names: string[]) {
  const prefix = join(scratch, folder);
  await npm(["install", "--global", "--prefix", prefix, ...names], scratch);
  return join(prefix, "bin");
}

/** By its author, who has only the pith command. */
async function publishCommunityPack() {
  const folder = join(scratch, "community-pack");
  cpSync(COMMUNITY_PACK, folder, { recursive: true });
  const env = {
    ...registry.env,
    PATH: `${await installGlobally("author", "@pith/cli")}:${registry.env.PATH}`,
  };
  await run("npm", ["test"], folder, env);
  await run("npm", ["publish"], folder, env);
}

beforeAll(async () => {
  await copyCheckout(checkout);
  writeFileSync(join(checkout, ".changeset/test.md"), `---\n"@pith/pack-cargo": patch\n---\n\n${CHANGE}\n`);
  await commitAll(checkout);
  await run("pnpm", ["install", "--frozen-lockfile", "--filter=!*-tests"], checkout);
  await run("pnpm", ["exec", "changeset", "version"], checkout);
  await run("pnpm", ["exec", "turbo", "run", "build"], checkout);
  await commitAll(checkout);
  version = readJson(checkout, "packages/pith/package.json").version;

  registry = await startRegistry(join(scratch, "registry"));
  await registry.mirror("libsql", join(ROOT, "packages/cli/node_modules"));
  // Under another home, pnpm would fetch the version that package.json names, though it is that version.
  const env = { ...registry.env, npm_config_manage_package_manager_versions: "false" };
  await run("pnpm", ["exec", "changeset", "publish"], checkout, env);
  await publishCommunityPack();
});

afterAll(() => registry?.close());

test("changesets gives every package one new version, a changelog and a tag", async () => {
  expect(version).not.toBe(readJson(ROOT, "packages/pith/package.json").version);
  const tags = (await run("git", ["tag"], checkout)).split("\n");
  for (const { name, folder } of publicPackages(checkout)) {
    expect(readFileSync(join(folder, "CHANGELOG.md"), "utf8")).toContain(`## ${version}`);
    expect(tags).toContain(`${name}@${version}`);
  }
  expect(readFileSync(join(checkout, "packages/packs/cargo/CHANGELOG.md"), "utf8")).toContain(CHANGE);
  expect(existsSync(join(checkout, ".changeset/test.md"))).toBe(false);
});

test("the registry has no uplink", async () => {
  await expect(npm(["view", "zod"], scratch)).rejects.toThrow("E404");
});

test("pith installs by name, and does its job", async () => {
  const box = sandbox(join(await installGlobally("everything", "pith"), "pith"));
  expect((await box.pith(["--version"])).stdout).toBe(`${version}\n`);
  await expectMainJob(box);
});

test("@pith/cli plus @pith/pack-cargo lists cargo alone, and condenses it", async () => {
  const box = sandbox(join(await installGlobally("cargo", "@pith/cli", "@pith/pack-cargo"), "pith"));
  expect(await box.json(["pack", "list"])).toMatchObject([{ name: "@pith/pack-cargo", state: "enabled" }]);
  await expectMainJob(box);
});

test("@pith/cli names the pack that it lacks, and pack add takes that name", async () => {
  const box = sandbox(join(await installGlobally("bare", "@pith/cli"), "pith"));
  standIn(box, "cargo", CARGO_OUTPUT, 101);
  expect((await box.pith(["cargo", "test"])).stdout).not.toContain(CARGO_VERDICT);
  expect((await box.pith(["stats"])).stdout).toContain("@pith/pack-cargo");
  expect((await box.pith(["doctor"])).stdout).toContain("@pith/pack-cargo");

  const env = { npm_config_registry: registry.env.npm_config_registry, npm_config_update_notifier: "false" };
  expect(await box.pith(["pack", "add", "@pith/pack-cargo", "pith-pack-tcltest"], { env })).toMatchObject({
    status: 0,
  });
  expect((await box.pith(["cargo", "test"])).stdout).toContain(CARGO_VERDICT);
  expect((await box.pith(["doctor"])).stdout).not.toContain("@pith/pack-cargo");
  expect(await box.json(["pattern", "list"])).toContainEqual(expect.objectContaining({ name: "tcltest" }));
});

test("a community pack in a project's package.json works once the project is trusted", async () => {
  const box = sandbox(join(scratch, "author/bin/pith"));
  box.write("package.json", "{}");
  await npm(["install", "--save-dev", "pith-pack-tcltest"], box.project);
  standIn(box, "tclsh", readFileSync(join(COMMUNITY_PACK, "samples/tcltest-fails/output.txt"), "utf8"), 1);
  const patternsUsed = async () =>
    JSON.parse((await box.pith(["--json", "tclsh", "all.tcl"])).stdout).patterns;
  expect(await patternsUsed()).toEqual([]);
  await box.pith(["pattern", "trust"]);
  expect(await patternsUsed()).toEqual(["tcltest"]);
});

test("@pith/core plus one pack is a typed ES module library, with nothing else installed", async () => {
  const { project, write } = sandbox();
  write("package.json", '{ "type": "module" }');
  await npm(["install", "@pith/core", "@pith/pack-cargo"], project);
  expect(readdirSync(join(project, "node_modules")).filter((name) => !name.startsWith("."))).toEqual([
    "@pith",
  ]);
  expect(readdirSync(join(project, "node_modules/@pith"))).toEqual(["core", "pack-cargo"]);

  const compilerOptions = {
    strict: true,
    module: "nodenext",
    target: "es2023",
    resolveJsonModule: true,
    types: [],
  };
  write("tsconfig.json", JSON.stringify({ compilerOptions, files: ["main.ts"] }));
  write(
    "main.ts",
    `import { type Classification, classify, Registry } from "@pith/core";
import cargo from "@pith/pack-cargo" with { type: "json" };

const run = { command: "cargo test", exitCode: 101, output: ${JSON.stringify(CARGO_OUTPUT)} };
const result: Classification = classify(run, new Registry([cargo]));
// @ts-expect-error Only a Success has a summary.
result.summary;
// @ts-expect-error A pack's name is a string.
cargo.name satisfies number;
console.log(result.display);
`,
  );
  await run(join(ROOT, "node_modules/.bin/tsc"), [], project);
  expect(await run(process.execPath, ["main.js"], project)).toContain(CARGO_VERDICT);
});

test("npm run tarball writes a file that installs pith with its packs", async () => {
  await run("npm", ["run", "tarball"], checkout);
  await expectMainJob(sandbox(join(await installGlobally("tarball", join(checkout, "pith.tgz")), "pith")));
});
