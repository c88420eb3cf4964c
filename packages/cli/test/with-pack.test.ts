// The command with one pack installed beside it, as npm would lay them out.
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compilePack } from "@pith/pat";
import { describe, expect, test } from "vitest";
import { filesUnder, idIn, NUMBERS, PITH, sandbox } from "./sandbox.js";

const PATTERN = `pattern suite {
  command    suite
  detect     "{:int} bad of {:int}"
  category   status
  noise      "good {...}"
  problem    "bad {name:word}: {message}"
  incomplete "stopped early"
  tally      "{failed:int} bad of {total:int}"
  check      count(problem) == sum(failed)
  summary    "{sum(failed)} failed of {sum(total)}"
}`;

function withPack() {
  const modules = join(sandbox().root, "node_modules");
  for (const part of ["bin", "dist"])
    cpSync(join(PITH, "../..", part), join(modules, "@pith/cli", part), { recursive: true });
  const box = sandbox(join(modules, "@pith/cli/bin/pith.cjs"));
  const pack = compilePack("pith-pack-suite", [{ file: "suite.pat", text: PATTERN }]);
  box.write(join(modules, "pith-pack-suite/pack.json"), JSON.stringify(pack));
  box.write(
    join(modules, "pith-pack-suite/package.json"),
    JSON.stringify({ name: pack.name, pith: { pack: "pack.json" } }),
  );
  box.write(
    join(box.root, "bin/suite"),
    `#!/bin/sh\ncat ${box.project}/output\n! grep -q ^bad ${box.project}/output\n`,
    0o755,
  );

  function suite(
    failing: string[],
    { args = [], ending = `${failing.length} bad of 600\n`, cwd = box.project } = {},
  ) {
    const failures = failing.map((name) => `bad ${name}: wrong total\n`).join("");
    box.write("output", "good a test that passes\n".repeat(600) + failures + ending);
    return box.pith(["suite", ...args], { cwd }).then(({ stdout }) => stdout);
  }
  return { ...box, suite };
}

describe("running the same command again", () => {
  test("says what changed, and still shows what remains", async () => {
    const { suite } = withPack();
    const first = await suite(["alpha", "beta", "gamma"]);
    expect(first).not.toContain("since");
    const second = await suite(["gamma", "delta"]);
    expect(second).toContain(`since ${idIn(first)}: 2 fixed, 1 new`);
    expect(second).toMatch(/gamma[\s\S]*delta/);
    expect(await suite([])).toContain(`since ${idIn(second)}: 2 fixed, 0 new`);
  });

  test("is not compared across a pass that was shown whole", async () => {
    const { suite, pith, project } = withPack();
    await suite(["alpha"]);
    const filter = async (exit: string, file: string) =>
      (await pith(["filter", "--command", "suite", "--exit", exit, file])).stdout;
    await filter("1", "output");
    writeFileSync(join(project, "short"), "0 bad of 600\n");
    expect(await filter("0", "short")).toBe("0 bad of 600\n");
    expect(await filter("1", "output")).not.toContain("since");
  });

  test.each([
    ["a crash", "Segmentation fault\n"],
    ["totals that disagree", "3 bad of 600\n"],
    ["a run that stopped early", "stopped early\n1 bad of 600\n"],
  ])("%s fixes nothing, and is not compared with", async (_name, ending) => {
    const { suite } = withPack();
    const first = await suite(["alpha", "beta"]);
    expect(await suite(["alpha"], { ending })).not.toContain("since");
    expect(await suite(["beta"])).toContain(`since ${idIn(first)}: 1 fixed, 0 new`);
  });

  test("output that is filtered with no command is compared with nothing", async () => {
    const { suite, pith } = withPack();
    await suite(["alpha"]);
    const filter = async (...args: string[]) =>
      (await pith(["filter", "--exit", "1", ...args, "output"])).stdout;
    expect((await filter()) + (await filter())).toMatch(/^(?![\s\S]*since)[\s\S]*1 failed of 600/);
    await filter("--command", "suite");
    expect(await filter("--command", "suite")).toContain("since");
  });

  test("other arguments, another folder or a forgotten run give no comparison", async () => {
    const { suite, pith, project } = withPack();
    for (const name of [".git", "sub"]) mkdirSync(join(project, name));
    const first = await suite(["alpha", "beta"]);
    expect(await suite(["alpha"], { args: ["--only", "alpha"] })).not.toContain("since");
    expect(await suite(["alpha"], { cwd: join(project, "sub") })).not.toContain("since");
    await pith(["forget", idIn(first)]);
    expect(await suite(["alpha"])).not.toContain("since");
  });
});

test("a pack can be disabled in the configuration", async () => {
  const { suite, configure } = withPack();
  expect(await suite([])).toMatch(/^✓ suite: 0 failed of 600/);
  configure({ packs: { disabled: ["pith-pack-suite"] } });
  expect(await suite([])).not.toContain("✓");
});

describe("stats", () => {
  test("counts against what a host would have shown, less what was recalled", async () => {
    const box = sandbox();
    const id = idIn((await box.pith(["seq", "-f", "12:00:01 INFO tick %g", "90000"])).stdout);
    const { total } = await box.json(["stats"]);
    // The output is 2 MB, of which a host shows 30,000 characters, and pith 24 KiB.
    expect(total.saved).toBeGreaterThan(1500);
    expect(total.saved).toBeLessThan(2500);
    await box.pith(["recall", id]);
    await box.pith(["recall", id, "9000-"]);
    const { tools, days } = await box.json(["stats"]);
    expect(tools).toMatchObject([{ tool: "seq", runs: 1 }]);
    expect(tools[0].saved).toBeLessThan(0);
    expect(days).toMatchObject([{ saved: tools[0].saved }]);
  });

  test("shows how often a pattern's runs were recalled, and the tools that no pack knows", async () => {
    const { suite, pith, json, store } = withPack();
    await suite([]);
    await pith(["recall", idIn(await suite(["alpha"])), "1-3"]);
    await pith(["seq", "9000"]);
    await store(NUMBERS.repeat(2), "cargo test --token hunter2");
    expect(await json(["stats"])).toMatchObject({
      patterns: [{ pattern: "suite", runs: 2, recalled: 1 }],
      unknown: [
        { tool: "cargo", packs: ["@pith/pack-cargo"] },
        { tool: "seq", packs: [], bytes: NUMBERS.length },
      ],
    });
    const { stdout } = await pith(["stats"]);
    expect(stdout).toMatch(/^\d{4}-\d\d-\d\d +4 +[\d,]+ +\d+% {2}█+$/m);
    expect(stdout).toContain("@pith/pack-cargo");
    expect(stdout).not.toMatch(/hunter2|\$/);
    expect((await pith(["doctor"])).stdout).toContain("cargo ran without its pack");
  });

  test.each([
    ["for n in 1 2; do seq $n; done", "seq"],
    ["for n in 1 2; do echo $n; done; exit 1", "echo"],
    ["if cd .; then KEY=secret uname; fi", "uname"],
    ["seq 2 | while read -r n; do echo $n; done", "seq"],
  ])("counts `%s` under the program that it runs", async (line, tool) => {
    const box = sandbox();
    await box.pith(["-c", line]);
    expect((await box.json(["stats"])).tools).toMatchObject([{ tool }]);
  });

  test("can be turned off", async () => {
    const box = sandbox();
    const config = box.configure({ statistics: false });
    await box.pith(["echo", "hi"]);
    expect(filesUnder(box.home)).toEqual([config]);
  });
});
