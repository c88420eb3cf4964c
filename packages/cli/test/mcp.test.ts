import { readdirSync, readlinkSync } from "node:fs";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test } from "vitest";
import { NUMBERS, onLinux, PITH, sandbox } from "./sandbox.js";

async function connect(box, cwd = box.project) {
  const client = new Client({ name: "test", version: "1.0.0" });
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [PITH, "mcp"],
    env: box.env,
    cwd,
  });
  await client.connect(transport);
  onTestFinished(() => client.close());
  async function call(name: string, input = {}) {
    const { content, isError } = await client.callTool({ name, arguments: input });
    return isError ? `ERROR ${content[0].text}` : content[0].text;
  }
  return { client, call, pid: transport.pid };
}

test("it offers three tools, all read-only", async () => {
  const { tools } = await (await connect(sandbox())).client.listTools();
  expect(tools.map(({ name, annotations }) => [name, annotations.readOnlyHint])).toEqual([
    ["search_runs", true],
    ["read_run", true],
    ["list_runs", true],
  ]);
});

test("it lists, searches and reads runs, also those stored after it started", async () => {
  const box = sandbox();
  const { call } = await connect(box);
  expect(await call("list_runs")).toContain("No runs");
  const id = await box.store(`${NUMBERS}parseConfig gave up\n${NUMBERS}`, "make check");

  expect(await call("list_runs")).toMatch(new RegExp(`${id}.*exit 1.*make check`));
  expect(await call("search_runs", { query: 'parse "config' })).toMatch(
    new RegExp(`${id}[\\s\\S]*9001.*parseConfig`),
  );
  const lines = await call("read_run", { id, from: 9000, to: 9001 });
  expect(lines).toContain("9000\nparseConfig gave up");
  expect(lines).not.toContain("8999");
  const stored = await box.store(JSON.stringify({ numbers: NUMBERS.split("\n") }));
  expect(JSON.parse(await call("read_run", { id: stored, path: ".numbers[600:602]" }))).toEqual([
    "601",
    "602",
  ]);

  const start = await call("read_run", { id });
  expect(start.length).toBeLessThan(26_000);
  expect(start).toMatch(new RegExp(`more: pith recall ${id} \\d+-`));
});

test("started outside the project, it finds runs by id or by the project's folder", async () => {
  const box = sandbox();
  const id = await box.store(NUMBERS);
  const { call } = await connect(box, box.home);
  expect(await call("list_runs")).not.toContain(id);
  expect(await call("list_runs", { cwd: box.project })).toContain(id);
  expect(await call("read_run", { id, from: 77, to: 77 })).toContain("\n77");
});

test("a bad request gets an error that the model can read, and the server goes on", async () => {
  const { call } = await connect(sandbox());
  expect(await call("read_run", { id: "zzzz99" })).toMatch(/^ERROR no run zzzz99/);
  expect(await call("read_run", { id: "../x" })).toMatch(/^ERROR .*\.\.\/x/);
  expect(await call("read_run", { id: "zzzz99", from: 5, to: 2 })).toMatch(/^ERROR .*comes before/);
  expect(await call("list_runs")).toContain("No runs");
});

test.runIf(onLinux)("between requests it holds no file of the store open", async () => {
  const box = sandbox();
  const id = await box.store(NUMBERS);
  const { call, pid } = await connect(box);
  for (let round = 0; round < 5; round++) expect(await call("search_runs", { query: "4321" })).toContain(id);
  const open = readdirSync(`/proc/${pid}/fd`).map((fd) => readlinkSync(`/proc/${pid}/fd/${fd}`));
  expect(open.filter((path) => path.startsWith(box.root))).toEqual([]);
});
