import { buildLedger, CompactionError, compact, countTranscript, memoryStore } from "@pith/compact";
import { describe, expect, test } from "vitest";
import {
  append,
  bash,
  call,
  edit,
  errands,
  filler,
  ledgerOf,
  messagesIn,
  read,
  render,
  reply,
  source,
  user,
} from "./sessions.js";

/** One token to a character, so that each expected size can be worked out by hand. */
const countTokens = (text) => text.length;
const MESSAGE_OVERHEAD = 4;
const greeting = [{ role: "user", content: "x".repeat(96) }];

describe("a message counts as", () => {
  const toolUse = (id) => ({ type: "tool_use", id, name: "ls", input: {} });
  const toolResult = (id) => ({ type: "tool_result", tool_use_id: id, content: "abc" });
  const sizeOf = (role, content) => countTranscript([{ role, content }], { countTokens });

  test("its text and an overhead", () => {
    expect(sizeOf("user", "hello")).toBe(5 + MESSAGE_OVERHEAD);
  });

  test("the names and arguments of its calls", () => {
    expect(sizeOf("assistant", [toolUse("a"), toolUse("b")])).toBe(2 * "ls{}".length + MESSAGE_OVERHEAD);
  });

  test("one overhead for each result, and one for any text beside them", () => {
    const results = [toolResult("a"), toolResult("b")];
    expect(sizeOf("user", results)).toBe(6 + 2 * MESSAGE_OVERHEAD);
    expect(sizeOf("user", [...results, { type: "text", text: "ok" }])).toBe(8 + 3 * MESSAGE_OVERHEAD);
  });

  test("much more with an image of unknown size", () => {
    const image = { type: "image", source: { type: "url", url: "cart.png" } };
    expect(sizeOf("user", [image])).toBeGreaterThan(1000);
  });

  test("plain text, even where it looks like a special token", () => {
    expect(countTranscript([{ role: "user", content: "<|endoftext|>" }])).toBe(7 + MESSAGE_OVERHEAD);
  });
});

describe("reported usage", () => {
  test("never lowers a count", () => {
    expect(countTranscript(greeting, { countTokens, reportedTokens: 10 })).toBe(100);
  });

  test("raises a count to match", () => {
    expect(countTranscript(greeting, { countTokens, reportedTokens: 200 })).toBe(200);
  });

  test("is taken to include the system text and the tools", () => {
    const request = { system: "s".repeat(46), tools: ["t".repeat(46)], messages: greeting };
    expect(countTranscript(request, { countTokens, reportedTokens: 400 })).toBe(2 * 150);
  });
});

describe("the provider's count", () => {
  // In o200k, "ls" and "{}" are one token each.
  const messages = [{ role: "assistant", content: [{ type: "tool_use", id: "a", name: "ls", input: {} }] }];
  const sizeFor = (model) => countTranscript({ model, messages }, { contextWindow: 10_000 });

  test.each(["gpt-5", "o3", "openai/gpt-5"])("is o200k and 12 a call for %s", (model) => {
    expect(sizeFor(model)).toBe(2 + 12 + MESSAGE_OVERHEAD);
  });

  test.each([
    "claude-sonnet-4-5",
    "claude-opus-4-20250514",
    "claude-3-haiku-20240307",
    "opus",
    "not-gpt-5",
    undefined,
  ])("has Claude's margin for %s", (model) => {
    expect(sizeFor(model)).toBe(2 * Math.ceil(1.23) + 45 + Math.ceil(1.23 * MESSAGE_OVERHEAD));
  });

  test.each(["claude-opus-4-7", "claude-sonnet-5", "anthropic/claude-haiku-5.5"])(
    "is larger again for %s",
    (model) => {
      expect(sizeFor(model)).toBe(2 * Math.ceil(1.6) + 45 + Math.ceil(1.6 * MESSAGE_OVERHEAD));
    },
  );

  test("is not estimated for a plain budget, or with the caller's own counter", () => {
    expect(countTranscript(messages)).toBe(2 + MESSAGE_OVERHEAD);
    expect(countTranscript(messages, { contextWindow: 10_000, countTokens })).toBe(4 + MESSAGE_OVERHEAD);
  });
});

