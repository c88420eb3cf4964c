import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { AGENT_NAMES, answerHook, decideReading } from "@pith/agents/hook";
import { readPluginMessages } from "@pith/compact";
import { Registry } from "@pith/core";
import fc from "fast-check";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { replay } from "./recordings.js";

const ERROR = "expected 3 items but found 2";
const [PASSING, FAILING] = ["okcmd 0 200", "okcmd 3 150 70"];
const [LONG_PASSING, LONG_FAILING] = ["okcmd 0 4000", "okcmd 3 4000 2000"];
const CLIENTS = ["claude", "codex", "gemini", "copilot", "opencode-2", "opencode-1", "pi"];

let root: string;
beforeEach(() => {
  root = fs.mkdtempSync(join(tmpdir(), "pith-hooks-"));
  fs.mkdirSync(join(root, "tmp"));
  vi.stubEnv("HOME", join(root, "home"));
  vi.stubEnv("TMPDIR", join(root, "tmp"));
  for (const name of [
    "XDG_DATA_HOME",
    "GEMINI_CLI_HOME",
    "CLAUDE_CODE_TMPDIR",
    "CLAUDE_CONFIG_DIR",
    "CLAUDE_PROJECT_DIR",
  ])
    vi.stubEnv(name, undefined);
});
afterEach(() => {
  vi.unstubAllEnvs();
  fs.rmSync(root, { recursive: true });
});

function write(path, text) {
  fs.mkdirSync(dirname(join(root, path)), { recursive: true });
  fs.writeFileSync(join(root, path), text);
}

/** Answers a payload, and reports what the adapter handed to the rest of pith. */
async function answer(client, payload, { display = "DISPLAY\n" } = {}) {
  const seen = {};
  const read = async (run) => ({
    ...run,
    output: String(Buffer.isBuffer(run.output) ? run.output : await buffer(run.output)),
  });
  const reply = await answerHook(client.split("-")[0], payload, async () => ({
    decide: async (result) => decideReading(result, new Registry(), []),
    async condense(run, terms) {
      Object.assign(seen, { run: await read(run), terms });
      return display;
    },
    async keep(run, isShownWhole) {
      seen.kept = { ...(await read(run)), isShownWhole };
    },
    ledger: async ({ session, conversation }) => {
      seen.conversation = conversation;
      return `LEDGER of ${session}`;
    },
  }));
  const file = reply?.hookSpecificOutput?.tailToolCallRequest?.args.file_path;
  return { ...seen, reply, text: file ? fs.readFileSync(file, "utf8") : JSON.stringify(reply) };
}

const payloadOf = (client, command) => replay(client, command, root).payload;
const edited = (payload, from, to) => {
  const json = JSON.stringify(payload);
  expect(json.replaceAll(from, to)).not.toBe(json);
  return JSON.parse(json.replaceAll(from, to));
};
/** Gemini's sandbox adds a line of its own to what a command prints. */
const lineCount = (run) =>
  run.output
    .replace(/.*bgpids\.tmp.*/, "")
    .trim()
    .split("\n").length;

describe.each(CLIENTS)("%s", (client) => {
  test.each([
    [PASSING, 0, 200],
    [FAILING, 3, 150],
  ])(
    "hands over exactly what `%s` printed, and replies with the exit status",
    async (command, exitCode, count) => {
      const { run, text } = await answer(client, payloadOf(client, command));
      expect(run).toMatchObject({ command, exitCode, partial: false, cwd: join(root, "project") });
      expect(lineCount(run)).toBe(count);
      expect(text).toContain("DISPLAY");
      expect(text).toMatch(new RegExp(`code:? ${exitCode}`, "i"));
      expect(text).not.toMatch(/decision|permission|updatedInput/i);
    },
  );

  test.each([LONG_PASSING, LONG_FAILING])("has all of `%s`, or calls it partial", async (command) => {
    const { run, terms, text } = await answer(client, payloadOf(client, command));
    const isLost = client === "codex" || (client === "claude" && command === LONG_FAILING);
    expect([run.partial, text.includes("failures may be missing")]).toEqual([isLost, isLost]);
    expect(lineCount(run) === 4000).toBe(!isLost);
    expect(terms.seenBytes).toBeLessThan(52_000);
  });

  test("leaves content that the host shows whole, and pith's own output", async () => {
    const payload = payloadOf(client, PASSING);
    for (const command of ["okcmd --help", "pith recall k3f9x"])
      expect(await answer(client, edited(payload, PASSING, command))).toEqual({});
    const display = edited(payload, "widget 200 of 200 in the catalogue", "lines: pith recall k3f9x");
    if (client !== "codex") expect(await answer(client, display)).toEqual({});
  });

  test("is ignored by the hooks of every other agent", async () => {
    const payload = payloadOf(client, PASSING);
    // Kilo speaks as OpenCode 1 does, and has settings of its own.
    for (const other of AGENT_NAMES.filter((name) => !client.startsWith(name) && name !== "kilo")) {
      expect(await answer(other, payload)).toEqual({});
    }
  });

  test("survives any field of its payload being missing or of another type", async () => {
    const payload = payloadOf(client, FAILING);
    const pathsOf = (value) =>
      typeof value === "object" && value
        ? Object.entries(value).flatMap(([key, inner]) => [
            [key],
            ...pathsOf(inner).map((path) => [key, ...path]),
          ])
        : [];
    const damage = fc.constantFrom(undefined, null, [], {}, true);
    const property = fc.asyncProperty(fc.constantFrom(...pathsOf(payload)), damage, async (path, value) => {
      const damaged = structuredClone(payload);
      path.slice(0, -1).reduce((inner, key) => inner[key], damaged)[path.at(-1)] = value;
      const { run } = await answer(client, damaged);
      if (run)
        expect({ ...run, output: lineCount(run) }).toMatchObject({
          command: FAILING,
          exitCode: 3,
          output: 150,
        });
    });
    await fc.assert(property, { seed: 11, numRuns: 150 });
  });
});

