import { decideReading, toolKindOf } from "@pith/agents/hook";
import { Registry } from "@pith/core";
import { expect, test } from "vitest";

const many = (line) => Array.from({ length: 400 }, (_, index) => line(index));
const RECORDS = JSON.stringify(many((id) => ({ id, state: "open" })));
const LOG = many((index) => `12:00:01 served request ${index}`).join("\n");
const PAGE = many((index) => `Rule ${index} says that an error is no crime.`).join("\n");

function decide(fields, { form = "whole", exclude = [] } = {}) {
  const result = { cwd: "/", input: {}, output: RECORDS, unhooked: { form, bytes: 9000 }, ...fields };
  return decideReading(result, new Registry(), exclude);
}

test.each([
  ["shell", "Bash PowerShell read_bash run_shell_command exec_command shell"],
  ["search", "Grep rg grep_search"],
  ["listing", "Glob find list_directory"],
  ["remote", "mcp__github__list_issues mcp_db_query shop-orders shop_orders WebFetch web_fetch"],
  ["script", "codemode execute"],
  ["remote", "mcp__tracker__list_tasks mcp__github__get_job_logs"],
  ["read", "Read view read_file read_many_files"],
  ["edit", "Edit apply_patch editor"],
  ["skill", "Skill activate_skill"],
  ["other", "ToolSearch Workflow"],
  ["read", "mcp__fs__read_text_file mcp__github__get_file_contents ide-readFile read_mcp_resource"],
  ["agent", "Agent task subagent invoke_agent read_agent wait_agent"],
  ["recall", "mcp__pith__read_run store-search_runs pith_recall"],
])("these tools are of the kind %s: %s", (kind, names) => {
  for (const name of names.split(" ")) expect([name, toolKindOf(name)]).toEqual([name, kind]);
});

test.each([
  ["JSON", RECORDS],
  ["JSON after a BOM and blank lines", `\uFEFF\r\n\r\n${RECORDS}`],
  ["JSON Lines", many((id) => JSON.stringify({ id, state: "open" })).join("\r\n")],
  ["XML", `<?xml version="1.0"?>\n<all>${many((id) => `<item id="${id}"/>`).join("")}</all>`],
  ["a log", LOG],
])("%s from an MCP tool is condensed", (_, output) => {
  expect(decide({ tool: "mcp__a__b", output })).toEqual({ command: ["mcp__a__b"] });
});

test.each([
  ["a page", PAGE],
  ["a page that opens with a link", `[Home](/)\n${PAGE}`],
  ["a page inside JSON", JSON.stringify({ title: "Rules", body: `He said "no". ${PAGE}` })],
  ["XHTML", `<?xml version="1.0"?>\n<html><p>${PAGE}</p></html>`],
])("%s is replaced only where the host would show a stub, and then as content", (_, output) => {
  const result = { tool: "webfetch", output };
  expect(decide(result)).toBeUndefined();
  expect(decide(result, { form: "cut" })).toBeUndefined();
  expect(decide(result, { form: "stub" })).toMatchObject({ category: "content" });
});

test("a search is data, whatever its hits look like", () => {
  expect(decide({ tool: "Grep", input: { pattern: "Rule" }, output: PAGE })).toEqual({
    command: ["grep", "pattern=Rule"],
    category: "data",
  });
});

test("a run is named by its tool and its short arguments", () => {
  const input = { owner: "acme", page: 2, body: "x".repeat(300), filter: { a: 1 } };
  expect(decide({ tool: "gh-issues", input }).command).toEqual(["gh-issues", "owner=acme", "page=2"]);
});

test("a script's result is left alone if the script read a file or called an excluded tool", () => {
  const script = (...innerTools) => ({ tool: "codemode", innerTools });
  expect(decide(script("shop.orders"))).toBeDefined();
  expect(decide(script("shop.orders", "read"))).toBeUndefined();
  expect(decide(script("shop.orders"), { exclude: ["shop*"] })).toBeUndefined();
});

test.each([
  ["mcp__db__query", true],
  ["MCP__DB__*", true],
  ["*query", true],
  ["query", false],
  ["mcp__db__quer.", false],
  ["(", false],
])("the excluded name %s covers mcp__db__query: %s", (name, isCovered) => {
  expect(decide({ tool: "mcp__db__query" }, { exclude: [name] }) === undefined).toBe(isCovered);
});

test("an excluded name covers a program, and not its arguments", () => {
  expect(decide({ command: "terraform plan" }, { exclude: ["terraform"] })).toBeUndefined();
  expect(decide({ command: "make terraform" }, { exclude: ["terraform"] })).toBeDefined();
});
