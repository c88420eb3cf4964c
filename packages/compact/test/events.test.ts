import { CompactionError, CompactionOutcome, compact, countTranscript, memoryStore } from "@pith/compact";
import { describe, expect, test } from "vitest";
import { bash, filler, listOf, render, reply, user } from "./sessions.js";

const traceId = "00000000-0000-0000-0000-000000000000";
const input = render("openai-chat", [user("Fix the cart."), ...filler(30)]);

async function run(transcript, options) {
  const events = [];
  const onEvent = (event) => events.push(event);
  const result = await compact(transcript, { store: memoryStore(), onEvent, ...options }).catch(
    (error) => error,
  );
  expect(new Set(events.map((event) => event.traceId)).size).toBe(1);
  return { result, types: events.map(({ type }) => type), json: JSON.parse(JSON.stringify(events)) };
}

describe("CompactionOutcome", () => {
  const json = {
    trace_id: traceId,
    strategy: "rlm",
    before_tokens: 1000,
    after_tokens: 100,
    kept_messages: 0,
  };

  test.each([
    [1000, 100, 0.9],
    [100, 150, 0],
    [100, 0, 1],
    [0, 5, 0],
  ])("from %i to %i tokens is a reduction of %d", (before, after, reduction) => {
    const outcome = CompactionOutcome.fromJSON({ ...json, before_tokens: before, after_tokens: after });
    expect(outcome.reduction()).toBeCloseTo(reduction, 9);
  });

  test("goes to JSON and back", () => {
    expect(JSON.stringify(CompactionOutcome.fromJSON(json))).toBe(JSON.stringify(json));
  });

  test.each([
    ["trace_id", "7"],
    ["strategy", "Rlm"],
    ["before_tokens", -1],
    ["kept_messages", undefined],
  ])("refuses a wrong %s", (field, value) => {
    expect(() => CompactionOutcome.fromJSON({ ...json, [field]: value })).toThrow(field);
  });
});

test("a pass reports its start and its outcome, and counts only verbatim messages as kept", async () => {
  const { result, json } = await run(input, { budget: 3000, traceId });
  const verbatim = result.transcript.filter((message) => input.includes(message));
  const sizes = { trace_id: traceId, before_tokens: countTranscript(input) };
  expect(verbatim.length).toBeLessThan(result.transcript.length);
  expect(json).toEqual([
    { ...sizes, reason: "context_budget", budget: 3000 },
    {
      ...sizes,
      strategy: "chunk_compress",
      after_tokens: countTranscript(result.transcript),
      kept_messages: verbatim.length,
    },
  ]);
});

test("with no room for a ledger, it truncates and says so", async () => {
  const { result, types, json } = await run(input, { budget: 200 });
  expect(types).toEqual(["CompactionStart", "ContextTruncation", "CompactionOutcome"]);
  expect(json[1]).toMatchObject({
    archive_ref: result.archiveId,
    dropped_tokens: countTranscript(input) - result.tokens,
  });
  expect(json[2].strategy).toBe("truncate");
  expect(listOf(result.transcript)[1].content).toBe("Fix the cart.");
});

test("a pending call is never cut, so one that cannot fit is a failure", async () => {
  const pending = render("anthropic", [
    user("Go."),
    reply("", bash(`echo ${"word ".repeat(2000)}`, undefined)),
  ]);
  const { result, types, json } = await run(pending, { budget: 1000 });
  expect(result).toBeInstanceOf(CompactionError);
  expect(types).toEqual(["CompactionStart", "CompactionFailure"]);
  expect(json[1]).toMatchObject({
    fell_back_to: null,
    budget: 1000,
    reason: expect.stringContaining("pending calls"),
  });
});

test("nothing is removed when the archive cannot be saved", async () => {
  const store = { read: () => undefined, save: () => Promise.reject(new Error("disk full")) };
  const { result } = await run(input, { budget: 3000, store });
  expect(result.failure.reason).toBe("the history could not be archived: disk full");
});