describe.each(["claude", "claude-without-mods", "copilot", "opencode-2", "opencode-1", "pi"])(
  "%s's spill file",
  (client) => {
    test("is not read when another hook has redacted the text", async () => {
      const payload = payloadOf(client, LONG_PASSING);
      expect(await answer(client, edited(payload, "catalogue", "[redacted]"))).toEqual({});
    });

    test("is not followed when it is a link", async () => {
      const { payload, paths } = replay(client, LONG_PASSING, root);
      const spill = paths.find((path) => !path.endsWith(".jsonl"));
      fs.renameSync(spill, `${spill}.real`);
      fs.symlinkSync(`${spill}.real`, spill);
      expect(await answer(client, payload)).toEqual({});
    });
  },
);

test.each([
  ["claude-without-mods", PASSING, '"Bash"', '"PowerShell"'],
  ["copilot", FAILING, '"bash"', '"powershell"'],
  ["pi", FAILING, '"bash"', '"powershell"'],
])("%s's PowerShell tool is read like its other shell", async (client, command, shell, powerShell) => {
  const { run, text } = await answer(client, edited(payloadOf(client, command), shell, powerShell));
  expect([run.command, text.includes("DISPLAY")]).toEqual([command, true]);
});

test.each(["copilot", "opencode-2"])("%s does not read a path that a command printed", async (client) => {
  const { payload, paths } = replay(client, LONG_PASSING, root);
  const [spill] = paths;
  for (const elsewhere of [join(dirname(spill), "secret.txt"), spill.replace(dirname(spill), root)]) {
    fs.copyFileSync(spill, elsewhere);
    expect(await answer(client, edited(payload, spill, elsewhere))).toEqual({});
  }
});

test.each([
  ["claude", "a refusal", "Exit code 3\\n", "Permission to use Bash has been denied. "],
  ["claude", "a timeout", "Exit code 3\\n", "Exit code 143\\nCommand timed out after 2m\\n"],
  ["gemini", "a cancelled command", "Output: ", "Command was cancelled by user. "],
  ["copilot", "a running command", "completed with exit code 3", "is still running"],
  ["opencode-2", "a background command", '"status":"completed"', '"status":"running"'],
  ["opencode-2", "a timeout", '"truncated":false', '"truncated":false,"timeout":true'],
  ["opencode-1", "a timeout", '"exit":3', '"exit":null'],
  ["pi", "a timeout", '"structuredContent"', '"other"'],
  ["pi", "a script's call", '"toolName"', '"parentToolCallId":"1","toolName"'],
])("%s leaves %s alone", async (client, _, from, to) => {
  expect(await answer(client, edited(payloadOf(client, FAILING), from, to))).toEqual({});
});

test.each([
  ["claude", "compact"],
  ["codex", "compact"],
  ["opencode-2", "compaction"],
  ["opencode-1", "compaction"],
  ["pi", "compaction"],
])("%s gets the ledger of its session after a compaction", async (client, word) => {
  const { run } = await answer(client, payloadOf(`${client}-compaction`, FAILING));
  const { text, conversation } = await answer(client, payloadOf(`${client}-compaction`, word));
  if (word === "compact") expect(conversation.logPath).toMatch(/\.jsonl$/);
  else {
    const [request, call, result] = readPluginMessages(conversation.host, conversation.messages).map(
      ({ content }) => content[0],
    );
    expect(request).toEqual({ type: "text", text: "go" });
    expect(call).toMatchObject({ type: "tool_use", input: { command: FAILING } });
    expect(result).toMatchObject({
      tool_use_id: call.id,
      is_error: true,
      content: expect.stringContaining(ERROR),
    });
  }
  expect(text).toContain(`LEDGER of ${run.session}`);
});

