// What pith does beside the hooks: it reads the clients' logs, and is loaded by the Claude Agent SDK.
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { ERROR, expectCondensed } from "./checks.js";
import { claude, claudeEnv, clients } from "./clients.js";
import { createMachine } from "./machine.js";
import { play, setUp } from "./play.js";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

// The audit does not look for Kilo's logs.
test.each(clients.filter(({ name }) => name !== "kilo"))(
  "pith audit finds the log of $name",
  async (client) => {
    const machine = createMachine();
    client.configure(machine);
    await play(client, machine, ["okcmd 3 150 70", "okcmd 0 1"]);
    const { sessions, requests, stages, unread } = JSON.parse(await machine.pith("audit", "--json"));
    expect([Object.values(sessions), requests, unread]).toEqual([[1], 3, []]);
    // By default, Codex lets no hook replace a result.
    expect(stages[0].saved > 0).toBe(client.name !== "codex");
  },
);

test("the manual's recipe for the Claude Agent SDK condenses a failing command", async () => {
  const machine = await setUp(claude);
  const manual = readFileSync(here("../../../docs/reference/frameworks.md"), "utf8");
  const [, recipe] = /^## Claude Agent SDK.*?^```js\n(.*?)^```/ms.exec(manual);
  machine.write(join(machine.project, "agent.mjs"), recipe);
  symlinkSync(here("clients/node_modules"), join(machine.project, "node_modules"));
  const program = { ...claude, start: ({ run }, url) => run(["node", "agent.mjs"], claudeEnv(url)) };
  const { results } = await play(program, machine, ["okcmd 3 150 70"]);
  expectCondensed(results[0], 3);
  expect(results[0]).toContain(ERROR);
});
