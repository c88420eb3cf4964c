import { join } from "node:path";
import { expect, test } from "vitest";
import { recallId, record } from "./checks.js";
import { claude, claudeWithoutMods, codex, codexInCodeMode, opencode1, opencode2, pi } from "./clients.js";
import type { Machine } from "./machine.js";
import { play, setUp } from "./play.js";

/** The request holds the host's summary and the ledger, whose ids lead to the run and the conversation. */
async function expectLedger(machine: Machine, request: string, display: string) {
  expect(request).toContain("The summary that the model wrote.");
  const [, ledger, ...repeats] = request.split("[pith's ledger of this session]");
  expect(repeats).toEqual([]);
  expect(ledger).toMatch(/Failures not seen to pass since:?\\n.{0,40}okcmd 3 150 70/);
  expect(ledger).toMatch(new RegExp(`${recallId(display)} .{0,40}okcmd`));
  expect(await machine.pith("recall", recallId(ledger), "--grep", "lines:")).toContain(
    `pith recall ${recallId(display)}`,
  );
}

test.each([claude, claudeWithoutMods])("$name is told of its earlier runs after /compact", async (client) => {
  const machine = await setUp(client);
  const { results } = await play(client, machine, ["okcmd 3 150 70", "okcmd 0 4000"]);
  await play(client, machine, [], ["/compact", "--continue"]);
  const { requests } = await play(client, machine, [], ["go on", "--continue"]);
  if (client === claude) record({ ...client, name: "claude-compaction" }, machine);
  await expectLedger(machine, requests.at(-1).body, results[1]);
});

test.each([codex, opencode2, opencode1, pi])(
  "$name is told of its earlier runs after it compacts",
  async (client) => {
    const machine = await setUp(client);
    // By default pi would keep so short a session whole.
    machine.write(join(machine.home, ".pi/agent/settings.json"), { compaction: { keepRecentTokens: 1 } });
    const filling = { call: () => client.shell("okcmd 0 2"), inputTokens: 2_000_000 };
    const { results, requests } = await play(client, machine, ["okcmd 3 150 70", filling, "okcmd 0 1"]);
    record({ ...client, name: `${client.name}-compaction` }, machine);
    await expectLedger(machine, requests.at(-1).body, results[0]);
    expect(
      machine.hookCalls().filter(({ payload }) => /^compact/.test(payload.source ?? payload.name)),
    ).toHaveLength(1);
  },
);

test("codex in code mode is told of the runs that pith stored", async () => {
  const machine = await setUp(codexInCodeMode);
  const filling = { call: () => codexInCodeMode.shell("okcmd 0 2"), inputTokens: 2_000_000 };
  const { requests } = await play(codexInCodeMode, machine, ["okcmd 3 4000 50", filling, "okcmd 0 1"]);
  expect(requests.at(-1).body).toMatch(/pith's ledger.*exit 3, partial +64 KB +okcmd 3 4000 50/);
});
