// Sessions that read files until their window is full, with early thinning turned off.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test, vi } from "vitest";
import { expectValid } from "../../compact/test/validity.js";
import { sourceFile } from "../test/source-files.js";
import { recallId } from "./checks.js";
import { type Client, claude, claudeInTerminal, opencode1, opencode2, pi } from "./clients.js";
import type { Machine } from "./machine.js";
import { play, setUp } from "./play.js";
import {
  ANSWER,
  expectContinues,
  isThinned,
  messagesOf,
  ofTheAgent,
  reading,
  readingMany,
  resume,
  savingsOf,
  THOUGHT,
  writeFiles,
} from "./sessions.js";

const SUMMARY = "The summary that the model wrote.";
const LINES = 500;
/** Each file takes about 10,000 tokens. */
const FILES_TO_FILL = { claude: 18, pi: 14, opencode: 20 };

async function setUpProject(client: Client, ...options: string[]) {
  const machine = await setUp(client, ...options);
  writeFiles(machine, LINES);
  machine.write(join(machine.home, ".config/pith/config.json"), { thinEarly: false });
  machine.merge(join(machine.project, ".claude/settings.json"), {
    env: { CLAUDE_CODE_AUTO_COMPACT_WINDOW: "200000" },
  });
  return machine;
}

const filling = (client: Client, machine: Machine, count = FILES_TO_FILL[client.agent]) =>
  readingMany(client, machine, count);

