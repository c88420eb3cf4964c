// The results of tools other than the shell.
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { ERROR, expectCondensed, recallId } from "./checks.js";
import {
  type Client,
  claude,
  claudeWithoutMods,
  clients,
  codex,
  codexInCodeMode,
  copilot,
  gemini,
  opencode1,
  opencode2,
  pi,
} from "./clients.js";
import { play, setUp } from "./play.js";
import { ofTheAgent } from "./sessions.js";

const step = (name: string, input) => ({ call: () => ({ name, input }) });
const shop = (client: Client, tool: string, count: number) => ({ call: () => client.shop(tool, { count }) });

async function setUpShop(client: Client, ...options: string[]) {
  const machine = await setUp(client, ...options);
  client.addShop(machine);
  return machine;
}

async function playShop(client: Client, machine, script) {
  if (client === opencode2) {
    // It starts before its servers have connected.
    const { results, requests } = await play(client, machine, ["sleep 4", ...script]);
    return { results: results.slice(1), requests };
  }
  const direct = 'features.code_mode.direct_only_tool_namespaces=["functions","mcp__shop"]';
  return play(client, machine, script, client === codex ? ["-c", direct] : []);
}

function expectDisplay(result: string) {
  expect(recallId(result), result).toBeDefined();
  expect(Buffer.byteLength(result)).toBeLessThan(25_000);
}

describe.each([...clients, claudeWithoutMods])("$name", (client) => {
  test("condenses an MCP tool's large result, and recalls the rest", async () => {
    const machine = await setUpShop(client);
    const recall = {
      call: (results) => client.shell(`pith recall ${results.map(recallId).find(Boolean)} --grep part-700-x`),
    };
    const script = [shop(client, "orders", 1200), shop(client, "orders", 4000), shop(client, "log", 1500)];
    const { results, requests } = await playShop(client, machine, [...script, recall]);
    const [large, larger, log, recalled] = results;

    // Claude Code holds an MCP tool back until the model searches for it.
    if (client !== claude)
      expect(ofTheAgent(requests).at(-1).tools).toContain(client.shop("orders", {}).name);
    for (const result of [large, larger, log]) expectDisplay(result);
    expect(large).not.toContain("part-700-x");
    expect(recalled).toContain("part-700-x");
    expect(log).toContain("the till is out of paper");
    expect(log.length).toBeLessThan(2000);
  });

  test("leaves prose, file reads, images and excluded tools as it would show them", async () => {
    const machine = await setUpShop(client);
    machine.write(join(machine.home, ".config/pith/config.json"), { exclude: ["*log", "okcmd"] });
    const { results } = await playShop(client, machine, [
      shop(client, "manual", 250),
      shop(client, "read_file", 1200),
      shop(client, "log", 300),
      "okcmd 3 150 70",
      shop(client, "chart", 300),
    ]);
    expect(results[0].split("a parcel that comes back")).toHaveLength(251);
    // Copilot tells a hook of no image.
    const left = client === copilot ? results.slice(0, -1) : results;
    expect(left.map(recallId)).toEqual(left.map(() => undefined));
  });
});

test("claude's settings hook condenses an MCP result in a version that has mods too", async () => {
  const machine = await setUpShop(claude, "--no-mod");
  const { results } = await play(claude, machine, [
    shop(claude, "orders", 1200),
    shop(claude, "orders", 4000),
  ]);
  results.forEach(expectDisplay);
});

test.each([claude, copilot])("$name gets the text of a long page in place of a stub", async (client) => {
  const { results } = await play(client, await setUpShop(client), [shop(client, "manual", 1000)]);
  expectDisplay(results[0]);
  expect(results[0].split("a parcel that comes back is opened by two people.").length).toBeGreaterThan(200);
});

