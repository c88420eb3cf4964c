import { compact, countTranscript, memoryStore, restore } from "@pith/compact";
import { describe, expect, test } from "vitest";
import { append, bash, filler, listOf, render, reply, source, user } from "./sessions.js";

const long = [user("Go."), ...filler(30)];
const thoughtful = [...long, { ...reply("Testing.", bash("npm test", "ok")), thinking: "Tests come first." }];
const fit = async (input, options = {}) =>
  (await compact(input, { budget: 3000, store: memoryStore(), ...options })).transcript;

function png(width, height) {
  const bytes = Buffer.alloc(300_000, "pixels");
  Buffer.from("89504e470d0a1a0a0000000d49484452", "hex").copy(bytes);
  bytes.writeUInt32BE(width, 16);
  bytes.writeUInt32BE(height, 20);
  return bytes;
}

describe("thinking", () => {
  test.each(["anthropic", "ai-sdk"])(
    "that Claude bound to earlier messages is removed in %s",
    async (format) => {
      expect(JSON.stringify(await fit(render(format, thoughtful)))).not.toContain("Tests come first.");
      expect(JSON.stringify(await fit(render(format, thoughtful), { keepThinking: true }))).toContain(
        "Tests come first.",
      );
    },
  );

  test("stays when the request lets Anthropic drop it", async () => {
    const thinking = { block_binding: { prefix_mismatch_behavior: "drop_block" } };
    const input = { ...render("anthropic", thoughtful), thinking };
    expect((await fit(input)).messages.at(-2)).toBe(input.messages.at(-2));
  });

  test("of OpenAI stays with what it produced", async () => {
    const input = render("openai-responses", thoughtful);
    expect((await fit(input)).input.slice(-4)).toEqual(input.input.slice(-4));
  });
});

test("unknown fields stay, on the request and on a message that is shortened", async () => {
  const input = {
    temperature: 0,
    messages: render("openai-chat", [
      user("Go."),
      reply("", bash("cat big.js", source("big", 400))),
      ...filler(3),
    ]),
  };
  input.messages[3].vendor_field = 2;
  const result = await fit(input);
  expect(result.temperature).toBe(0);
  expect(result.messages[3]).toMatchObject({ vendor_field: 2, content: expect.stringContaining("left out") });
});

test("native compaction items and unknown items are passed through", async () => {
  const items = [
    { type: "compaction", encrypted_content: "c2VhbGVk" },
    { type: "hologram", depth: 3 },
  ];
  const input = listOf(render("openai-responses", long)).toSpliced(1, 0, ...items);
  expect((await fit(input)).slice(1, 3)).toEqual(items);
});

test("at most four cache breakpoints remain after messages come back from the archive", async () => {
  const store = memoryStore();
  const marked = (text) => ({
    role: "user",
    content: [{ type: "text", text, cache_control: { type: "ephemeral" } }],
  });
  const first = await fit(append(render("anthropic", long), ["a", "b", "c"].map(marked)), { store });
  const second = await fit(append(first, ["d", "e", "f"].map(marked)), { store, budget: 1000 });
  expect(JSON.stringify(second).match(/cache_control/g)).toHaveLength(4);
  expect(second.messages.at(-1)).toEqual(marked("f"));
});

describe("a second compaction", () => {
  test("keeps system text that changed since the first", async () => {
    const store = memoryStore();
    const [, ...rest] = await fit(render("openai-chat", long), { store });
    const [system] = await fit([{ role: "system", content: "It is Tuesday." }, ...rest], {
      store,
      budget: 900,
    });
    expect(system.content).toBe("It is Tuesday.");
  });

  test("still works when the first archive was forgotten", async () => {
    const first = await fit(render("openai-chat", long));
    const store = memoryStore();
    const second = await fit(first, { store, budget: 600 });
    expect(await restore(second, { store })).toEqual(first);
  });
});

describe("images", () => {
  const base64 = png(280, 560).toString("base64");
  const url = `data:image/png;base64,${base64}`;

  test.each([
    ["Anthropic", { type: "image", source: { type: "base64", data: base64 } }, 10 * 20],
    ["Chat", { type: "image_url", image_url: { url } }, 85 + 170 * 2],
    ["low detail", { type: "image_url", image_url: { url, detail: "low" } }, 85],
    ["Responses", { type: "input_image", image_url: url }, 85 + 170 * 2],
    ["AI SDK bytes", { type: "image", image: png(280, 560) }, 85 + 170 * 2],
    ["a link", { type: "image", source: { type: "url", url: "https://example.com/a.png" } }, 4784],
  ])("count by their size: %s", (_name, block, tokens) => {
    expect(countTranscript([{ role: "user", content: [block] }])).toBe(tokens + 4);
  });

  test("that do not fit give way to a stub, and come back", async () => {
    const store = memoryStore();
    const image = png(2000, 2000);
    const input = [
      {
        role: "user",
        content: [
          { type: "text", text: "See this." },
          { type: "image", image },
        ],
      },
    ];
    const result = await fit(input, { store });
    expect(JSON.stringify(result)).toMatch(/See this\..*attachment left out: pith recall/);
    expect((await restore(result, { store }))[0].content[1].image).toBe(image.toString("base64"));
  });
});

describe("a budget", () => {
  const input = render("anthropic", [user("Go."), ...filler(100)]);
  const derive = (request, options) =>
    compact(request, { contextWindow: 20_000, store: memoryStore(), ...options });

  test("derived from a window fits by Claude's count, with the tools and the reply", async () => {
    const tools = [{ name: "Search", description: "Searches the shop. ".repeat(400) }];
    const { transcript } = await derive({ ...input, tools, max_tokens: 6000 });
    const calls = JSON.stringify(transcript).match(/"tool_use"/g).length;
    const o200k = countTranscript(append(transcript, [{ role: "user", content: JSON.stringify(tools) }]));
    expect(1.23 * o200k + 45 * calls).toBeLessThan(20_000 - 6000);
    expect(o200k).toBeGreaterThan(7000);
  });

  test("is calibrated by reported usage", async () => {
    const { transcript, budget } = await derive(input, { reportedTokens: countTranscript(input) * 2 });
    expect(countTranscript(transcript) * 2).toBeLessThanOrEqual(budget);
  });

  test("can be in the caller's own units", async () => {
    const countTokens = (text) => text.length;
    const { transcript, tokens } = await compact(input, { budget: 9000, countTokens, store: memoryStore() });
    expect(tokens).toBe(countTranscript(transcript, { countTokens }));
    expect(countTranscript(transcript)).toBeLessThan(9000 / 2);
  });

  test.each([{}, { budget: 0 }, { budget: Number.NaN }])("of %o is refused", async (options) => {
    await expect(compact(input, options)).rejects.toThrow(RangeError);
  });
});
