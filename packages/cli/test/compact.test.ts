import { readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { startScriptedModel } from "@pith/scripted-model";
import { expect, onTestFinished, test } from "vitest";
import { sandbox } from "./sandbox.js";

const note = (number) => `Part ${number} of the stock list is in order. `.repeat(40);
const MESSAGES = [
  { role: "user", content: "Check the stock list." },
  ...Array.from({ length: 30 }, (_, number) => [
    {
      role: "assistant",
      content: [{ type: "tool_use", id: `c${number}`, name: "Check", input: { number } }],
    },
    { role: "user", content: [{ type: "tool_result", tool_use_id: `c${number}`, content: note(number) }] },
  ]).flat(),
];

function withTranscript() {
  const box = sandbox();
  box.write("session.json", JSON.stringify({ model: "claude", messages: MESSAGES }));
  const events = () =>
    readFileSync(join(box.project, "events.jsonl"), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  const compact = (args, options) =>
    box.pith(["compact", "session.json", "--events", "events.jsonl", ...args], options);
  return { ...box, events, compact };
}

test("prints the transcript, logs the events, and keeps the rest until it is forgotten", async () => {
  const { compact, events, pith } = withTranscript();
  const { status, stdout } = await compact(["--budget", "4000"]);
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    model: "claude",
    messages: expect.arrayContaining([MESSAGES[0]]),
  });
  const [start, outcome] = events();
  expect(outcome).toMatchObject({ trace_id: start.trace_id, strategy: "chunk_compress" });

  const [, id, lines] = /in full: pith recall (\w+) (\d+-\d+)\]/.exec(stdout);
  expect((await pith(["recall", id, lines])).stdout).toContain("of the stock list is in order");
  expect((await pith(["recall", id, "--raw"])).stdout).toContain(note(3));
  await pith(["forget", id]);
  expect((await pith(["recall", id])).status).not.toBe(0);
});

test("a second compaction, through a pipe, rebuilds from the archive", async () => {
  const { sh } = withTranscript();
  const twice = await sh("pith compact session.json --budget 4000 | pith compact --budget 1000");
  expect(twice.status).toBe(0);
  expect(twice.stdout).toBe((await sh("pith compact session.json --budget 1000")).stdout);
});

test("a transcript that fits comes out byte for byte", async () => {
  const input = `${JSON.stringify(MESSAGES.slice(0, 3), null, 2)}\n`;
  expect((await sandbox().pith(["compact", "--window", "200000"], { input })).stdout).toBe(input);
});

test("messages that came one a line go out one a line", async () => {
  const input = MESSAGES.map((message) => JSON.stringify(message)).join("\r\n");
  const { stdout } = await sandbox().pith(["compact", "--budget", "2000"], { input });
  expect(JSON.parse(stdout.split("\n")[0])).toEqual(MESSAGES[0]);
});

test("a 64-bit integer keeps its digits", async () => {
  const input = JSON.stringify(MESSAGES).replace('"number":7', '"number":1234567890123456789');
  expect((await sandbox().pith(["compact", "--budget", "6000"], { input })).stdout).toContain(
    ":1234567890123456789}",
  );
});

test("a log compressed with zstd is read, and what it lacks is said", async () => {
  const meta = { type: "session_meta", payload: { history_base: { thread_id: "thread-7" } } };
  const log = Buffer.from(
    `${JSON.stringify(meta)}\n${JSON.stringify({ type: "response_item", payload: MESSAGES[0] })}\n`,
  );
  // One frame with one raw block, which needs no compressor to write.
  const header = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x20, log.length, 0, 0, 0]);
  header.writeUIntLE((log.length << 3) | 1, 6, 3);
  const { write, pith } = sandbox();
  write("log.jsonl.zst", Buffer.concat([header, log]));
  const { stdout, stderr } = await pith(["compact", "log.jsonl.zst", "--budget", "2000"]);
  expect(JSON.parse(stdout)).toEqual({ input: [MESSAGES[0]] });
  expect(stderr).toContain("thread-7");
});

test("a budget that nothing fits is a failure, with nothing on stdout", async () => {
  const { compact, events } = withTranscript();
  expect(await compact(["--budget", "10"])).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("the budget is 10"),
  });
  expect(events().at(-1)).toMatchObject({ fell_back_to: null, budget: 10 });
});

test("--model adds its notes, and a model that fails is reported and left out", async () => {
  const { compact, events } = withTranscript();
  const { env, close } = await startScriptedModel([{ text: "- No part needed a change." }, { status: 503 }]);
  onTestFinished(close);
  const args = ["--budget", "2000", "--model", "anthropic:any"];
  expect((await compact(args, { env })).stdout).toContain("No part needed a change.");
  expect(await compact(args, { env })).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("notes were not used"),
  });
  expect(events().flatMap(({ strategy }) => strategy ?? [])).toEqual(["rlm", "chunk_compress"]);
});

test("bad input and bad options are refused with their cause", async () => {
  const { write, pith } = sandbox();
  write("broken.json", '[\n{"role": }]');
  write("wide.json", Buffer.from("\uFEFF[]", "utf16le"));
  truncateSync(write("huge.json", ""), 129 * 2 ** 20);
  const refusals = [
    [["broken.json", "--budget", "9"], 1, "broken.json: line 2, column 10: malformed JSON"],
    [["wide.json", "--budget", "9"], 1, "wide.json: it is not UTF-8"],
    [["huge.json", "--budget", "9"], 1, "huge.json: it is larger than the limit of 128 MiB"],
    [["none.json", "--budget", "9"], 1, "no such file"],
    [["broken.json"], 2, "give --budget or --window"],
  ];
  for (const [args, status, cause] of refusals) {
    expect(await pith(["compact", ...args])).toMatchObject({
      status,
      stdout: "",
      stderr: expect.stringContaining(cause),
    });
  }
});
