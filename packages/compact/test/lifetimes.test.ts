// What a conversation stores, how it is recalled, and when it goes.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compact, diskStore, memoryStore } from "@pith/compact";
import { recallTool } from "@pith/compact/ai-sdk";
import { findRun, forget, openStore } from "@pith/store";
import { expect, onTestFinished, test } from "vitest";
import { lastResult, sentFor } from "./conversations.js";
import { append, bash, call, filler, messagesIn, render, reply, user } from "./sessions.js";

const ORDERS = JSON.stringify({
  items: Array.from({ length: 2500 }, (_, id) => ({ id, name: `order ${id}` })),
});
const LOG = Array.from({ length: 3000 }, (_, at) => `INFO served request ${at}`).join("\n");
const idIn = (text) => /pith recall (\w+)/.exec(text)?.[1];

function scratchStore() {
  const folder = mkdtempSync(join(tmpdir(), "pith-lifetimes-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return openStore({ cwd: folder, env: { PITH_HOME: folder } });
}

test("output that a conversation condensed is a run, to which retention and the size cap apply", async () => {
  const store = scratchStore();
  const { sent } = await sentFor([reply("", bash("./serve", LOG))], "anthropic", { store: diskStore(store) });
  expect(findRun(store, idIn(lastResult(sent))).kind).toBe("run");
});

test("forgetting the archive that a transcript names forgets its earlier parts", async () => {
  const store = scratchStore();
  const options = { budget: 2000, store: diskStore(store) };
  const first = await compact(render("anthropic", [user("Go."), ...filler(8)]), options);
  const second = await compact(append(first.transcript, messagesIn("anthropic", filler(8), "more")), options);
  expect(
    forget(store, { ids: [second.archiveId] })
      .map(({ id }) => id)
      .sort(),
  ).toEqual([first.archiveId, second.archiveId].sort());
});

test("the recall tool takes a path, gives each value once, and takes an empty argument as absent", async () => {
  const store = memoryStore();
  const { sent } = await sentFor(
    [reply("", bash("./orders", `Exit code: 0\nWall time: 1 seconds\nOutput:\n${ORDERS}`))],
    "anthropic",
    { store },
  );
  const [recall, id] = [recallTool(store).execute, idIn(lastResult(sent))];
  expect((await recall({ id, path: ".items[900].id", words: "" })).trim()).toBe("900");
  expect(await recall({ id, path: "", words: "order 0" })).toContain("order 0");
});

test("the library leaves alone what the hooks do, and condenses what they do", async () => {
  const isCondensed = async (one) => idIn(lastResult((await sentFor([reply("", one)])).sent)) !== undefined;
  expect(await isCondensed(bash("./serve", LOG))).toBe(true);
  expect(await isCondensed(bash("PITH=off ./serve", LOG))).toBe(false);
  expect(await isCondensed(call("mcp__shop__orders", {}, ORDERS))).toBe(true);
});
