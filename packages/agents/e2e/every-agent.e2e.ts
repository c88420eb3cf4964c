import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ERROR, expectCondensed, recallId, recallOf, record } from "./checks.js";
import { claude, clients, codex, gemini, opencode1, opencode2, pi } from "./clients.js";
import { createMachine } from "./machine.js";
import { play, setUp } from "./play.js";
import { ofTheAgent } from "./sessions.js";

const SANDBOXED = [claude, codex, gemini];
const IN_PROCESS = [claude, opencode1, opencode2, pi];
/** These cut a long failing run before any hook sees it, and keep no copy. */
const LOSSY = [claude, codex];

describe.each(clients)("$name", (client) => {
  test("condenses passing and failing commands, recalls them, and still denies", async () => {
    const machine = await setUp(client);
    const commands = ["okcmd 0 3", "okcmd 0 150", "okcmd 3 150 70", "okcmd 0 4000", "okcmd 3 4000 2000"];
    const { results, requests } = await play(client, machine, [
      ...commands,
      recallOf(client, 2, "20-150"),
      "badcmd x",
    ]);
    const [small, passing, failing, longPassing, longFailing, recalled, denied] = results;
    record(client, machine);

    // Codex runs a tool that it never offered, so a careless script could pass where a model would not.
    expect(ofTheAgent(requests).at(-1).tools).toContain(client.shell("").name);
    expect(small).toContain("checking widget 2 of 3");
    expect(recallId(small)).toBeUndefined();
    expect(passing.split("checking widget")).toHaveLength(151);
    expectCondensed(longPassing, 0);
    expectCondensed(failing, 3);
    expect(failing).toContain(ERROR);
    expectCondensed(longFailing, 3);
    if (LOSSY.includes(client)) expect(longFailing).toContain("(partial)");
    else expect(longFailing).toContain(ERROR);

    expect(recalled.split("checking widget")).toHaveLength(131);
    expect(denied).toMatch(/denied|reject|prevents/i);
    const sandbox = SANDBOXED.includes(client) ? ["pith, with a read-only home"] : [];
    expect(machine.commandsRun()).toEqual([...commands, ...sandbox]);
    if (IN_PROCESS.includes(client))
      expect(
        JSON.stringify(machine.hookCalls().filter(({ payload }) => payload.name !== "context")),
      ).not.toContain('"okcmd 0 3"');
    expect(await machine.pith("doctor")).toMatch(/✓ .*\(user\): its hook condensed/);
  });

  test("works from a project's settings, once even when the user has pith too", async () => {
    const machine = await setUp(client, "--project");
    const args = client === pi ? ["--approve"] : [];
    const alone = await play(client, machine, ["okcmd 3 150 70"], args);
    expectCondensed(alone.results[0], 3);

    await machine.pith("init", client.agent);
    const both = await play(client, machine, ["okcmd 3 150 70"], args);
    expectCondensed(both.results[0], 3);
    expect(both.results[0].match(/pith recall/g)).toHaveLength(1);
  });

  test("gets a display from a typed `pith CMD`, with no hook", async () => {
    const machine = createMachine();
    client.configure(machine);
    // Gemini's policy refuses every line with a redirection.
    const pipes = client === gemini ? [" | cat"] : [" | cat", " 2>&1 | cat"];
    const commands = ["", ...pipes].map((pipe) => `pith okcmd 3 150 70${pipe}`);
    const { results } = await play(client, machine, commands);
    expect(results[0]).toContain(ERROR);
    expect(recallId(results[0]), results[0]).toBeDefined();
    expect(results[0].split("checking widget").length).toBeLessThan(100);
    for (const piped of results.slice(1)) expect(piped.split("checking widget"), piped).toHaveLength(150);
  });

  test("leaves the output of a line that sets PITH=off", async () => {
    const machine = await setUp(client);
    const { results } = await play(client, machine, ["export PITH=off; okcmd 3 150 70"]);
    expect(results[0].split("checking widget"), results[0]).toHaveLength(150);
  });

  test("reads long output with colour, CRLF and Japanese", async () => {
    const machine = await setUp(client);
    machine.program(
      "okcmd",
      String.raw`yes "$(printf 'INFO \033[32m検査\033[0m checking widget\r')" | head -n 4000`,
    );
    const { results } = await play(client, machine, ["okcmd 0"]);
    expectCondensed(results[0], 0);
    expect(results[0]).toContain("検査");
  });

  test("leaves a file that it would have shown whole", async () => {
    const machine = await setUp(client);
    const notes = Array.from({ length: 600 }, (_, index) => `line ${index} of the notes`).join("\n");
    machine.write(join(machine.project, "notes.txt"), notes);
    const { results } = await play(client, machine, ["cat notes.txt"]);
    expect(results[0]).toContain(notes);
  });

  test("keeps the original output when pith is broken", async () => {
    const machine = await setUp(client);
    machine.write(machine.launcher, 'throw new Error("broken");');
    const { results } = await play(client, machine, ["okcmd 3 150 70"]);
    expect(results[0].split("checking widget")).toHaveLength(150);
  });
});