describe("the budget", () => {
  async function budgetOf(request, options) {
    const input = { ...request, messages: greeting };
    const { budget } = await compact(input, { countTokens, store: memoryStore(), ...options });
    return budget;
  }
  const tools = ["t".repeat(96)];

  test.each([
    ["8,192 for the reply", {}, { contextWindow: 108_192 }, 90_000],
    ["a quarter of a small window", {}, { contextWindow: 4000 }, 2700],
    ["max_tokens", { max_tokens: 2000 }, { contextWindow: 4000 }, 1800],
    ["max_completion_tokens", { max_completion_tokens: 2000 }, { contextWindow: 4000 }, 1800],
    ["max_output_tokens", { max_output_tokens: 2000 }, { contextWindow: 4000 }, 1800],
    ["the default when the limit is no number", { max_tokens: "many" }, { contextWindow: 4000 }, 2700],
    ["replyTokens first", { max_tokens: 2000 }, { contextWindow: 4000, replyTokens: 3000 }, 900],
    ["the request's tools", { tools }, { contextWindow: 4000 }, 2600],
    ["the given tools first", { tools: ["t"] }, { contextWindow: 4000, tools }, 2600],
  ])("from a window leaves room for %s", async (_name, request, options, expected) => {
    expect(await budgetOf(request, options)).toBe(expected);
  });

  test("is zero when the reply takes more than the window", async () => {
    const attempt = budgetOf({}, { contextWindow: 1000, replyTokens: 2000 });
    await expect(attempt).rejects.toMatchObject({ failure: { budget: 0 } });
  });

  test("that is given wins over a window", async () => {
    expect(await budgetOf({ tools }, { budget: 500, contextWindow: 4000 })).toBe(500);
  });

  test("must be given in one of the two ways", async () => {
    await expect(budgetOf({}, {})).rejects.toThrow("give either a budget or a contextWindow");
  });

  test.each(["budget", "contextWindow", "replyTokens", "reportedTokens"])(
    "refuses a bad %s",
    async (name) => {
      for (const value of [0, -1, 1.5, Number.NaN]) {
        const attempt = budgetOf({}, { budget: 500, [name]: value });
        await expect(attempt).rejects.toThrow(`${name} must be a positive whole number`);
      }
    },
  );
});

describe("the result", () => {
  const input = render("anthropic", [
    user("Fix the cart."),
    reply("", read("cart.js", source("cart", 60))),
    reply("", bash("npm test", "error: cartTotal is not defined", 1)),
    ...filler(4),
  ]);
  const compactTo = (budget) => compact(input, { budget, store: memoryStore() });

  test("is the input at exactly the budget, and is compacted one token below it", async () => {
    const size = countTranscript(input);
    expect((await compactTo(size)).transcript).toBe(input);
    expect((await compactTo(size - 1)).tokens).toBeLessThan(size);
  });

  test.each([
    [150, "truncate"],
    [500, "chunk_compress"],
    [1500, "chunk_compress"],
  ])("is within a budget of %i, by %s", async (budget, strategy) => {
    const { transcript, tokens, outcome } = await compactTo(budget);
    expect(outcome.strategy).toBe(strategy);
    expect(transcript.messages[0]).toBe(input.messages[0]);
    expect(countTranscript(transcript)).toBe(tokens);
    expect(tokens).toBeLessThanOrEqual(budget);
  });

  test("uses most of the budget when there is code to show", async () => {
    expect((await compactTo(1500)).tokens).toBeGreaterThan(1350);
  });

  test("is refused one token below the smallest size, which the failure gives", async () => {
    const { failure } = await compactTo(1).catch((error) => error);
    const smallest = failure.afterTokens;
    expect((await compactTo(smallest)).tokens).toBe(smallest);
    await expect(compactTo(smallest - 1)).rejects.toThrow(CompactionError);
  });

  test("still has a ledger when the whole counts as more than its lines", async () => {
    const countLongTextsHigher = (text) => Math.ceil(text.length / 4) + (text.length > 2500 ? 100 : 0);
    const options = { budget: 1500, countTokens: countLongTextsHigher, store: memoryStore() };
    const { transcript, outcome } = await compact(
      append(input, messagesIn("anthropic", errands(40), "more")),
      options,
    );
    expect(outcome.strategy).toBe("chunk_compress");
    expect(ledgerOf(transcript).length).toBeGreaterThan(2500);
    expect(countTranscript(transcript, options)).toBeLessThanOrEqual(1500);
  });

  test("of buildLedger fills its budget, with code in what the long lists leave", async () => {
    const failures = Array.from({ length: 12 }, (_, at) => bash(`make part${at}`, `error: no rule ${at}`, 2));
    const files = Array.from({ length: 12 }, (_, at) => read(`part${at}.js`, source(`part${at}`, 12)));
    const busy = render("anthropic", [user("Build."), reply("", ...failures, ...files)]);
    const { text } = await buildLedger(busy, { budget: 1200, store: memoryStore() });
    expect(text.match(/^export function/gm).length).toBeGreaterThan(10);
    expect(countTranscript([{ role: "user", content: text }])).toBeGreaterThan(1100);
  });

  test.each([10, 300, 900])("of buildLedger is within a budget of %i", async (budget) => {
    const { text } = await buildLedger(input, { budget, store: memoryStore() });
    expect(text === "").toBe(budget === 10);
    expect(countTranscript([{ role: "user", content: text }]) - MESSAGE_OVERHEAD).toBeLessThanOrEqual(budget);
  });
});

