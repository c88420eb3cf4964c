import { join } from "node:path";
import { expect, test } from "vitest";
import { recallId, record } from "./checks.js";
import { claude, codex, opencode1, opencode2, pi, play, setUp } from "./clients.js";
import type { Machine } from "./machine.js";

/** The request holds the host's summary and the ledger, whose ids lead to the run and the conversation. */
async function expectLedger(machine: Machine, request: string, display: string) {
  expect(request).toContain("The summary that the model wrote.");
  const [, ledger, ...repeats] = request.split("[pith's ledger of this session]");
  expect(repeats).toEqual([]);
  expect(ledger).toMatch(/Failures not seen to pass since:?\\n.{0,40}okcmd 3 150 70/);
  expect(ledger).toMatch(new RegExp(`${recallId(display)} .{0,40}okcmd 3 150 70`));
  expect(await machine.pith("recall", recallId(ledger), "--grep", "lines:")).toContain(
    `pith recall ${recallId(display)}`,
  );
}

test("claude is told of its earlier runs after /compact", async () => {
  const machine = await setUp(claude);
  const { results } = await play(claude, machine, ["okcmd 3 150 70", "okcmd 0 1"]);
  await play(claude, machine, [], ["/compact", "--continue"]);
  const { requests } = await play(claude, machine, [], ["go on", "--continue"]);
  record({ ...claude, name: "claude-compaction" }, machine);
  await expectLedger(machine, requests.at(-1).body, results[0]);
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
