// The plugins that `pith init` writes, each in a stand-in for its host. `npm run test:agents` has the real hosts.
import { spawnSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { sourceFile } from "../../agents/test/source-files.js";
import { sandbox } from "./sandbox.js";

const PLUGINS = {
  claude: ".claude/skills/pith/hooks/register.js",
  opencode: ".config/opencode/plugins/pith.js",
  kilo: ".config/kilo/plugins/pith.js",
  cline: ".cline/plugins/pith.js",
  pi: ".pi/agent/extensions/pith.js",
};
const THRESHOLD = "CLAUDE_AUTOCOMPACT_PCT_OVERRIDE";
const IMAGE = { type: "image", source: { data: "AAAA" } };
const UNKNOWN = { type: "hologram", frames: [1, 2] };
const textOf = (file) => sourceFile(file, 300);

afterEach(() => vi.unstubAllEnvs());

async function load(agent) {
  const box = sandbox();
  await box.pith(["init", agent]);
  for (const name of ["PITH_HOME", "XDG_STATE_HOME", "XDG_CONFIG_HOME"]) vi.stubEnv(name, undefined);
  for (const [name, value] of Object.entries(box.env)) vi.stubEnv(name, value);
  const path = join(box.project, "plugin.mjs");
  copyFileSync(join(box.home, PLUGINS[agent]), path);
  // A busy machine must not run into Cline's short deadline.
  writeFileSync(path, readFileSync(path, "utf8").replace(/"timeoutMs":\d+/, '"timeoutMs":60000'));
  return { box, plugin: await import(path) };
}

/** Claude Code, as far as the mod sees it. */
async function claudeCode(env = {}) {
  const { box, plugin } = await load("claude");
  const hooks = {};
  plugin.register((name, ...rest) => {
    hooks[rest.length > 1 ? rest[0].door : name] = rest.at(-1);
  });
  const rows = [{ role: "user", text: "Go.", toolUses: [], handle: "first" }];
  const sent = [{ role: "user", content: "Go." }];
  const $ = {
    session: {
      id: async () => "s1",
      cwd: async () => box.project,
      usage: async () => ({ context: {} }),
      messages: async ({ as }) => (as ? sent : rows),
    },
    env: {
      get: async (name) => env[name],
      set: async (name, value) => Object.assign(env, { [name]: value }),
    },
    process: {
      run: async ([program, ...args], { stdin }) =>
        spawnSync(program, args, { input: stdin, encoding: "utf8" }),
    },
  };
  const raise = (name, event) => hooks[name]($, event, async (passed) => passed);
  /** Adds a read. Unless `isHeard`, the mod is not told, which is quicker. */
  async function read(file, { blocks = [], beside = [], reply = [], isHeard = false, agentId } = {}) {
    const [id, input] = [`c${rows.length}`, { file_path: `part${file}.txt` }];
    rows.push({
      role: "assistant",
      text: "",
      toolUses: [{ tool_use_id: id, tool: "Read", input }],
      handle: `a${id}`,
    });
    sent.push({ role: "assistant", content: [...reply, { type: "tool_use", id, name: "Read", input }] });
    const arriving = {
      type: "tool_result",
      tool_use_id: id,
      content: [{ type: "text", text: textOf(file) }, ...blocks],
    };
    const event = { agentId, message: { content: [arriving] } };
    const [result] = (isHeard ? await raise("tool-result", event) : event).message.content;
    const text = result.content[0].text ?? result.content;
    rows.push({
      role: "user",
      text: "",
      toolUses: [],
      toolResults: [{ tool_use_id: id, text }],
      handle: `r${id}`,
    });
    sent.push({ role: "user", content: [result, ...beside] });
    return rows.at(-1);
  }
  async function fill(options) {
    for (let file = 0; file < 12; file++) await read(file, options);
  }
  const compact = (fields) => raise("session.compact", { trigger: "auto", messages: rows, ...fields });
  return { env, rows, raise, read, fill, compact };
}

describe("Claude Code's mod", () => {
  test("gives a reference for lines that the context holds", async () => {
    const { read } = await claudeCode();
    await read(0);
    await read(1);
    expect((await read(0, { isHeard: true })).toolResults[0].text).toContain("the same as lines");
  });

  test("lowers the threshold when thinning is due, and gives the user's own back", async () => {
    const { env, read, fill, compact } = await claudeCode({ [THRESHOLD]: "70" });
    await read(20, { isHeard: true });
    expect(env[THRESHOLD]).toBe("70");
    await fill({ reply: [{ type: "thinking" }] });
    await read(21, { isHeard: true });
    expect(env[THRESHOLD]).toBe("1");
    expect(await compact({ agentId: "other" })).toEqual({ skip: expect.any(String) });
    const { messages } = await compact();
    expect(env[THRESHOLD]).toBe("70");
    expect(JSON.stringify(messages)).toContain("[pith v2");
    expect(messages.at(-1).text).toContain("Go on with the work.");
  });

  test("stops asking for a while when the host does not compact", async () => {
    const { env, raise, read, fill } = await claudeCode();
    await fill();
    await read(20, { isHeard: true });
    await raise("response", {});
    expect(env).toEqual({ [THRESHOLD]: undefined });
    await read(21, { isHeard: true });
    expect(env[THRESHOLD]).toBeUndefined();
  });

  test("does not thin a sub-agent while the main conversation could send a request", async () => {
    const { env, raise, read, fill } = await claudeCode();
    await raise("prompt", { message: { content: [{ type: "text", text: "Go." }] } });
    await fill();
    await read(20, { isHeard: true, agentId: "helper" });
    expect(env[THRESHOLD]).toBeUndefined();
    await raise("turn.complete", {});
    await read(21, { isHeard: true, agentId: "helper" });
    expect(env[THRESHOLD]).toBe("1");
  });

  test("keeps the row of every result that holds more than text, and all that stands beside the others", () =>
    fc.assert(
      fc.asyncProperty(
        fc.shuffledSubarray([[IMAGE], [{ type: "tool_reference" }], [UNKNOWN], []], { minLength: 4 }),
        async (kinds) => {
          const { read, fill, compact } = await claudeCode();
          const special = [];
          for (const [at, blocks] of kinds.entries())
            special.push(
              await read(30 + at, { blocks, beside: [{ type: "text", text: `Mind rule ${at}.` }] }),
            );
          await fill();
          await fill();
          const { messages } = await compact();
          for (const [at, blocks] of kinds.entries()) {
            expect(messages.includes(special[at])).toBe(blocks.length > 0);
            expect(messages.some(({ text }) => text === `Mind rule ${at}.`)).toBe(blocks.length === 0);
          }
        },
      ),
      { seed: 20, numRuns: 2 },
    ));

  test("leaves a conversation to the host if a reply holds a block that it could not build again", async () => {
    const { read, fill, compact } = await claudeCode();
    await read(20, { reply: [{ type: "server_tool_use" }] });
    await fill();
    expect(await compact()).toMatchObject({ trigger: "auto" });
  });
});

const SIGNED = { anthropic: { signature: "signed" } };
const clientOfVersion1 = { config: { providers: async () => ({ data: { providers: [] } }) } };

const version1 = {
  user: (text) => ({ info: { id: "m", sessionID: "s1", role: "user" }, parts: [{ type: "text", text }] }),
  exchange: (id, path, output, extra) => ({
    info: { id, sessionID: "s1", role: "assistant" },
    parts: [
      { type: "reasoning", metadata: SIGNED },
      {
        type: "tool",
        tool: "read",
        callID: id,
        state: { input: { filePath: path }, output, attachments: extra },
      },
      ...extra,
    ],
  }),
  async send({ default: plugin }, messages, directory) {
    const hooks = await plugin.server({ directory, client: clientOfVersion1 });
    await hooks["experimental.chat.messages.transform"]({}, { messages });
    return messages;
  },
};

/** For each host: its messages, and how it hands them to a plugin. */
const HOSTS = {
  "opencode 1": version1,
  kilo: version1,
  "opencode 2": {
    user: (text) => ({ role: "user", content: [{ type: "text", text }] }),
    exchange: (id, path, text, extra) => [
      {
        role: "assistant",
        content: [
          { type: "reasoning", providerMetadata: SIGNED },
          ...extra,
          { type: "tool-call", id, name: "read", input: { path } },
        ],
      },
      {
        role: "tool",
        content: [
          { type: "tool-result", id, result: { type: "content", value: [{ type: "text", text }, ...extra] } },
        ],
      },
    ],
    async send({ default: plugin }, messages, directory) {
      const hooks = {};
      const session = {
        hook: async (name, hook) => Object.assign(hooks, { [name]: hook }),
        context: async () => [],
      };
      await plugin.setup({
        location: { directory },
        tool: session,
        session,
        model: { list: async () => ({ data: [] }) },
      });
      await hooks.context({ sessionID: "s1", model: {}, messages });
      return messages;
    },
  },
  cline: {
    user: (text) => ({ role: "user", content: [{ type: "text", text }] }),
    exchange: (toolCallId, path, result, extra) => [
      {
        role: "assistant",
        content: [
          { type: "reasoning", metadata: SIGNED },
          ...extra,
          { type: "tool-call", toolCallId, toolName: "read_files", input: { files: [{ path }] } },
        ],
      },
      {
        role: "tool",
        content: [
          { type: "tool-result", toolCallId, output: [{ query: path, result, success: true }, ...extra] },
        ],
      },
    ],
    async send({ default: plugin }, messages, cwd) {
      plugin.setup({}, { session: { sessionId: "s1" }, cwd });
      return (await plugin.hooks.beforeModel({ snapshot: {}, request: { messages } })).messages;
    },
  },
  pi: {
    keepsThinking: true,
    user: (text) => ({ role: "user", content: [{ type: "text", text }] }),
    exchange: (id, path, text, extra) => [
      {
        role: "assistant",
        content: [
          { type: "reasoning", metadata: SIGNED },
          ...extra,
          { type: "toolCall", id, name: "read", arguments: { path } },
        ],
      },
      { role: "toolResult", toolCallId: id, content: [{ type: "text", text }, ...extra] },
    ],
    async send({ default: plugin }, messages, cwd) {
      const hooks = {};
      plugin({ on: (name, hook) => Object.assign(hooks, { [name]: hook }), getSettings: () => ({}) });
      const context = { cwd, sessionManager: { getSessionId: () => "s1" }, getContextUsage: () => undefined };
      return (await hooks.context_with_system({ messages }, context)).messages;
    },
  },
};

/** The messages without their files' text, and without signed thinking. */
function skeletonOf(messages) {
  return JSON.parse(JSON.stringify(messages), (_key, value) => {
    if (Array.isArray(value)) return value.filter((part) => part.type !== "reasoning");
    return typeof value === "string" && /pith recall|\); \/\//.test(value) ? "" : value;
  });
}

