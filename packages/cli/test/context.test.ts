// What the plugins ask of `pith hook` about a conversation. `npm run test:agents` has the real hosts.
import { readFileSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { openStore, saveArchive } from "@pith/store";
import { expect, test } from "vitest";
import { sourceFile } from "../../agents/test/source-files.js";
import { filesUnder, sandbox } from "./sandbox.js";

const FILES = Array.from({ length: 12 }, (_, file) => file);
const FEW = FILES.slice(0, 3);

function openCodeMessages(files, remark = "") {
  const reads = files.map((file, at) => ({
    info: { role: "assistant" },
    parts: [
      { type: "text", text: remark },
      {
        type: "tool",
        tool: "read",
        callID: `c${at}`,
        state: {
          input: { filePath: `part${file}.txt` },
          output: sourceFile(file, 300),
        },
      },
    ],
  }));
  return [{ info: { role: "user" }, parts: [{ type: "text", text: "Go." }] }, ...reads];
}

async function revise(box, messages, report = {}) {
  const event = { messages, tokens: 0, marks: {}, ...report };
  const input = JSON.stringify({ name: "context", session: "s1", cwd: box.project, event });
  return JSON.parse((await box.pith(["hook", "opencode"], { input })).stdout);
}

test("a short conversation gets references alone", async () => {
  expect(await revise(sandbox(), openCodeMessages([0, 1, 0]))).toEqual({
    edits: [{ id: "c2", text: expect.stringContaining("the same as lines") }],
    isThinned: false,
  });
});

test("a long one is thinned by default, recalled, and sent again unchanged by another process", async () => {
  const box = sandbox();
  const first = await revise(box, openCodeMessages(FILES));
  expect(first.isThinned).toBe(true);
  expect(await revise(box, openCodeMessages([...FILES, 12]))).toEqual({ ...first, isThinned: false });

  const [, id, range] = /pith recall (\w+) (\d+-\d+)/.exec(first.edits[0].text);
  const [, line] = (await box.pith(["recall", id, range])).stdout.split("\n");
  expect(sourceFile(0, 300)).toContain(line);
});

test("a pause counts if it outlasts the host's cache", async () => {
  const messages = openCodeMessages(FILES.slice(0, 6));
  expect((await revise(sandbox(), messages, { idleSeconds: 600, cacheSeconds: 3600 })).isThinned).toBe(false);
  expect((await revise(sandbox(), messages, { idleSeconds: 600 })).isThinned).toBe(true);
});

test("with thinEarly off, only a mark thins", async () => {
  const box = sandbox();
  box.configure({ thinEarly: false });
  expect((await revise(box, openCodeMessages(FILES), { idleSeconds: 600 })).isThinned).toBe(false);
  expect(
    (await revise(box, openCodeMessages(FILES), { tokens: 90_000, marks: { early: 80_000 } })).isThinned,
  ).toBe(true);
});

test("asking whether thinning is due stores no archive", async () => {
  const box = sandbox();
  expect(await revise(box, openCodeMessages(FILES), { thinning: "ask" })).toEqual({
    edits: [],
    isThinned: false,
    isDue: true,
  });
  expect(filesUnder(box.state).filter((path) => path.endsWith(".archive"))).toEqual([]);
});

test("where words fill the context, the host is left to make its summary", async () => {
  const messages = openCodeMessages(FILES, sourceFile(99, 300));
  expect(await revise(sandbox(), messages, { tokens: 180_000, marks: { late: 170_000 } })).toEqual({
    edits: [],
    isThinned: false,
    retryAt: expect.any(Number),
  });
});

test("stats count a thinning at each later request, less what the agent read again", async () => {
  const sessionAfter = async (...later) => {
    const box = sandbox();
    await revise(box, openCodeMessages(FILES));
    await revise(box, openCodeMessages([...FILES, ...later]), { thinning: "never" });
    const { sessions, conversations } = await box.json(["stats"]);
    return { ...sessions[0], once: conversations[0].saved, text: (await box.pith(["stats"])).stdout };
  };
  const fresh = await sessionAfter(20, 21, 22);
  expect(fresh).toMatchObject({ agent: "opencode", requests: 4, thinnings: 1, rereads: 0 });
  expect(fresh.saved / fresh.once).toBeCloseTo(4, 1);
  expect(fresh.text).toMatch(/^Session +requests +saved +share +thinned +read again\n\S+ opencode s1 +4 /m);
  const again = await sessionAfter(20, ...FEW.slice(1));
  expect(again.rereads).toBe(2);
  expect(again.saved).toBeLessThan(fresh.saved - 2 * fresh.once);
});

test("a session that is used every week keeps its archive", async () => {
  const box = sandbox();
  const { edits } = await revise(box, openCodeMessages(FILES));
  for (let week = 1; week <= 5; week++) {
    for (const path of filesUnder(box.state)) {
      const earlier = statSync(path).mtimeMs / 1000 - 7 * 86_400;
      utimesSync(path, earlier, earlier);
    }
    await revise(box, openCodeMessages([...FILES, 12]));
    await box.pith(["runs"]);
  }
  const [, id, range] = /pith recall (\w+) (\d+-\d+)/.exec(edits[0].text);
  expect((await box.pith(["recall", id, range])).status).toBe(0);
});

test("a thinning that was saved with archive text 2 is sent as it was, and thinned again from its originals", async () => {
  const { messages, edits, archives } = JSON.parse(
    readFileSync(join(import.meta.dirname, "opencode-thinning-2.json"), "utf8"),
  );
  const box = sandbox();
  const store = openStore({ cwd: box.project, env: box.env });
  for (const [id, text] of Object.entries(archives)) saveArchive(store, id, text, { expires: true });
  expect(await revise(box, messages)).toEqual({ edits, isThinned: false });

  const later = JSON.parse(
    JSON.stringify(openCodeMessages(FILES)).replaceAll('"callID":"c', '"callID":"later'),
  );
  const again = await revise(box, [...messages, ...later]);
  expect([again.isThinned, again.edits.filter(({ input }) => input)]).toEqual([true, []]);
  const [, id] = /archived as (\w+)/.exec(JSON.stringify(again.edits));
  const [, earlierId] = /archived as (\w+)/.exec(JSON.stringify(edits));
  expect((await box.pith(["recall", id, "1-1"])).stdout).toContain(`continues ${earlierId}`);
  expect((await box.pith(["recall", earlierId, "--grep", "tillRate31 "])).stdout).toContain(
    'rateOf("till", 31)',
  );
});