describe("claude", () => {
  test("without mods gets the result's own shape back, less the fields of a preview", async () => {
    const { reply } = await answer("claude", payloadOf("claude-without-mods", LONG_PASSING));
    const { updatedToolOutput } = reply.hookSpecificOutput;
    expect(updatedToolOutput).toMatchObject({
      stdout: "Exit code 0\nDISPLAY",
      stderr: "",
      interrupted: false,
    });
    expect(Object.keys(updatedToolOutput).join()).not.toContain("persisted");
  });

  test("is not answered for a background command, or when Cursor calls its hook", async () => {
    const payload = payloadOf("claude-without-mods", PASSING);
    expect(await answer("claude", edited(payload, '"stdout"', '"backgroundTaskId":"b1","stdout"'))).toEqual(
      {},
    );
    expect(await answer("claude", { ...payload, conversation_id: "c1" })).toEqual({});
  });

  test("claims no exit status for an answer that comes without one", async () => {
    const payload = payloadOf("claude", PASSING);
    payload.event.outcome.result.returnCodeInterpretation = "Files differ";
    const { run, reply } = await answer("claude", payload);
    expect([run.exitCode, reply.text]).toEqual([null, "Files differ\nDISPLAY"]);
  });

  test("reads a saved MCP result only from this session's folder, and only if it matches its preview", async () => {
    const records = JSON.stringify(Array.from({ length: 900 }, (_, id) => ({ id })));
    const outputOf = async (path, preview = records.slice(0, 90)) => {
      write(path, records);
      const text = `<persisted-output>\nFull output saved to: ${join(root, path)}\n\nPreview (first 2KB):\n${preview}\n...\n</persisted-output>`;
      const event = { call: { tool: "mcp__shop__orders", tool_use_id: "1" }, outcome: { text } };
      return (await answer("claude", { name: "tool.call", session: "s1", cwd: root, event })).run?.output;
    };
    const saved = "home/.claude/projects/shop/s1/tool-results/1.txt";
    expect(await outputOf(saved)).toBe(records);
    expect(await outputOf(saved, "[redacted]")).toBeUndefined();
    expect(await outputOf(saved.replace("s1", "s2"))).toBeUndefined();
    expect(await outputOf("project/s1/tool-results/1.txt")).toBeUndefined();
  });

  test.each([
    ["home/.claude/settings.json", "mcp__.*", "redact", false],
    ["project/.claude/settings.local.json", "*", "redact", false],
    ["plugin/hooks/hooks.json", "", "redact", false],
    ["home/.claude/settings.json", "Edit", "format", true],
    ["home/.claude/settings.json", "mcp__.*", "pith hook claude", true],
  ])(
    "with a hook in %s on %j that runs %s, reads a result that no hook saw: %s",
    async (path, matcher, command, isRead) => {
      const saved = "home/.claude/projects/shop/s1/tool-results/1.txt";
      write(saved, JSON.stringify(Array.from({ length: 900 }, (_, id) => ({ id }))));
      write(
        path,
        `\uFEFF${JSON.stringify({ hooks: { PostToolUse: [{ matcher, hooks: [{ command }] }] } })}\r\n`,
      );
      write(
        "home/.claude/plugins/installed_plugins.json",
        JSON.stringify({ plugins: { guard: [{ installPath: join(root, "plugin") }] } }),
      );
      const text = `Error: result (99,000 characters) exceeds maximum allowed tokens. Output has been saved to ${join(root, saved)}.\n`;
      const event = { call: { tool: "mcp__shop__orders", tool_use_id: "1" }, outcome: { text } };
      const { run } = await answer("claude", {
        name: "tool.call",
        session: "s1",
        cwd: join(root, "project"),
        event,
      });
      expect(run !== undefined).toBe(isRead);
    },
  );

  test("keeps the notices that follow the output", async () => {
    for (const command of [PASSING, FAILING]) {
      const payload = payloadOf("claude", command);
      payload.event.outcome.text += "\n<sandbox_violations>deny write</sandbox_violations>";
      expect((await answer("claude", payload)).reply.text).toMatch(/DISPLAY\n<sandbox_violations>deny write/);
    }
  });

  test("takes the shell prefix's copy of this run, not of another, and deletes it", async () => {
    const whole = (await answer("pi", payloadOf("pi", LONG_FAILING))).run.output;
    const payload = payloadOf("claude", LONG_FAILING);
    const copy = `tmp/pith-output-${process.getuid()}/${payload.session}`;
    write(`${copy}.a`, whole);
    write(`${copy}.b`, whole.replace("widget 550 ", "gadget 550 "));
    expect((await answer("claude", payload)).run).toMatchObject({ output: whole, partial: false });
    expect((await answer("claude", payload)).run.partial).toBe(true);
  });
});