test.each(Object.entries(HOSTS))(
  "in %s, thinning changes nothing but the text of results and bound thinking",
  (name, host) =>
    fc.assert(
      fc.asyncProperty(
        fc.array(fc.subarray([IMAGE, UNKNOWN]), { minLength: 6, maxLength: 6 }),
        async (extras) => {
          const { box, plugin } = await load(name.split(" ")[0]);
          const reads = Array.from({ length: 18 }, (_, file) =>
            host.exchange(`c${file}`, `part${file}.txt`, textOf(file), extras[file] ?? []),
          );
          const messages = [host.user("Go."), ...reads.flat(), host.user("Next.")];
          const sent = await host.send(plugin, structuredClone(messages), box.project);
          expect(JSON.stringify(sent)).toContain("[pith v2");
          expect(JSON.stringify(sent).includes("signature")).toBe(Boolean(host.keepsThinking));
          expect(skeletonOf(sent)).toEqual(skeletonOf(messages));
        },
      ),
      { seed: 20, numRuns: 2 },
    ),
);

test("when pith fails, a host that keeps no edits sends the last ones again", async () => {
  const { box, plugin } = await load("opencode");
  const reads = Array.from({ length: 12 }, (_, file) =>
    version1.exchange(`c${file}`, `part${file}.txt`, textOf(file), []),
  );
  const send = () => version1.send(plugin, structuredClone([version1.user("Go."), ...reads]), box.project);
  const first = await send();
  expect(first.at(-1).parts).toEqual([
    { type: "text", text: expect.stringContaining("Go on with the work.") },
  ]);
  vi.stubEnv("NODE_OPTIONS", "--no-such-option");
  expect(await send()).toEqual(first);
});

test("doctor tells when a plugin is from another version of pith", async () => {
  const { box } = await load("pi");
  const path = join(box.home, PLUGINS.pi);
  expect((await box.pith(["doctor"])).stdout).not.toContain("another version");
  writeFileSync(path, readFileSync(path, "utf8").replace("context_with_system", "context"));
  expect((await box.pith(["doctor"])).stdout).toMatch(
    /pith\.js is from another version of pith; run pith init pi/,
  );
});
