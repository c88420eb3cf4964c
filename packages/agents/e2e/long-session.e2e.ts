// Long sessions after a plain `pith init`, in a window that they do not fill.
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test, vi } from "vitest";
import { expectValid } from "../../compact/test/validity.js";
import { sourceFile } from "../test/source-files.js";
import { ERROR, expectCondensed } from "./checks.js";
import { type Client, claude, claudeInTerminal, cline, kilo, opencode1, opencode2, pi } from "./clients.js";
import { createMachine, type Machine } from "./machine.js";
import { play, setUp } from "./play.js";
import {
  ANSWER,
  expectContinues,
  isThinned,
  ofTheAgent,
  pathOf,
  reading,
  readingMany,
  resume,
  THOUGHT,
  writeFiles,
} from "./sessions.js";

/** Each file takes about 4,000 tokens. */
const LINES = 200;
const FILES = 36;
const OLD_LINE = sourceFile(1, LINES).split("\n")[110];
const NEW_LINE = "  const edited = true;";

const sizeOf = (requests) => requests.reduce((sum, { body }) => sum + body.length, 0);
const markerOf = ({ body }) => /archived as \w+/.exec(body)?.[0];

async function setUpProject(client: Client) {
  const machine = await setUp(client);
  writeFiles(machine, LINES);
  return machine;
}

/** Many reads, an edit of a line that was read early, and another read of an early file. */
const work = (client: Client, machine: Machine) => [
  ...readingMany(client, machine, FILES),
  { call: () => client.edit(pathOf(machine, 1), OLD_LINE, NEW_LINE) },
  reading(client, machine, 2),
];

async function withoutPith(client: Client, script = work) {
  const machine = createMachine();
  client.configure(machine);
  writeFiles(machine, LINES);
  return ofTheAgent((await play(client, machine, script(client, machine), client.roomy)).requests);
}

