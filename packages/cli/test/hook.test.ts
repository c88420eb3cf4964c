import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { replay } from "../../agents/test/recordings.js";
import { filesUnder, idIn, onLinux, PITH, sandbox } from "./sandbox.js";

const ERROR = "expected 3 items but found 2";
const FAILING = "okcmd 3 150 70";
const SILENT = { status: 0, stdout: "", stderr: "" };

function hookSandbox() {
  const box = sandbox();
  const send = (agent, payload, options = {}) =>
    box.pith(["hook", ...agent.split(" ")], { input: JSON.stringify(payload), ...options });
  return {
    ...box,
    send,
    payloadOf: (client, command = FAILING) => replay(client, command, box.root).payload,
  };
}

test.each(["claude", "codex", "gemini", "copilot", "opencode-2", "opencode-1", "pi"])(
  "%s gets the failure, and an id that recalls the rest",
  async (client) => {
    const { send, payloadOf, pith } = hookSandbox();
    const { stdout, stderr } = await send(client.split("-")[0], payloadOf(client));
    const file = JSON.parse(stdout).hookSpecificOutput?.tailToolCallRequest.args.file_path;
    const text = file ? readFileSync(file, "utf8") : stdout;
    expect([text.includes(ERROR), text.includes("widget 30 "), stderr]).toEqual([true, false, ""]);
    expect((await pith(["recall", idIn(text), "30-30"])).stdout).toContain("widget 30 of 150");
  },
);

test("a host that shows only a short end of its saved output gets a display that is shorter still", async () => {
  const { send, write, project } = hookSandbox();
  const rows = Array.from({ length: 4000 }, (_, n) => `INFO checking widget ${n}`);
  write("saved", `${rows.join("\n")}\n`);
  const outputPath = join(project, "saved");
  const output = `...output truncated...\n\nFull output saved to: ${outputPath}\n\n${rows.slice(-400).join("\n")}\n`;
  const event = {
    call: { tool: "bash", args: { command: "./check" } },
    result: { output, metadata: { exit: 0, truncated: true, outputPath } },
  };
  const { stdout } = await send("kilo", { name: "tool.execute.after", session: "s", cwd: project, event });
  expect(stdout).toContain("widget 1\\n");
  expect(stdout).toContain("pith recall");
});

test("output that the host had cut is stored as partial", async () => {
  const { send, payloadOf, json } = hookSandbox();
  await send("claude", payloadOf("claude", "okcmd 3 4000 2000"));
  expect(await json(["runs"])).toMatchObject([{ state: "partial", exitCode: 3 }]);
});

test("output that Codex's code mode shows as it is counts as no saving", async () => {
  const { send, payloadOf, json, state } = hookSandbox();
  expect(await send("codex", payloadOf("codex-code-mode"))).toMatchObject(SILENT);
  expect(await json(["runs"])).toHaveLength(1);
  expect(existsSync(join(state, "stats"))).toBe(false);
});

test("the ledger lists this session's runs only, even when the conversation cannot be read", async () => {
  const { send, payloadOf } = hookSandbox();
  const ours = await send("claude", payloadOf("claude-compaction"));
  const theirs = await send("claude", payloadOf("claude"));
  const { stdout } = await send("claude", payloadOf("claude-compaction", "compact"));
  expect(stdout).toContain(idIn(ours.stdout));
  expect(stdout).not.toContain(idIn(theirs.stdout));
});

test("a project's hook gives way to the user's", async () => {
  const { send, payloadOf, pith } = hookSandbox();
  expect((await send("codex --project", payloadOf("codex"))).stdout).toContain(ERROR);
  await pith(["init", "codex"]);
  expect(await send("codex --project", payloadOf("codex"))).toMatchObject(SILENT);
});