describe("files are ranked best first:", () => {
  const code = (path) => `export const value_of_${path.replace(/\W/g, "_")} = 1000;`;
  const view = (path) => reply("", read(path, code(path)));
  const change = (path) => reply("", edit(path, "1000", "2000"));
  const create = (path) => reply("", call("Write", { file_path: path, content: code(path) }, "Done."));
  const run = (command) => reply("", bash(command, "ok"));

  /** The files of the excerpts, in the order that they are shown. */
  async function ranking(...turns) {
    const input = render("anthropic", [user("Go."), ...turns]);
    const { text } = await buildLedger(input, { budget: 5000, store: memoryStore() });
    const labels = [...text.matchAll(/^(\S+), (?:lines|a part).*:$/gm)];
    return [...new Set(labels.map(([, path]) => path))];
  }

  test("the newest read before older ones", async () => {
    expect(await ranking(view("a.js"), view("b.js"), view("c.js"))).toEqual(["c.js", "b.js", "a.js"]);
  });

  test.each([
    ["the task names", user("Now tidy a.js.")],
    ["the assistant names", reply("The fault is in a.js.")],
  ])("a file that %s before one read later", async (_name, turn) => {
    expect(await ranking(view("a.js"), view("b.js"), ...filler(6), turn)).toEqual(["a.js", "b.js"]);
  });

  test("of two files that the task names, the one that is yet to change", async () => {
    const turns = [user("Tidy a.js and b.js."), view("a.js"), view("b.js"), change("b.js"), ...filler(6)];
    expect(await ranking(...turns)).toEqual(["a.js", "b.js"]);
  });

  test("code before a document that was read later", async () => {
    expect(await ranking(view("a.js"), view("b.md"), ...filler(6))).toEqual(["a.js", "b.md"]);
  });

  test("a file read since the latest request before one changed earlier", async () => {
    const turns = [view("a.js"), change("a.js"), user("Next."), view("b.js"), ...filler(6)];
    expect(await ranking(...turns)).toEqual(["b.js", "a.js"]);
  });

  test.each(["npm test", "cat -A src/new.js", "git add src/new.js"])(
    "a created file before one changed later, after `%s`",
    async (command) => {
      const turns = [view("a.js"), create("src/new.js"), change("a.js"), run(command), ...filler(6)];
      expect(await ranking(...turns)).toEqual(["src/new.js", "a.js"]);
    },
  );

  test("a changed file before an older script that was created and run", async () => {
    const turns = [view("a.js"), create("try.js"), change("a.js"), run("node try.js"), ...filler(6)];
    expect(await ranking(...turns)).toEqual(["a.js", "try.js"]);
  });

  test("a file changed lately before one that was created long ago", async () => {
    const turns = [create("old.js"), ...filler(12), view("a.js"), change("a.js")];
    expect(await ranking(...turns)).toEqual(["a.js", "old.js"]);
  });

  test("and only the best 40 are excerpted", async () => {
    const paths = Array.from({ length: 42 }, (_, at) => `file${at}.js`);
    expect(await ranking(...paths.map(view))).toEqual(paths.toReversed().slice(0, 40));
  });
});
