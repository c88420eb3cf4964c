import { Conversation, compact, memoryStore, restore } from "@pith/compact";
import { describe, expect, test } from "vitest";
import { bash, call, FORMATS, filler, messagesIn, read, reply, source, user } from "./sessions.js";

const CART = source("cart", 30);
const view = (text = CART) => reply("", read("cart.js", text));
const other = reply("", bash("pwd", "/shop"));
const lastResult = (messages) => messages.at(-1).content[0].content;

async function sentFor(turns, format = "anthropic", options = {}) {
  const conversation = new Conversation({ format, contextWindow: 100_000, store: memoryStore(), ...options });
  const history = [];
  let sent = [];
  for (const [at, turn] of [user("Go."), ...turns].entries()) {
    history.push(...messagesIn(format, [turn], `step${at}`));
    sent = await conversation.prepare(history);
  }
  return { sent, history, conversation };
}

describe("lines that the context already holds", () => {
  test("become a reference between their first and last line, also under other line numbers", async () => {
    const { sent } = await sentFor([view(), other, view(`// new\n${CART.trimEnd()}`)]);
    expect(lastResult(sent).split("\n")).toEqual([
      "     1\t// new",
      "     2\texport function cartStep0(order) {",
      "[117 lines as above, in the result of Read call step1_0_0, from its line 2]",
      "   120\t}",
    ]);
  });

  test.each(FORMATS)(
    "in what the agent wrote are referred to, and restored exactly, in %s",
    async (format) => {
      const write = reply("", call("Write", { file_path: "cart.js", content: CART }, "Done."));
      const { sent, history } = await sentFor([write, view()], format);
      expect(JSON.stringify(sent.at(-1))).toContain("in the input of Write call step1_0_0");
      expect(await restore(sent, { store: memoryStore() })).toEqual(history);
    },
  );

  test("are found behind the path and number that a search puts before each", async () => {
    const hits = CART.split("\n")
      .slice(8, 39)
      .map((line, at) => `src/cart.js-${at + 9}-${line}`);
    const { sent, history } = await sentFor([
      view(),
      reply("", call("Grep", { pattern: "x" }, hits.join("\n"))),
    ]);
    expect(lastResult(sent).split("\n")).toEqual([
      hits[0],
      expect.stringContaining("29 lines as above"),
      hits[30],
    ]);
    expect(await restore(sent, { store: memoryStore() })).toEqual(history);
  });

  test("do not hide a line that changed", async () => {
    const { sent } = await sentFor([view(), other, view(CART.replace("* 15 +", "* 15 -"))]);
    expect(lastResult(sent)).toContain("order.total * 15 - cartRate");
  });

  test("come in full when the same call is made twice in a row", async () => {
    const { sent, history } = await sentFor([view(), other, view(), view()]);
    expect(lastResult(sent.slice(0, -2))).toContain("as above");
    expect(sent.at(-1)).toBe(history.at(-1));
  });

  test.each([bash("pith recall k3 1-120", CART), call("recall", { id: "k3" }, CART)])(
    "come in full when they are recalled with $name",
    async (recall) => {
      expect(lastResult((await sentFor([view(), reply("", recall)])).sent)).toBe(CART);
    },
  );

  test("come in full in a failure", async () => {
    const { sent } = await sentFor([view(), reply("", call("Check", {}, CART, true))]);
    expect(lastResult(sent)).toBe(CART);
  });

  test("are not referred to once their target is thinned, by the conversation or by compact", async () => {
    const turns = [view(), other, view(), ...filler(12)];
    const { sent: thinned } = await sentFor(turns, "anthropic", { contextWindow: 10_000 });
    const { sent } = await sentFor(turns);
    const { transcript } = await compact(sent, { budget: 1500, store: memoryStore() });
    expect(JSON.stringify(sent)).toContain("as above");
    for (const text of [thinned, transcript].map((messages) => JSON.stringify(messages))) {
      expect(text).toContain("left out");
      expect(text).not.toContain("as above");
    }
  });
});

test("a search names each file once, and is restored exactly", async () => {
  const hits = ["cart", "till"].flatMap((name) =>
    Array.from(
      { length: 12 },
      (_, at) => `packages/shop/${name}.js${at % 2 ? `-${at}-` : `:${at}:`}${name} ${at}`,
    ),
  );
  const { sent, history } = await sentFor([reply("", bash("rg -n -A1 shop", hits.join("\n")))]);
  expect(lastResult(sent)).toContain("11-cart 11\n[12 lines in packages/shop/till.js]\n0:till 0\n1-till 1\n");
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

test("a file that the task names, and that is yet to be edited, outlasts a compaction whole", async () => {
  const keepsLines = async (request) => {
    const turns = [user(request), view(source("cart", 120)), ...filler(10)];
    const { sent } = await sentFor(turns, "anthropic", { contextWindow: 16_000 });
    expect(JSON.stringify(sent)).toContain("[pith v2");
    return JSON.stringify(sent).split("+ cartRate;").length - 1 === 120;
  };
  expect(await keepsLines("Tidy cart.js.")).toBe(true);
  expect(await keepsLines("Look around.")).toBe(false);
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
  expect(JSON.stringify(await plain.prepare(history))).toContain("left out");
});
