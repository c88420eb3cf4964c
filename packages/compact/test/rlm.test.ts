import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { compact, countTranscript, memoryStore } from "@pith/compact";
import { startScriptedModel } from "@pith/scripted-model";
import { expect, onTestFinished, test } from "vitest";
import { bash, errands, ledgerOf, render, reply, user } from "./sessions.js";

const KEY = `sk-${"a1".repeat(16)}`;
const REASON = "I chose roundHalfEven in src/tax.js because the bank statements use it.";
const NOTE = "- `roundHalfEven` in src/tax.js was chosen to match the bank.";
const input = render("anthropic", [
  user("Fix the totals."),
  reply(REASON, bash("env", `SHOP_KEY=${KEY}`)),
  ...errands(70),
]);
const budget = 3000;

const calling = (name, args) => ({ calls: [{ name, input: args }] });
const searching = calling("search", { words: "because" });
const asking = calling("ask", { from: 1, to: 20, question: "Why?" });

async function run(script, limits = {}) {
  const server = await startScriptedModel(script);
  onTestFinished(server.close);
  const model = createOpenAICompatible({ name: "scripted", baseURL: server.baseURL })("any");
  const result = await compact(input, { budget, model, limits, store: memoryStore() });
  return { ...result, requests: server.requests.map(({ body }) => JSON.stringify(body)) };
}

test("the model reaches the history through tools and sub-calls, and its notes join the ledger", async () => {
  const script = [searching, asking, { text: "To match the bank." }, { text: `Here they are:\n${NOTE}` }];
  const { outcome, transcript, requests } = await run(script);
  expect(outcome.strategy).toBe("rlm");
  expect(ledgerOf(transcript)).toMatch(/## Decisions and reasons.*\n- `roundHalfEven`.*$/);
  expect(countTranscript(transcript)).toBeLessThanOrEqual(budget);

  const [first, afterSearch, subCall, last] = requests;
  expect(first).not.toContain(REASON);
  expect(afterSearch).toContain(REASON);
  expect(subCall).toContain(REASON);
  expect(subCall).not.toContain('"name":"ask"');
  expect(last).toContain("To match the bank.");
});

test("credentials are masked in all that the model gets", async () => {
  const script = [
    calling("read", { from: 1, to: 20 }),
    calling("search", { words: "SHOP_KEY" }),
    asking,
    { text: "No." },
    { text: NOTE },
  ];
  const { requests } = await run(script);
  expect(requests[1]).toContain("SHOP_KEY=[masked]");
  expect(requests.join()).not.toContain(KEY);
});

test.each([
  ["an error", [{ status: 500 }], {}, "scripted failure"],
  ["a timeout", [{ hang: true }], { milliseconds: 200 }, "limit of 200 ms"],
  ["a refusal", [{ text: "I cannot help with that." }], {}, "no list of decisions"],
  [
    "an invented name",
    [{ text: "- roundHalfUp was rejected." }],
    {},
    '"roundHalfUp", which is not in the history',
  ],
  ["a part of a real name", [{ text: "- roundHalf was chosen." }], {}, '"roundHalf"'],
  ["an invented path", [{ text: "- The fix is in lib/tax.js." }], {}, '"lib/tax.js"'],
  ["a long answer", [{ text: `${NOTE}\n`.repeat(200) }], {}, "too long"],
  ["too many steps", () => searching, { steps: 3 }, "limit of 3 steps"],
  [
    "too many tokens",
    () => ({ ...searching, inputTokens: 6000 }),
    { tokens: 10_000 },
    "limit of 10000 tokens",
  ],
])("%s falls through to exactly what no model would give", async (_name, script, limits, cause) => {
  const { outcome, modelError, transcript } = await run(script, limits);
  expect(modelError).toContain(cause);
  expect(outcome.strategy).toBe("chunk_compress");
  expect(transcript).toEqual((await compact(input, { budget, store: memoryStore() })).transcript);
});

test("sub-calls count against the same limit on steps", async () => {
  const { requests, modelError } = await run(() => asking, { steps: 4, depth: 9 });
  expect(requests).toHaveLength(4);
  expect(modelError).toContain("limit of 4 steps");
});