function expectWellThinned(client: Client, machine: Machine, requests, plain) {
  const saved = 1 - sizeOf(requests) / sizeOf(plain);
  console.log(`${client.name} sent ${Math.round(saved * 100)}% less`);
  expect(requests).toHaveLength(plain.length);
  expect(saved).toBeGreaterThan(0.3);
  for (const [at, request] of requests.entries()) {
    expectValid(client.agent === "claude" ? "anthropic" : "openai-chat", JSON.parse(request.body));
    expect(request.body).not.toMatch(/The summary that the model|pith's ledger|filled up again/);
    if (at > 0 && markerOf(request) === markerOf(requests[at - 1]))
      expectContinues(requests[at - 1], request);
  }
  expect(requests[FILES].body).not.toContain(OLD_LINE.trim());
  expect(readFileSync(pathOf(machine, 1), "utf8")).toContain(NEW_LINE);
  expect(requests[FILES + 2].body).toContain(sourceFile(2, LINES).split("\n")[110].trim());
  expect(requests.at(-1).body).toContain(ANSWER);
}

describe.each([claude, pi, opencode2, opencode1, kilo, cline])("$name", (client) => {
  test("sends at least 30% less, and can edit and read again what was thinned", async () => {
    const machine = await setUpProject(client);
    const { requests } = await play(client, machine, work(client, machine), client.roomy);
    expectWellThinned(client, machine, ofTheAgent(requests), await withoutPith(client));
    const [session] = JSON.parse(await machine.pith("stats", "--json")).sessions;
    expect(session).toMatchObject({ agent: client.agent, rereads: 1 });
    expect(session.saved / session.before).toBeGreaterThan(0.3);
  });

  test("goes on when pith breaks in the middle", async () => {
    const machine = await setUpProject(client);
    const script = work(client, machine);
    const breaking = () => {
      machine.write(machine.launcher, 'throw new Error("broken");');
      return client.shell("okcmd 0 1");
    };
    const { results, requests } = await play(
      client,
      machine,
      script.toSpliced(FILES - 5, 0, { call: breaking }),
      client.roomy,
    );
    expect(results[FILES + 2]).toContain("Step2x");
    expect(isThinned(ofTheAgent(requests).at(-1))).toBe(true);
  });
});

test.each([claude, pi, opencode2, opencode1])(
  "$name is thinned at a new request, and stays so",
  async (client) => {
    const machine = await setUpProject(client);
    const first = await play(client, machine, readingMany(client, machine, 10));
    expect(first.requests.filter(isThinned)).toEqual([]);
    const second = ofTheAgent((await resume(client, machine, ["okcmd 0 1"])).requests);
    expect(isThinned(second[0])).toBe(true);
    expectContinues(second[0], second[1]);
    expectContinues(second[1], ofTheAgent((await resume(client, machine)).requests)[0]);
  },
);

test.each([opencode2, opencode1])(
  "$name sends none of Claude's thinking from before a thinning",
  async (client) => {
    const machine = await setUpProject(client);
    const { requests } = await play(client, machine, readingMany(client, machine, 24), ["-m", "anthropic/m"]);
    const at = requests.findIndex(isThinned);
    expect([at - 1, at].map((index) => requests[index].body.includes(THOUGHT))).toEqual([true, false]);
    expect(requests[at].body).toContain("Go on with the work.");
    expectValid("anthropic", JSON.parse(requests[at].body));
    expectContinues(requests[at], requests[at + 1]);
  },
);

test("cline gets displays of commands and of an MCP tool, and recalls them", async () => {
  const machine = await setUp(cline);
  cline.addShop(machine);
  const orders = { call: () => cline.shop("orders", { count: 900 }) };
  const { results } = await play(cline, machine, ["okcmd 0 4000", "okcmd 3 600 300", orders]);
  expectCondensed(results[0], 0);
  expectCondensed(results[1], 3);
  expect(results[1]).toContain(ERROR);
  expect(results[2]).toContain("pith recall");
  expect(await machine.pith("doctor")).toMatch(/✓ Cline \(user\): its hook condensed/);
});

describe("claude", () => {
  test("sends at least 30% less in a terminal, and shows no notice of a skipped compaction", async () => {
    const machine = await setUpProject(claude);
    const client = claudeInTerminal(async () => {
      await vi.waitUntil(() => readFileSync(pathOf(machine, 1), "utf8").includes(NEW_LINE), {
        timeout: 200_000,
      });
      await sleep(10_000);
    });
    const { requests, screen } = await play(client, machine, work(claude, machine));
    const ofTheTurn = ofTheAgent(requests).slice(0, FILES + 3);
    // An interactive session has more tools, so only the messages are compared.
    const messagesOnly = ({ body }) => ({ body: JSON.stringify({ messages: JSON.parse(body).messages }) });
    expectWellThinned(
      claude,
      machine,
      ofTheTurn.map(messagesOnly),
      (await withoutPith(claude)).map(messagesOnly),
    );
    expect(screen).not.toMatch(/pith.{1,9}(thins|found)/);
  });

  test("sends at least 30% less in a sub-agent, and leaves the main conversation alone", async () => {
    const input = { description: "Read", prompt: "Read every part.", run_in_background: false };
    const script = (client, machine) => [
      { call: () => ({ name: "Agent", input }) },
      ...work(client, machine),
    ];
    const machine = await setUpProject(claude);
    const requests = ofTheAgent((await play(claude, machine, script(claude, machine))).requests);
    expectWellThinned(
      claude,
      machine,
      requests.slice(1, -1),
      (await withoutPith(claude, script)).slice(1, -1),
    );
    expectContinues(requests[0], requests.at(-1));
  });

  test("keeps a screenshot through thinning, and gets a reference for lines that it holds", async () => {
    const machine = await setUpProject(claude);
    const path = join(machine.project, "shot.png");
    copyFileSync(new URL("../../../docs/viewer.png", import.meta.url), path);
    const script = [
      { call: () => claude.read(path) },
      ...[0, 1, 0].map((file) => reading(claude, machine, file)),
    ];
    const { requests, results } = await play(claude, machine, [
      ...script,
      ...readingMany(claude, machine, 24).slice(2),
    ]);
    const imageIn = ({ body }) => /"data":"([^"]{1000,})"/.exec(body)?.[1];
    expect(results[3]).toContain("the same as lines");
    expect(isThinned(requests.at(-1))).toBe(true);
    expect(imageIn(requests.at(-1))).toBe(imageIn(requests[1]) ?? expect.unreachable());
  });

  test("is not thinned when the user has turned its compaction off", async () => {
    const machine = await setUpProject(claude);
    machine.merge(join(machine.project, ".claude/settings.json"), { env: { DISABLE_AUTO_COMPACT: "1" } });
    machine.program("okcmd", 'echo "threshold: $CLAUDE_AUTOCOMPACT_PCT_OVERRIDE."');
    const { requests, results } = await play(claude, machine, [...readingMany(claude, machine, 24), "okcmd"]);
    expect(requests.filter(isThinned)).toEqual([]);
    expect(results.at(-1)).toContain("threshold: .");
  });
});
