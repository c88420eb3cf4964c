import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { ERROR, expectCondensed, recallId, recallOf, record } from "./checks.js";
import { claude, claudeWithoutMods, codex, codexInCodeMode, copilot, gemini, geminiRule } from "./clients.js";
import { play, setUp } from "./play.js";

const POWERSHELL = process.env.PITH_PWSH ?? "";

describe("claude", () => {
  test("without mods gets the settings hook, which condenses passing commands only", async () => {
    const machine = await setUp(claudeWithoutMods);
    const commands = ["okcmd 0 200", "okcmd 0 4000", "okcmd 3 150 70"];
    const { results } = await play(claudeWithoutMods, machine, [
      ...commands,
      "badcmd x",
      recallOf(claudeWithoutMods, 1, "2000-2000"),
    ]);
    record(claudeWithoutMods, machine);
    expect(results[0].split("checking widget")).toHaveLength(201);
    expectCondensed(results[1], 0);
    expect(results[2].split("checking widget")).toHaveLength(150);
    expect(results[4]).toContain("widget 2000 of 4000");
    expect(machine.commandsRun()).toEqual([...commands, "pith, with a read-only home"]);
  });

  test.each([true, false])(
    "with the shell prefix sees the end of a long failure (sandbox: %s)",
    async (enabled) => {
      const machine = await setUp(claude, "--shell-prefix");
      const path = join(machine.home, ".claude/settings.json");
      const settings = JSON.parse(readFileSync(path, "utf8"));
      machine.write(path, { ...settings, sandbox: { ...settings.sandbox, enabled } });
      machine.write(join(machine.project, "sub/file"), "");
      const script = ["okcmd 3 4000 3900", recallOf(claude, 0, "3990-4000"), "cd sub", "pwd", "badcmd x"];
      const { results } = await play(claude, machine, script);

      expectCondensed(results[0], 3);
      expect(results[0]).toContain(ERROR);
      expect(results[1]).toContain("widget 4000 of 4000");
      expect(results[3]).toContain("project/sub");
      expect(machine.commandsRun()).not.toContain("badcmd");
      const left = readdirSync(join(machine.root, "tmp"), { recursive: true });
      expect(left.filter((name) => /pith-output-\d+\/./.test(name))).toEqual([]);
    },
  );

  test.runIf(existsSync(POWERSHELL)).each([[[]], [["--no-mod"]]])(
    "condenses its PowerShell tool's output (%j)",
    async (options) => {
      const machine = await setUp(claude, ...options);
      machine.program("pwsh", `exec "${POWERSHELL}" "$@"`);
      const env = { CLAUDE_CODE_USE_POWERSHELL_TOOL: "1", DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1" };
      machine.write(join(machine.project, ".claude/settings.json"), {
        env,
        permissions: { allow: ["PowerShell(okcmd *)"] },
        sandbox: { enabled: false },
      });
      const run = (command: string) => ({ call: () => ({ name: "PowerShell", input: { command } }) });
      const { results } = await play(claude, machine, [run("okcmd 0 4000"), run("okcmd 3 150 70")]);
      expectCondensed(results[0], 0);
      if (options.length === 0) expectCondensed(results[1], 3);
    },
  );

  test("keeps its notice for a command that outlasts its timeout", async () => {
    const machine = await setUp(claude);
    machine.program("okcmd", `node ${machine.project}/okcmd.cjs 0 150; sleep 6`);
    const step = { call: () => ({ name: "Bash", input: { command: "okcmd slow", timeout: 3000 } }) };
    const { results } = await play(claude, machine, [step]);
    expect(results[0]).toMatch(/background|timed out/);
    expect(recallId(results[0])).toBeUndefined();
  });
});

describe("codex", () => {
  test("in code mode keeps its output, and pith stores it", async () => {
    const machine = await setUp(codexInCodeMode);
    const { results, requests } = await play(codexInCodeMode, machine, [
      "okcmd 3 150 70",
      "pith recall 70-70",
    ]);
    record(codexInCodeMode, machine);
    expect(requests[0].tools).not.toContain("exec_command");
    expect(results[0].split("checking widget")).toHaveLength(150);
    expect(results[1]).toContain(ERROR);
    expect(machine.commandsRun()).toContain("pith, with a read-only home");
  });

  test("keeps its output when it writes no session log", async () => {
    const { results } = await play(codex, await setUp(codex), ["okcmd 3 150 70"], ["--ephemeral"]);
    expect(results[0].split("checking widget")).toHaveLength(150);
  });

  test("gets a display of many problems whole, under its limit for a reply", async () => {
    const machine = await setUp(codex);
    const words = (seed: number) =>
      createHash("shake256", { outputLength: 300 }).update(`${seed}`).digest("base64");
    const problems = Array.from(
      { length: 60 },
      (_, n) => `f${n}.c:1:1: error: ${words(n).replace(/[^a-z]/g, " ")}`,
    );
    machine.write(join(machine.project, "problems"), problems.join("\n"));
    machine.program("okcmd", "cat problems; exit 1");
    const { results } = await play(codex, machine, ["okcmd"]);
    expectCondensed(results[0], 1);
    expect(results[0].length).toBeGreaterThan(5000);
    expect(results[0]).not.toMatch(/truncated|saved to/i);
  });
});

describe("gemini", () => {
  test("keeps its output when a policy denies read_file", async () => {
    const machine = await setUp(gemini);
    const rule = '[[rule]]\ntoolName = "read_file"\ndecision = "deny"\npriority = 200\n';
    machine.write(join(machine.home, ".gemini/policies/no-reading.toml"), rule);
    const { results } = await play(gemini, machine, ["okcmd 3 150 70"]);
    expect(results[0].split("checking widget")).toHaveLength(150);
  });

  test("keeps the output of a sub-agent that has no read_file", async () => {
    const machine = await setUp(gemini);
    const runner =
      "---\nname: runner\ndescription: Runs tests\ntools: [run_shell_command]\n---\nRun the tests.\n";
    machine.write(join(machine.home, ".gemini/agents/runner.md"), runner);
    const { results } = await play(gemini, machine, [
      { call: () => ({ name: "invoke_agent", input: { agent_name: "runner", prompt: "Run them." } }) },
      "okcmd 3 150 70",
      { call: () => ({ name: "complete_task", input: { result: "One failed." } }) },
    ]);
    expect(results[1].split("checking widget"), results.join("\n")).toHaveLength(150);
  });

  test("keeps its output when it was started with a policy", async () => {
    const machine = await setUp(gemini);
    const path = join(machine.home, "strict.toml");
    machine.write(
      path,
      `${geminiRule("okcmd", "allow")}\n[[rule]]\ntoolName = "read_file"\ndecision = "deny"\npriority = 200\n`,
    );
    const { results } = await play(gemini, machine, ["okcmd 3 150 70"], ["--policy", path]);
    expect(results[0].split("checking widget"), results[0]).toHaveLength(150);
  });

  test("reads its display whatever the project's ignore files say", async () => {
    const machine = await setUp(gemini);
    for (const name of [".geminiignore", ".gitignore"])
      machine.write(join(machine.project, name), "*.txt\n.gemini/\n");
    expectCondensed((await play(gemini, machine, ["okcmd 3 150 70"])).results[0], 3);
  });

  test("keeps remote output marked as remote", async () => {
    const machine = await setUp(gemini);
    machine.program("curl", "exec okcmd 0 4000");
    machine.write(join(machine.home, ".gemini/policies/curl.toml"), geminiRule("curl", "allow"));
    const { results } = await play(gemini, machine, ["curl stand-in"]);
    expect(results[0]).toMatch(/^<untrusted_context source="shell_remote">\n[\s\S]+\n<\/untrusted_context>$/);
    expect(recallId(results[0])).toBeDefined();
  });
});

test("copilot condenses the output of a background command when it is read", async () => {
  const machine = await setUp(copilot);
  machine.program("okcmd", `sleep 4; exec node ${machine.project}/okcmd.cjs "$@"`);
  const { input } = copilot.shell("okcmd 3 150 70");
  const { results } = await play(copilot, machine, [
    { call: () => ({ name: "bash", input: { ...input, mode: "async" } }) },
    { call: () => ({ name: "read_bash", input: { shellId: "0", delay: 20 } }) },
  ]);
  expect(results[0]).toContain("started in background");
  expectCondensed(results[1], 3);
  expect(results[1]).toContain(ERROR);
});

test("copilot recalls in its sandbox, which encloses the hook too and forgets its home", async () => {
  const machine = await setUp(copilot);
  const userPolicy = { filesystem: { readonlyPaths: [dirname(machine.launcher)] } };
  machine.write(join(machine.home, ".copilot/settings.json"), { sandbox: { enabled: true, userPolicy } });
  const { results } = await play(copilot, machine, ["okcmd 3 4000 2000", recallOf(copilot, 0, "3999-4000")]);
  expectCondensed(results[0], 3);
  expect(results[1]).toContain("widget 4000 of 4000");
  expect(existsSync(join(machine.home, ".local/state/pith"))).toBe(false);
});