describe("the original output stands", () => {
  test.each(["", "{", "null", "[]", '{"toolResult":7}', "\u0000\uFFFF"])(
    "for the payload %j",
    async (input) => {
      expect(await sandbox().pith(["hook", "copilot"], { input })).toMatchObject(SILENT);
    },
  );

  test("for an agent or an option that this pith does not know", async () => {
    expect(await sandbox().pith(["hook", "newcomer", "--new"])).toMatchObject({ status: 0, stdout: "" });
  });

  test("for small output, which never touches the disk", async () => {
    const { send, payloadOf, home } = hookSandbox();
    expect(await send("copilot", payloadOf("copilot", "okcmd 0 3"))).toMatchObject(SILENT);
    expect(filesUnder(home)).toEqual([]);
  });

  test("with PITH=off", async () => {
    const { send, payloadOf } = hookSandbox();
    expect(await send("pi", payloadOf("pi"), { env: { PITH: "off" } })).toMatchObject(SILENT);
  });

  test.each([
    ["cd web && PITH=off okcmd", true],
    ["export CI=1 PITH='OFF'; okcmd", true],
    ["bash -c 'env PITH=off okcmd | tail -500'", true],
    ["$env:PITH = 'off'; okcmd", true],
    ["okcmd --grep PITH=off", false],
  ])("for the command line `%s`: %s", async (command, stands) => {
    const { send, payloadOf } = hookSandbox();
    const payload = payloadOf("pi");
    payload.event.input.command = command;
    expect((await send("pi", payload)).stdout === "").toBe(stands);
  });

  test("in Gemini when a sub-agent could not read the display, and is then not kept", async () => {
    const { send, payloadOf, write, json } = hookSandbox();
    write(".gemini/agents/runner.md", "---\nname: runner\ntools: [run_shell_command]\n---\n");
    expect(await send("gemini", payloadOf("gemini"))).toMatchObject(SILENT);
    expect(await json(["runs"])).toEqual([]);
  });

  test.runIf(onLinux)("in a Gemini that was started with a policy", async () => {
    const { launch, payloadOf } = hookSandbox();
    const input = JSON.stringify(payloadOf("gemini"));
    const gemini = (...args) =>
      launch("sh", ["-c", "pith hook gemini; exit", "gemini", ...args], { input }).done;
    expect(await gemini("--policy", "strict.toml")).toMatchObject(SILENT);
    expect((await gemini("--yolo")).stdout).toContain("read_file");
  });

  test("when nothing can be stored", async () => {
    const { send, payloadOf, write } = hookSandbox();
    const file = write("not-a-folder", "");
    expect(await send("pi", payloadOf("pi"), { env: { HOME: file, TMPDIR: file } })).toMatchObject(SILENT);
  });

  // Both wait for the whole deadline, so they wait together.
  test("at the deadline, when the payload never ends or the work never yields", async () => {
    const { send, payloadOf, write, env, json } = hookSandbox();
    const unfed = once(spawn(process.execPath, [PITH, "hook", "pi"], { env }), "exit");
    const stall = write(
      "stall.cjs",
      `const fs = require("node:fs");
      const { writeSync } = fs;
      fs.writeSync = (...args) => {
        if (args[0] > 2) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 60_000);
        return writeSync(...args);
      };`,
    );
    const stalled = await send("pi", payloadOf("pi"), {
      env: { NODE_OPTIONS: `--require ${stall}`, PITH_DEBUG: "1" },
    });
    expect(stalled).toMatchObject({ ...SILENT, stderr: expect.stringContaining("before the deadline") });
    expect(await json(["runs"])).toEqual([]);
    expect(await unfed).toEqual([0, null]);
  });
});

describe("pi's extension", () => {
  /** Installs it, and calls it as pi would, in a process of its own. */
  async function callExtension(box, event, hook?) {
    await box.pith(["init", "pi"]);
    const source = readFileSync(join(box.home, ".pi/agent/extensions/pith.js"), "utf8");
    const edited = hook ? source.replace(/"hook":\[.*?\]/, `"hook":${JSON.stringify(hook)}`) : source;
    box.write(
      "host.mjs",
      `import extension from "${pathToFileURL(box.write("extension.mjs", edited))}";
      const handlers = {};
      extension({ on: (name, handler) => { handlers[name] = handler; } });
      const context = { cwd: process.cwd(), sessionManager: { getSessionId: () => "s" } };
      console.log(JSON.stringify((await handlers.tool_result(${JSON.stringify(event)}, context)) ?? null));`,
    );
    return JSON.parse((await box.sh(`"${process.execPath}" host.mjs`)).stdout);
  }

  test("replaces the text and keeps the structured copy", async () => {
    const box = hookSandbox();
    const { event } = box.payloadOf("pi");
    const { content, structuredContent } = await callExtension(box, event);
    expect(content[0].text).toMatch(/pith recall .*\nCommand exited with code 3$/);
    expect(structuredContent).toEqual(event.structuredContent);
  });

  test("starts no process for small output", async () => {
    const box = hookSandbox();
    const event = { ...box.payloadOf("pi").event, content: [{ type: "text", text: "small" }] };
    expect(await callExtension(box, event, ["touch", "started"])).toBeNull();
    expect(existsSync(join(box.project, "started"))).toBe(false);
  });

  test.each([[["/no/such/pith"]], [["echo", "not JSON"]], [["false"]]])(
    "changes nothing when pith is %j",
    async (hook) => {
      const box = hookSandbox();
      expect(await callExtension(box, box.payloadOf("pi").event, hook)).toBeNull();
    },
  );
});