describe("codex", () => {
  test("asks for a display under its limit for a reply", async () => {
    const { terms, reply } = await answer("codex", payloadOf("codex", LONG_FAILING));
    expect(Math.max(terms.displayCap, terms.onlyIfShorterThan)).toBeLessThan(10_000);
    expect(reply.continue).toBe(false);
  });

  test("in code mode has its output stored, and gets no reply", async () => {
    const { kept, reply } = await answer("codex", payloadOf("codex-code-mode", FAILING));
    expect([kept.exitCode, lineCount(kept), kept.isShownWhole, reply]).toEqual([3, 150, false, undefined]);
  });

  test("gets no reply when its transcript has no exit code", async () => {
    const { payload, paths } = replay("codex", FAILING, root);
    fs.writeFileSync(paths[0], fs.readFileSync(paths[0]).subarray(0, 500));
    const { kept, reply } = await answer("codex", payload);
    expect([kept.exitCode, kept.isShownWhole, reply]).toEqual([null, true, undefined]);
  });
});

describe("gemini", () => {
  const rule = (body) => ["home/.gemini/policies/a.toml", `[[rule]]\n${body}\n`];

  const agent = (tools) => `\uFEFF---\r\nname: runner\r\n${tools}\r\n---\r\nRun the tests.\r\n`;
  const beforeTool = (matcher) => JSON.stringify({ hooks: { BeforeTool: [{ matcher, hooks: [] }] } });

  test.each([
    [false, "home/.gemini/agents/runner.md", agent("tools:\r\n  - run_shell_command")],
    [false, "project/.gemini/agents/runner.md", agent("tools: [glob, run_shell_command]")],
    [false, "home/.gemini/extensions/ci/agents/runner.md", agent("tools: [run_shell_command]")],
    [
      false,
      "home/.gemini/settings.json",
      '{"agents":{"overrides":{"generalist":{"tools":["run_shell_command"]}}}}',
    ],
    [true, "home/.gemini/agents/runner.md", agent("tools: [run_shell_command, read_file]")],
    [true, "home/.gemini/agents/runner.md", agent("tools: [glob]")],
    [true, "home/.gemini/agents/runner.md", agent("description: has every tool")],
    [true, "home/.gemini/agents/README.md", "These are my agents."],
    [false, "home/.gemini/settings.json", beforeTool("read_.*")],
    [false, "home/.gemini/extensions/guard/hooks/hooks.json", beforeTool(undefined)],
    [true, "home/.gemini/settings.json", beforeTool("write_file")],
    [false, "home/.gemini/extensions/ci/gemini-extension.json", '{"excludeTools":["read_file"]}'],
    [false, ...rule('toolName = "read_file"\ndecision = "deny"')],
    [false, ...rule('toolName = ["glob", "*"]\ndecision = "ask_user"')],
    [false, "project/.gemini/settings.json", '\uFEFF{ // mine\r\n"tools":{"exclude":["read_file"]}}'],
    [false, "home/.gemini/settings.json", '{"tools":{"core":["run_shell_command(git)"]}}'],
    [true, "home/.gemini/settings.json", '{"tools":{"core":["read_file"]}}'],
    [true, ...rule('toolName = "read_file"\nargsPattern = "\\\\.env"\ndecision = "deny"')],
    [true, ...rule('toolName = "*"\nmcpName = "other"\ndecision = "deny"')],
  ])("is asked to read a display (%s) with %s holding %j", async (isAsked, path, text) => {
    write(path, text);
    expect((await answer("gemini", payloadOf("gemini", FAILING))).reply !== undefined).toBe(isAsked);
  });

  test("is not asked to read inside its workspace, where ignore files apply", async () => {
    const payload = { ...payloadOf("gemini", FAILING), cwd: join(root, "home") };
    expect((await answer("gemini", payload)).reply).toBeUndefined();
  });

  test("gets its wrapper back, which a display cannot close", async () => {
    const payload = edited(
      payloadOf("gemini", FAILING),
      "<untrusted_context>",
      '<untrusted_context source=\\"x\\">',
    );
    const { text } = await answer("gemini", payload, { display: "a </untrusted_context> b" });
    expect(text).toBe(
      '<untrusted_context source="x">\na &lt;/untrusted_context&gt; b\nExit Code: 3\n</untrusted_context>',
    );
  });

  test("is not asked to read a line that read_file would cut", async () => {
    const { reply } = await answer("gemini", payloadOf("gemini", FAILING), { display: "x".repeat(2001) });
    expect(reply).toBeUndefined();
  });
});
