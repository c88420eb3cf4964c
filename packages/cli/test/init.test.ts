import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { canMount, filesUnder, PITH, sandbox } from "./sandbox.js";

const AGENTS = ["claude", "codex", "gemini", "copilot", "opencode", "pi"];

/** With no agent of this machine on its PATH. */
function initSandbox() {
  const box = sandbox();
  const bin = join(box.root, "bin");
  const run = (line: string, env = {}) => box.pith(line.split(" "), { env: { PATH: bin, ...env } });
  const agentChecks = async (env?) =>
    JSON.parse((await run("doctor --json", env)).stdout).filter(({ name }) => /\(|PATH/.test(name));
  return { ...box, bin, run, agentChecks };
}

test("alone, it lists the agents found and changes nothing", async () => {
  const { run, write, bin, home } = initSandbox();
  write(join(bin, "codex"), "", 0o755);
  await run("init pi");
  const before = filesUnder(home);
  const { stdout } = await run("init");
  expect(stdout).toMatch(/codex +Codex +found/);
  expect(stdout).toMatch(/pi +pi +set up for this user/);
  expect(stdout).toMatch(/gemini +Gemini CLI +not found/);
  expect(filesUnder(home)).toEqual(before);
});

test("it says what the agent will and will not get", async () => {
  const { stdout } = await initSandbox().run("init codex");
  expect(stdout).toMatch(
    /created .*hooks\.json[\s\S]*will get:[\s\S]*will not get:[\s\S]*code mode[\s\S]*\/hooks/,
  );
});

test("--dry-run shows the new lines, none of the user's, and writes nothing", async () => {
  const { run, write, home } = initSandbox();
  const text = '{\n  "env": { "TOKEN": "secret" },\n  "theme": "dark"\n}\n';
  const path = write(join(home, ".claude/settings.json"), text);
  const { stdout } = await run("init claude --dry-run");
  expect(stdout).toMatch(/would change .*settings\.json[\s\S]*\+ +"SessionStart"/);
  expect(stdout).not.toContain("secret");
  expect([filesUnder(home), readFileSync(path, "utf8")]).toEqual([[path], text]);
});

test("--project writes at the project's root, from any folder in it", async () => {
  const { pith, write, project } = initSandbox();
  write(".git/HEAD", "");
  write("src/file", "");
  await pith(["init", "copilot", "--project"], { cwd: join(project, "src") });
  expect(readFileSync(join(project, ".github/hooks/pith.json"), "utf8")).toContain(
    '"pith hook copilot --project"',
  );
});

test("a Claude Code without mods gets the settings hook", async () => {
  const { run, write, bin, agentChecks } = initSandbox();
  write(join(bin, "claude"), '#!/bin/sh\necho "2.1.150 (Claude Code)"\n', 0o755);
  expect((await run("init claude")).stdout).toMatch(/will not get:\n.*failing commands/);
  expect(await agentChecks()).toMatchObject([{ status: "ok" }]);
});

test.each([
  ["init vim", 2, /name one of claude, codex/],
  ["init --remove", 2, /name one of/],
  ["init cursor", 2, /pith CMD.*pith mcp/],
  ["init pi --direct-tools", 1, /--direct-tools does not apply to pi/],
  ["init claude --project --shell-prefix", 1, /cannot go in a project's settings/],
  ["init gemini", 1, /\.gemini\/settings\.json: it is not valid JSON .*line 2/],
])("pith %s is refused with its cause", async (line, status, cause) => {
  const { run, write, home } = initSandbox();
  const path = write(join(home, ".gemini/settings.json"), '{\n  "a": }');
  expect(await run(line)).toMatchObject({ status, stdout: "", stderr: expect.stringMatching(cause) });
  expect(filesUnder(home)).toEqual([path]);
});

test("killed as it writes, it leaves the old settings, and the next run takes its draft away", async () => {
  const { run, write, home, launch } = initSandbox();
  const path = write(join(home, ".gemini/settings.json"), '{ "theme": "dark" }');
  write("die.cjs", 'require("node:fs").renameSync = () => process.kill(process.pid, "SIGKILL");');
  await launch("node", ["-r", "./die.cjs", PITH, "init", "gemini"]).done;
  expect(readFileSync(path, "utf8")).toBe('{ "theme": "dark" }');
  expect(filesUnder(join(home, ".gemini"))).toHaveLength(2);
  await run("init gemini");
  expect(filesUnder(join(home, ".gemini"))).toEqual([path]);
});

describe("doctor", () => {
  test("runs every installed hook, and stores none of its samples", async () => {
    const { run, agentChecks, json } = initSandbox();
    for (const agent of AGENTS) await run(`init ${agent}`);
    await run("init gemini --project");
    const checks = await agentChecks();
    expect(checks.map(({ status }) => status)).toEqual(Array(AGENTS.length + 1).fill("ok"));
    expect(await json(["runs", "--all"])).toEqual([]);
  });

  test("reports a hook whose pith is gone, and a pith that is not on PATH", async () => {
    const { run, write, home, agentChecks } = initSandbox();
    await run("init gemini");
    const path = join(home, ".gemini/settings.json");
    write(path, readFileSync(path, "utf8").replace("/bin/pith.cjs", "/gone/pith.cjs"));
    expect(await agentChecks({ PATH: home })).toMatchObject([
      { status: "error", detail: expect.stringMatching(/gone.*failed.*run pith init gemini/) },
      { status: "error", name: "PATH" },
    ]);
  });

  test("does not run a program that a project's settings name", async () => {
    const { write, project, agentChecks } = initSandbox();
    const program = write("tools/pith", `#!/bin/sh\n: > "${project}/ran"\n`, 0o755);
    const hooks = [{ type: "command", command: `${program} hook gemini` }];
    write(".gemini/settings.json", JSON.stringify({ hooks: { AfterTool: [{ hooks }] } }));
    expect(await agentChecks()).toMatchObject([
      { status: "error", detail: expect.stringContaining("not tried") },
    ]);
    expect(existsSync(join(project, "ran"))).toBe(false);
  });
});

test.runIf(canMount)(
  "a disk that fills up leaves no half-written file, so init can be run again",
  async () => {
    const box = sandbox();
    box.write(
      "full.sh",
      `mount -t tmpfs -o size=64k none "$HOME"; mkdir "$HOME/.gemini"
     printf '{ "note": "%s" }' "$(head -c 9000 /dev/zero | tr '\\0' x)" | tee before > "$HOME/.gemini/settings.json"
     head -c 4096 /dev/zero > "$HOME/spare"; head -c 1M /dev/zero > "$HOME/fill"
     pith init pi; echo "pi $?"
     rm "$HOME/spare"; pith init gemini; echo "gemini $?"; cmp before "$HOME/.gemini/settings.json" && echo intact
     rm "$HOME/fill"; pith init pi > /dev/null; echo "pi $?"`,
    );
    const { stdout } = await box.sh("unshare -rm sh full.sh");
    expect(stdout.match(/^(pi \d|gemini \d|intact)$/gm)).toEqual(["pi 1", "gemini 1", "intact", "pi 0"]);
  },
);
