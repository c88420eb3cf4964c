import { Conversation, memoryStore, restore } from "@pith/compact";
import { expect, test } from "vitest";
import { lastResult, sentFor } from "./conversations.js";
import { bash, filler, messagesIn, read, reply, source, user } from "./sessions.js";

const CART = source("cart", 30);
const view = (text = CART) => reply("", read("cart.js", text));
const other = reply("", bash("pwd", "/shop"));

test("a search names each file once, and is restored exactly", async () => {
  const hits = ["cart", "till"].flatMap((name) =>
    Array.from(
      { length: 20 },
      (_, at) => `packages/shop/${name}.js${at % 2 ? `-${at}-` : `:${at}:`}${name} ${at}`,
    ),
  );
  const { sent, history } = await sentFor([reply("", bash("rg -n -A1 shop", hits.join("\n")))]);
  expect(lastResult(sent)).toContain("19-cart 19\n[20 lines in packages/shop/till.js]\n0:till 0\n1-till 1\n");
  expect(await restore(sent, { store: memoryStore() })).toEqual(history);
  const printed = await sentFor([reply("", bash("cat hits.log", hits.join("\n")))]);
  expect(printed.sent).toEqual(printed.history);
});

test("it takes the whole history, or what it returned and the messages since", async () => {
  const turns = [view(), other, view(), ...filler(12)];
  const next = messagesIn("anthropic", [other], "next");
  const [first, second] = [
    await sentFor(turns, "anthropic", { contextWindow: 10_000 }),
    await sentFor(turns, "anthropic", { contextWindow: 10_000 }),
  ];
  const expected = [...first.sent, ...next];
  expect(await first.conversation.prepare([...first.history, ...next])).toEqual(expected);
  expect(await second.conversation.prepare(structuredClone([...second.sent, ...next]))).toEqual(expected);
});

test("a file that is yet to be edited keeps most of its lines, even where that is above the low mark", async () => {
  const turns = [user("Tidy cart.js."), view(source("cart", 120)), ...filler(10)];
  const { sent } = await sentFor(turns, "anthropic", { contextWindow: 16_000, lowMark: 0.1 });
  expect(JSON.stringify(sent)).toContain("[pith v2");
  expect(JSON.stringify(sent).split("+ cartRate;").length).toBeGreaterThan(90);
});

test("a step that only appends counts the new messages alone", async () => {
  const counted = [];
  const countTokens = (text) => counted.push(text) && Math.ceil(text.length / 4);
  const { conversation, history } = await sentFor(filler(10), "anthropic", { countTokens });
  counted.length = 0;
  await conversation.prepare([...history, { role: "user", content: "Thanks." }]);
  expect(counted).toEqual(["Thanks."]);
});

test("an edit to an earlier message is sent", async () => {
  const { conversation, history } = await sentFor(filler(2));
  const changed = history.with(0, { role: "user", content: "Stop." });
  expect(await conversation.prepare(changed)).toEqual(changed);
});

test("calls that overlap add each message once", async () => {
  const { conversation, history } = await sentFor([other]);
  const next = [...history, ...messagesIn("anthropic", [view()], "next")];
  expect(await Promise.all([conversation.prepare(next), conversation.prepare(next)])).toEqual([next, next]);
});

test.each([
  ["anthropic", { cache_control: { type: "ephemeral" } }],
  ["ai-sdk", { providerOptions: { anthropic: { cacheControl: { type: "ephemeral" } } } }],
])("a cache breakpoint that moves at every step changes nothing else, in %s", async (format, breakpoint) => {
  const marked = (messages) => {
    const { content, ...last } = messages.at(-1);
    return messages.with(-1, { ...last, content: content.with(-1, { ...content.at(-1), ...breakpoint }) });
  };
  const start = () => new Conversation({ format, contextWindow: 10_000, store: memoryStore() });
  const [plain, caching] = [start(), start()];
  const history = messagesIn(format, [user("Go.")]);
  for (const [at, turn] of filler(20).entries()) {
    history.push(...messagesIn(format, [turn], `step${at}`));
    expect(await caching.prepare(marked(history))).toEqual(marked(await plain.prepare(history)));
  }
  expect(JSON.stringify(await plain.prepare(history))).toContain("[pith v2");
});