describe.each([claude, pi, opencode2, opencode1])("$name", (client) => {
  test("is thinned in place of a summary, recalls a read, and sends the same bytes when resumed", async () => {
    const machine = await setUpProject(client);
    const played = await play(client, machine, [...filling(client, machine), reading(client, machine, 1)]);
    const requests = ofTheAgent(played.requests);
    const at = requests.findIndex(isThinned);
    expect(at, requests.map(({ body }) => body.length).join()).toBeGreaterThan(5);
    const { body } = requests[at];

    expectValid(client === claude ? "anthropic" : "openai-chat", JSON.parse(body));
    expect(body.length).toBeLessThan(requests[at - 1].body.length * 0.45);
    expect(
      messagesOf(requests[at])
        .find(({ role }) => role === "user")
        .content.at(-1).text,
    ).toBe("go");
    expect(body).toContain(ANSWER);
    expect([requests[at - 1].body.includes(THOUGHT), body.includes(THOUGHT)]).toEqual([
      client === claude,
      false,
    ]);
    // Only a title, and a summary, are asked for without tools.
    expect(played.requests.length - requests.length).toBeLessThanOrEqual(client.agent === "opencode" ? 1 : 0);
    for (const request of requests)
      expect(request.body).not.toMatch(/The summary that the model|pith's ledger/);
    for (let next = at + 1; next < requests.length; next += 1)
      expectContinues(requests[next - 1], requests[next]);

    const line = sourceFile(1, LINES).split("\n")[310];
    expect(body).not.toContain(line);
    expect(played.results.at(-1)).toContain(line);
    const [, range] = /pith recall (\w+ \d+-\d+)/.exec(body.slice(body.indexOf("project/part2.js")));
    const resumed = await resume(client, machine, [`pith recall ${range}`]);
    expect(resumed.results[0]).toMatch(/const \w+ = \w+\.\w+\(2\)/);
    expectContinues(requests.at(-1), ofTheAgent(resumed.requests)[0]);

    expect(await savingsOf(machine, "thinning")).toMatchObject({ runs: 1, recalled: expect.any(Number) });
    expect((await savingsOf(machine, "thinning")).saved).toBeGreaterThan(80_000);
  });

  test("is thinned a second time, and can still recall its first read", async () => {
    const machine = await setUpProject(client);
    const { requests } = await play(
      client,
      machine,
      filling(client, machine, FILES_TO_FILL[client.agent] * 2 - 3),
    );
    const { body } = requests.at(-1);
    expect([body.includes(ANSWER), body.includes(SUMMARY)]).toEqual([true, false]);
    expect(body.split("are archived as")).toHaveLength(2);
    // OpenCode is thinned well before its own limit, so its last files can bring a third time.
    expect(client.agent === "opencode" ? [2, 3] : [2]).toContain((await savingsOf(machine, "thinning")).runs);
    expect(await machine.pith("recall", recallId(body), "--grep", "[(]0[)];")).toContain("const ");
  });

  test("gets its own summary when pith is broken", async () => {
    const machine = await setUpProject(client);
    machine.write(machine.launcher, 'throw new Error("broken");');
    const { requests } = await play(client, machine, [...filling(client, machine), "okcmd 0 1"]);
    expect(requests.at(-1).body).toContain(SUMMARY);
  });

  test("gets its own summary and the ledger when words fill its window, and the same ledger when resumed", async () => {
    const machine = await setUpProject(client);
    const talk = Array.from({ length: FILES_TO_FILL[client.agent] + 2 }, (_, index) => ({
      call: () => client.shell("okcmd 0 200"),
      remark: sourceFile(index, LINES + 50),
    }));
    const { requests } = await play(client, machine, talk);
    expect(requests.at(-1).body).toContain(SUMMARY);
    expect(requests.at(-1).body).toContain("pith's ledger");
    expect(requests.filter(isThinned)).toEqual([]);
    expectContinues(requests.at(-1), ofTheAgent((await resume(client, machine)).requests)[0]);
  });
});

describe.each([pi, opencode2, opencode1])("$name", (client) => {
  const REFERENCE = /left out: the same as lines \d+-\d+ of /;

  test("gets a reference for lines that it holds, and the same one when resumed", async () => {
    const machine = await setUpProject(client);
    const script = [0, 1, 0, 0].map((file) => reading(client, machine, file));
    const { results, requests } = await play(client, machine, script);
    expect(results[2]).toMatch(REFERENCE);
    expect(results[2].length).toBeLessThan(1000);
    expect(results[3]).toBe(results[0]);
    expectContinues(requests.at(-1), ofTheAgent((await resume(client, machine)).requests)[0]);
    expect(await savingsOf(machine, "references")).toMatchObject({ runs: 1 });
  });

  test("keeps no reference to a result that its own summary replaced", async () => {
    const machine = await setUpProject(client);
    const script = [0, 1, 2, 3, 0].map((file) => reading(client, machine, file));
    const full = { call: () => client.shell("okcmd 0 1"), inputTokens: 2_000_000 };
    const { results, requests } = await play(client, machine, [...script, full, "okcmd 0 2"]);
    expect(results[4]).toMatch(REFERENCE);
    expect(requests.at(-1).body).toContain(SUMMARY);
    expect(requests.at(-1).body).not.toMatch(REFERENCE);
  });

  test("stays near the size of --keep-under, with pith set up twice", async () => {
    const machine = await setUpProject(client, "--keep-under", "60k");
    await machine.pith("init", client.agent, "--project", "--keep-under", "60k");
    const { requests } = await play(
      client,
      machine,
      filling(client, machine, 12),
      client === pi ? ["--approve"] : [],
    );
    expect(Math.max(...requests.map(({ body }) => body.length / 4))).toBeLessThan(63_000);
    expect(requests.at(-1).body).toContain(ANSWER);
    expect((await savingsOf(machine, "thinning")).runs).toBeLessThan(5);
  });
});

describe("claude", () => {
  test("is thinned by /compact, and summarised by /compact with instructions", async () => {
    const machine = await setUpProject(claude);
    await play(claude, machine, filling(claude, machine, 12));
    expect((await play(claude, machine, [], ["/compact", "--continue"])).requests).toEqual([]);
    expect(isThinned((await resume(claude, machine)).requests[0])).toBe(true);
    await play(claude, machine, [], ["/compact keep the rounding", "--continue"]);
    expect((await resume(claude, machine)).requests[0].body).toContain(SUMMARY);
  });

  test("with its own compaction off, is thinned between turns by --keep-under, and keeps what was typed during one", async () => {
    const machine = await setUpProject(claude, "--keep-under", "40k");
    machine.merge(join(machine.home, ".claude.json"), { autoCompactEnabled: false });
    machine.program("okcmd", "touch started; sleep 4; head -n 300 part9.js");
    const client = claudeInTerminal(async (type) => {
      await vi.waitUntil(() => existsSync(join(machine.project, "started")), { timeout: 60_000 });
      await type("Mind the shipping too.");
      await vi.waitUntil(() => savingsOf(machine, "thinning"), { timeout: 60_000, interval: 1000 });
      await sleep(3000);
      await type("go on");
      await sleep(3000);
    });
    const { requests } = await play(client, machine, ["okcmd slow", ...filling(claude, machine, 4)]);
    const last = ofTheAgent(requests).at(-1);
    expect([isThinned(last), last.body.includes(SUMMARY)]).toEqual([true, false]);
    expect(last.body.split("Mind the shipping too.")).toHaveLength(2);
    expectValid("anthropic", JSON.parse(last.body));
  });

  test("thins a sub-agent's own conversation", async () => {
    const machine = await setUpProject(claude);
    const input = { description: "Read", prompt: "Read every part.", run_in_background: false };
    const { requests } = await play(claude, machine, [
      { call: () => ({ name: "Agent", input }) },
      ...filling(claude, machine, 19),
    ]);
    expect(requests.find(isThinned)?.body).toContain(ANSWER);
    expect(requests.filter(({ body }) => claude.summaryPrompt.test(body))).toEqual([]);
  });
});
