import { CompactionError, Conversation, compact, countTranscript, memoryStore, restore } from "@pith/compact";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  anySession,
  append,
  bash,
  FORMATS,
  listOf,
  messagesIn,
  read,
  render,
  reply,
  SYSTEM,
  source,
  user,
} from "./sessions.js";
import { expectNoNewTurnPairs, expectValid } from "./validity.js";

const RUNS = { seed: 20, numRuns: Number(process.env.PROPERTY_RUNS ?? 12) };
/** From here up, these sessions can always be made to fit. */
const ENOUGH = 200;
const share = fc.integer({ min: 1, max: 95 }).map((percent) => percent / 100);
const budgetFor = (transcript, part) => Math.max(ENOUGH, Math.floor(countTranscript(transcript) * part));

function deepFreeze(value) {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

/** Adds a field to some messages, and a block of a kind that pith does not know to some messages and results. */
function withUnknowns(format, messages, seed) {
  const isChosen = fc.sample(fc.boolean(), { seed, numRuns: messages.length });
  const hologram = { type: "hologram", frames: [1, 2] };
  return messages.map((message, at) => {
    // The last reads are left plain, so that there is enough to thin.
    if (!isChosen[at] || at >= messages.length - 10) return message;
    if (!Array.isArray(message.content)) return { ...message, mood: at };
    const content = message.content.map((block) =>
      format === "anthropic" && block.type === "tool_result"
        ? { ...block, content: [{ type: "text", text: block.content }, hologram] }
        : block,
    );
    return { ...message, mood: at, content: [...content, hologram] };
  });
}

/** The messages without the text of plain results, and without signed thinking. */
function skeletonOf(messages) {
  const isSigned = (block) => JSON.stringify(block).includes('"signature":"signed"');
  return JSON.parse(JSON.stringify(messages), (key, value) => {
    if (key === "content" && Array.isArray(value)) return value.filter((block) => !isSigned(block));
    const isResult = value?.role === "tool" || value?.type === "tool_result";
    if (isResult && typeof value.content === "string") return { ...value, content: "" };
    if (value?.type === "function_call_output") return { ...value, output: "" };
    return value?.type === "tool-result" ? { ...value, output: { ...value.output, value: "" } } : value;
  });
}

describe.each(FORMATS)("%s", (format) => {
  test("the result is valid, within budget and deterministic, and restores to the input", () =>
    fc.assert(
      fc.asyncProperty(anySession, share, fc.boolean(), async (session, part, endsPending) => {
        const pending = endsPending ? [reply("", bash("npm run deploy", undefined))] : [];
        const input = deepFreeze(render(format, [...session, ...pending]));
        const options = { budget: budgetFor(input, part), store: memoryStore() };
        const { transcript, tokens, outcome } = await compact(input, options);

        expectValid(format, transcript);
        expectNoNewTurnPairs(transcript);
        expect(countTranscript(transcript)).toBe(tokens);
        expect(tokens).toBeLessThanOrEqual(options.budget);
        expect(JSON.stringify(transcript)).toContain(SYSTEM);
        if (endsPending) expect(listOf(transcript).at(-1)).toEqual(listOf(input).at(-1));
        if (outcome) expect(JSON.stringify(transcript)).not.toContain('"signature"');
        expect((await compact(input, { ...options, store: memoryStore() })).transcript).toEqual(transcript);
        expect(await restore(JSON.parse(JSON.stringify(transcript)), options)).toEqual(input);
      }),
      RUNS,
    ));

  test("an unanswered call in the middle leaves the result valid, and is restored with the rest", () =>
    fc.assert(
      fc.asyncProperty(anySession, anySession, share, async (before, after, part) => {
        const interrupted = [reply("", bash("sleep 900", undefined)), user("Stop that.")];
        const input = render(format, [...before, ...interrupted, ...after.slice(0, 3)]);
        const options = { budget: budgetFor(input, part), store: memoryStore() };
        const { transcript, outcome } = await compact(input, options);
        if (outcome) expectValid(format, transcript);
        expect(await restore(transcript, options)).toEqual(input);
      }),
      { ...RUNS, numRuns: Math.ceil(RUNS.numRuns / 2) },
    ));

  test("a transcript within its budget is returned as it is, and nothing is stored", () =>
    fc.assert(
      fc.asyncProperty(anySession, async (session) => {
        const input = render(format, session);
        const store = { save: () => expect.unreachable(), read: () => undefined };
        const result = await compact(input, { budget: countTranscript(input), store });
        expect(result.transcript).toBe(input);
        expect(result.outcome).toBeUndefined();
      }),
      { ...RUNS, numRuns: 5 },
    ));

  test("compacting again and again stays valid, and restores to the whole history", () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(fc.tuple(anySession, share), { minLength: 3, maxLength: 3 }),
        async (rounds) => {
          const store = memoryStore();
          let whole = render(format, []);
          let current = whole;
          for (const [round, [session, part]] of rounds.entries()) {
            const added = messagesIn(format, session, `round${round}`);
            whole = append(whole, added);
            current = append(current, added);
            const budget = budgetFor(current, part);
            const { transcript } = await compact(current, { budget, store });
            current = transcript;
            expectValid(format, current);
            expect(await restore(current, { store })).toEqual(whole);
          }
        },
      ),
      { ...RUNS, numRuns: Math.ceil(RUNS.numRuns / 4) },
    ));

  test("a conversation is valid and within its window at every step", () =>
    fc.assert(
      fc.asyncProperty(anySession, fc.integer({ min: 1500, max: 6000 }), async (session, contextWindow) => {
        const conversation = new Conversation({ format, contextWindow, store: memoryStore() });
        const history = [];
        for (const [at, turn] of session.entries()) {
          history.push(...messagesIn(format, [turn], `step${at}`));
          const messages = await conversation.prepare(history);
          expectValid(format, { messages });
          expect(countTranscript(messages, { format })).toBeLessThan(contextWindow);
        }
      }),
      { ...RUNS, numRuns: Math.ceil(RUNS.numRuns / 4) },
    ));

  test("thinning changes nothing but the text of results, and drops nothing but bound thinking", async () => {
    const results = Array.from({ length: 4 }, (_, at) =>
      reply("", read(`part${at}.js`, source(`part${at}`, 500))),
    );
    await fc.assert(
      fc.asyncProperty(anySession, fc.integer(), async (session, seed) => {
        const turns = [...session, ...results, reply("Done."), user("Next.")];
        const input = deepFreeze(withUnknowns(format, messagesIn(format, turns), seed));
        const sent = await new Conversation({ format, contextWindow: 1e6, store: memoryStore() }).prepare(
          input,
        );
        expect(JSON.stringify(sent)).toContain("[pith v2");
        expect(skeletonOf(sent)).toEqual(skeletonOf(input));
      }),
      { ...RUNS, numRuns: Math.ceil(RUNS.numRuns / 2) },
    );
  });

  test("a tiny budget gives a valid transcript or a failure, never anything else", () =>
    fc.assert(
      fc.asyncProperty(anySession, fc.integer({ min: 1, max: ENOUGH }), async (session, budget) => {
        const result = await compact(render(format, session), { budget, store: memoryStore() }).catch(
          (error) => error,
        );
        if (result instanceof CompactionError) {
          expect(result.failure.afterTokens).toBeGreaterThan(budget);
          return;
        }
        expectValid(format, result.transcript);
        expect(countTranscript(result.transcript)).toBeLessThanOrEqual(budget);
      }),
      { ...RUNS, numRuns: Math.ceil(RUNS.numRuns / 2) },
    ));
});
