// What the plugins ask of `pith hook` about a conversation. `npm run test:agents` has the real hosts.
import { describe, expect, test } from "vitest";
import { detach, editedRows } from "../../agents/src/hosts/claude/rows.js";
import { sourceFile } from "../../agents/test/source-files.js";
import { sandbox } from "./sandbox.js";

const FILES = Array.from({ length: 12 }, (_, file) => file);

function openCodeMessages(files, remark = "") {
  const reads = files.map((file, at) => ({
    info: { role: "assistant" },
    parts: [
      { type: "text", text: remark },
      {
        type: "tool",
        tool: "read",
        callID: `c${at}`,
        state: { input: { filePath: `part${file}.js` }, output: sourceFile(file, 300) },
      },
    ],
  }));
  return [{ info: { role: "user" }, parts: [{ type: "text", text: "Go." }] }, ...reads];
}

async function revise(box, messages, tokens, marks) {
  const payload = { name: "context", session: "s1", cwd: box.project, event: { messages, tokens, marks } };
  return JSON.parse((await box.pith(["hook", "opencode"], { input: JSON.stringify(payload) })).stdout);
}

test("below its marks, a conversation gets references alone", async () => {
  const { edits, isThinned } = await revise(sandbox(), openCodeMessages([0, 1, 0]), 20_000, { late: 90_000 });
  expect([edits, isThinned]).toEqual([
    [{ id: "c2", text: expect.stringContaining("lines as above") }],
    false,
  ]);
});

test("a thinning is recalled, counted, and sent again unchanged by another process", async () => {
  const box = sandbox();
  const first = await revise(box, openCodeMessages(FILES), 100_000, { late: 90_000 });
  expect(first.isThinned).toBe(true);
  const later = await revise(box, openCodeMessages([...FILES, 12]), 40_000, { late: 90_000 });
  expect(later).toEqual({ edits: first.edits, isThinned: false });

  const [, id, range] = /pith recall (\w+) (\d+-\d+)/.exec(first.edits[0].text);
  const [, line] = (await box.pith(["recall", id, range])).stdout.split("\n");
  expect(sourceFile(0, 300).split("\n")).toContain(line);
  expect((await box.json(["stats"])).conversations).toMatchObject([{ how: "thinning", runs: 1 }]);
});

test("where words fill the context, the host is left to make its summary", async () => {
  const messages = openCodeMessages(FILES, sourceFile(99, 300));
  expect(await revise(sandbox(), messages, 180_000, { late: 170_000 })).toEqual({
    edits: [],
    isThinned: false,
    retryAt: 198_000,
  });
});

describe("Claude Code's rows", () => {
  const call = {
    role: "assistant",
    text: "",
    toolUses: [{ tool_use_id: "c1", tool: "Read", input: {} }],
    handle: "a",
  };
  const result = {
    role: "user",
    text: "",
    toolUses: [],
    toolResults: [{ tool_use_id: "c1", text: "lines" }],
    handle: "b",
  };
  const typed = { role: "user", text: "Mind the tax.", toolUses: [] };
  const sent = (content, ...others) => [
    { content: [{ type: "tool_result", tool_use_id: "c1", content }, ...others] },
  ];
  const thinned = (rows, messages) => editedRows(detach(rows, messages), [{ id: "c1", text: "stub" }]);

  test("what was typed during a turn outlasts its result, and is not doubled later", () => {
    const first = thinned([call, result], sent("lines\nMind the tax."));
    expect(first).toMatchObject([{ role: "assistant" }, { toolResults: [{ text: "stub" }] }, typed]);
    expect(thinned(first, sent("stub", { type: "text", text: typed.text }))).toEqual(first);
  });

  test("a result beside an image stays as it is", () => {
    expect(thinned([call, result], sent("lines", { type: "image" }))[1]).toBe(result);
  });
});
