import { Conversation, memoryStore } from "@pith/compact";
import { afterEach, expect, test, vi } from "vitest";
import { messagesIn, read, reply, user } from "./sessions.js";

const MINUTE = 60_000;
/** About 2,000 tokens, with no name or declaration that would be worth keeping. */
const notes = (seed) => Array.from({ length: 150 }, (_, at) => `shelf ${seed} ${at} is full`).join("\n");
const reads = (count) =>
  Array.from({ length: count }, (_, at) => ({
    ...reply("", read(`notes${at}.md`, notes(at))),
    thinking: "Hm.",
  }));
const REQUEST = [reply("Done."), user("Now the till.")];

afterEach(() => vi.useRealTimers());

/** The messages of the last request, which adds `last` after a pause. */
async function sentAfter(earlier, last, { pause = 0, ...options } = {}) {
  vi.useFakeTimers({ toFake: ["Date"] });
  const conversation = new Conversation({
    format: "anthropic",
    contextWindow: 1e6,
    store: memoryStore(),
    ...options,
  });
  const history = messagesIn("anthropic", [user("Go."), ...earlier, ...last]);
  await conversation.prepare(history.slice(0, 1));
  vi.advanceTimersByTime(pause);
  return conversation.prepare(history);
}

const isThinned = async (...args) => JSON.stringify(await sentAfter(...args)).includes("[pith v2");

test("little is enough once the cache has expired, more at a new request, and most inside a turn", async () => {
  const moments = (count) => [
    [reads(count), [], { pause: 6 * MINUTE }],
    [reads(count), REQUEST],
    [reads(count), []],
  ];
  const thinnedAt = async (count) => {
    const answers = [];
    for (const moment of moments(count)) answers.push(await isThinned(...moment));
    return answers;
  };
  expect(await thinnedAt(2)).toEqual([false, false, false]);
  expect(await thinnedAt(5)).toEqual([true, false, false]);
  expect(await thinnedAt(17)).toEqual([true, true, false]);
  expect(await thinnedAt(65)).toEqual([true, true, true]);
});

test("cacheSeconds says how long a pause has to be", async () => {
  expect(await isThinned(reads(8), [], { pause: 6 * MINUTE, cacheSeconds: 3600 })).toBe(false);
  expect(await isThinned(reads(8), [], { pause: 60 * MINUTE, cacheSeconds: 3600 })).toBe(false);
  expect(await isThinned(reads(8), [], { pause: 61 * MINUTE, cacheSeconds: 3600 })).toBe(true);
});

test("it waits while too little can be freed to pay for writing the rest to the cache again", async () => {
  const talk = reply("I have thought about the shelves for a long while. ".repeat(12_000));
  expect(await isThinned([talk, user("Go on."), ...reads(17)], REQUEST)).toBe(false);
});

test("a cache that lasts an hour costs more to write, so more must be freed", async () => {
  const talk = reply("I have thought about the shelves for a long while. ".repeat(3000));
  const earlier = [talk, user("Go on."), ...reads(17)];
  expect(await isThinned(earlier, REQUEST)).toBe(true);
  expect(await isThinned(earlier, REQUEST, { cacheSeconds: 3600 })).toBe(false);
});

test("a request may follow results, and a host's reminder is not one", async () => {
  const withAside = (aside) => [{ ...reply("", read("till.md", "Empty.")), aside }];
  expect(await isThinned(reads(17), withAside("Now the till."))).toBe(true);
  expect(await isThinned(reads(17), withAside("<system-reminder>Be brief.</system-reminder>"))).toBe(false);
});

test("a request that the agent has begun to work on is no longer a moment", async () => {
  expect(await isThinned(reads(17), [user("Now the till."), ...reads(1)])).toBe(false);
});

test("with thinEarly off, only the high mark thins", async () => {
  expect(await isThinned(reads(65), REQUEST, { thinEarly: false, pause: 6 * MINUTE })).toBe(false);
  expect(await isThinned(reads(65), REQUEST, { thinEarly: false, contextWindow: 80_000 })).toBe(true);
});

test("a good moment never folds or calls a model", async () => {
  const model = { doGenerate: () => expect.unreachable(), doStream: () => expect.unreachable() };
  const events = [];
  const sent = await sentAfter(reads(65), REQUEST, { model, onEvent: (event) => events.push(event) });
  expect(sent).toHaveLength(1 + 65 * 2 + 2);
  expect(events.at(-1)).toMatchObject({ strategy: "chunk_compress" });
});

test("a turn that loses its thinking is followed by a line in the user's role", async () => {
  const sent = await sentAfter(reads(65), []);
  expect(JSON.stringify(sent)).not.toContain('"signature"');
  expect(sent.at(-1)).toEqual({ role: "user", content: expect.stringContaining("Go on with the work.") });
  expect((await sentAfter(reads(65), REQUEST)).at(-1).content).toBe("Now the till.");
});

test("a store that fails leaves the conversation as it is", async () => {
  const store = { read: () => undefined, save: () => Promise.reject(new Error("disk full")) };
  expect(await isThinned(reads(65), REQUEST, { store })).toBe(false);
});