describe("a script reads an MCP result whole", () => {
  const scripts = (tool: string) => [
    `return JSON.stringify(await ${tool}({ count: 1200 })).includes("part-700-x") ? "found" : "lost"`,
    `return await ${tool}({ count: 1200 })`,
  ];

  test("in opencode-2, which condenses what the script returns", async () => {
    const machine = await setUp(opencode2);
    opencode1.addShop(machine);
    const steps = scripts("tools.shop.orders").map((code) => step("execute", { code }));
    const { results } = await play(opencode2, machine, ["sleep 3", ...steps]);
    expect(results[1]).toBe("found");
    expectDisplay(results[2]);
    expect(JSON.parse(await machine.pith("runs", "--json"))).toHaveLength(1);
  });

  test("in pi, which condenses what the script returns", async () => {
    const machine = await setUp(pi);
    machine.write(join(machine.home, ".pi/agent/mcp.json"), {
      mcpServers: { shop: { command: "shop-server" } },
    });
    const [check] = scripts("tools.mcp__shop__orders");
    const print = "return (await tools.mcp__shop__orders({ count: 1200 })).content[0].text";
    const steps = [check, print].map((code) => step("codemode", { code }));
    const { results } = await play(pi, machine, ["sleep 3", ...steps]);
    expect(results[1]).toContain("found");
    expectDisplay(results[2]);
  });

  test("in codex's code mode", async () => {
    const machine = await setUpShop(codexInCodeMode);
    const [check] = scripts("tools.mcp__shop__orders");
    const { results } = await play(codexInCodeMode, machine, [
      step("exec", `text(await (async () => { ${check} })())`),
    ]);
    expect(results[0]).toContain("found");
    expect(JSON.parse(await machine.pith("runs", "--json"))).toEqual([]);
  });
});

test.each([opencode1, opencode2])("$name condenses fetched JSON, and leaves a page", async (client) => {
  const records = Array.from({ length: 3000 }, (_, id) => ({ id, name: `item-${id}-x` }));
  const page = "A parcel that comes back is opened by two people.\n".repeat(700);
  const server = createServer(({ url }, response) =>
    response
      .setHeader("content-type", "text/plain")
      .end(url === "/page" ? page : JSON.stringify(records, null, 1)),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const fetching = (path: string) =>
    step("webfetch", { url: `http://127.0.0.1:${server.address().port}${path}`, format: "text" });

  const machine = await setUp(client);
  const { results } = await play(client, machine, [fetching("/items"), fetching("/page")]);
  expectDisplay(results[0]);
  expect(await machine.pith("recall", recallId(results[0]), "--grep", "item-1500-x")).toContain(
    "item-1500-x",
  );
  expect(results[1]).toContain(page.trim());
});

test.each([
  { client: claudeWithoutMods, tool: "Grep", input: { output_mode: "content", head_limit: 0 } },
  { client: gemini, tool: "grep_search", input: {} },
  { client: opencode2, tool: "grep", input: {} },
  { client: opencode1, tool: "grep", input: {} },
  { client: pi, tool: "grep", input: {} },
])("$client.name condenses a large search", async ({ client, tool, input }) => {
  const machine = await setUp(client);
  machine.write(join(machine.home, ".pi/agent/settings.json"), { defaultTools: ["bash", "grep"] });
  const hits = Array.from({ length: 95 }, (_, index) => `needle ${index}: ${"hay and straw, ".repeat(25)}`);
  machine.write(join(machine.project, "barn.txt"), hits.join("\n"));
  const { results } = await play(client, machine, [step(tool, { pattern: "needle", ...input })]);
  expectDisplay(results[0]);
  expect(await machine.pith("recall", recallId(results[0]), "--grep", "needle 60:")).toContain("needle 60:");
});

test.each(["okcmd 3 150 70", "okcmd 3 4000 3900"])(
  "claude condenses the background command `%s` when it reads its output",
  async (command) => {
    const reading = (range = {}) => ({
      call: ([notice]) => ({
        name: "Read",
        input: { file_path: /written to: (\S+)\./.exec(notice)[1], ...range },
      }),
    });
    const { results } = await play(claude, await setUp(claude), [
      step("Bash", { command, run_in_background: true }),
      "sleep 1.5",
      reading(),
      reading({ offset: 2, limit: 120 }),
    ]);
    expectCondensed(results[2], 3);
    expect(results[2]).toContain(ERROR);
    expect(recallId(results[3])).toBeUndefined();
  },
);
