import { readFileSync } from "node:fs";
import { compact, memoryStore, parseTranscript, restore, stringifyJson } from "@pith/compact";
import { recallTool } from "@pith/compact/ai-sdk";
import { describe, expect, test } from "vitest";
import { append, bash, call, errands, filler, messagesIn, render, reply, user } from "./sessions.js";

const more = (transcript, turns, prefix = "more") =>
  append(transcript, messagesIn("anthropic", turns, prefix));
const fit = async (input, store) => (await compact(input, { budget: 2000, store })).transcript;
const edited = (transcript, from, to) => JSON.parse(JSON.stringify(transcript).replaceAll(from, to));

describe.each([
  ["thinned", filler(8)],
  ["folded", errands(60)],
])("in a transcript that was %s", (_stage, work) => {
  const secret = reply("", bash("cat .env", `${"# a comment\n".repeat(400)}DB_PASS=made_up_secret`));

  test("a redaction stands, though the archive has the text in another message too", async () => {
    const store = memoryStore();
    const first = await fit(
      render("anthropic", [user("Log in with made_up_secret."), ...work, secret, ...filler(1)]),
      store,
    );
    const redacted = more(edited(first, "made_up_secret", "[hidden]"), work);
    expect(JSON.stringify(await restore(redacted, { store }))).not.toContain("made_up_secret");
    const second = JSON.stringify(await fit(redacted, store));
    expect(second).toContain("Log in with [hidden].");
    expect(second).not.toContain("made_up_secret");
  });

  test("a moved cache breakpoint or another order of fields is no edit", async () => {
    const store = memoryStore();
    const input = render("anthropic", [user("Go."), ...work]);
    const [, ...rest] = (await fit(input, store)).messages;
    const marked = {
      content: [{ text: "Go.", cache_control: { type: "ephemeral" }, type: "text" }],
      role: "user",
    };
    expect(await restore({ ...input, messages: [marked, ...rest] }, { store })).toEqual(input);
  });

  test("a missing archive loses nothing that is still there", async () => {
    const todos = call(
      "TodoWrite",
      { todos: [{ content: "Move the billing", status: "pending" }] },
      "Saved.",
    );
    const turns = [user("Go."), reply("", todos, bash("make", "error: no rule for cart", 2)), ...work];
    const first = await fit(render("anthropic", turns), memoryStore());
    const second = JSON.stringify(await fit(more(first, errands(60)), memoryStore()));
    expect(second).toContain("Move the billing");
    expect(second).toContain("no rule for cart");
  });

  test("the marker, quoted in another conversation, pulls nothing in", async () => {
    const store = memoryStore();
    const first = await fit(render("anthropic", [user("My salary is private."), ...work]), store);
    const [marker] = /\[pith v2.*?\]/.exec(JSON.stringify(first));
    const other = render("anthropic", [user("Quote it."), reply(marker), user("Thanks."), ...work]);
    const second = await fit(other, store);
    expect(JSON.stringify(second)).not.toContain("salary");
    expect(await restore(second, { store })).toEqual(other);
  });
});

test.each([
  ["thinking that was kept", { type: "thinking", thinking: "It is made_up_secret.", signature: "c2ln" }],
  ["a citation", { type: "text", text: "See here.", citations: [{ cited_text: "made_up_secret" }] }],
  [
    "a field that pith does not know",
    { type: "text", text: "Hm.", providerOptions: { key: "made_up_secret" } },
  ],
])("a redaction stands in %s", async (_place, block) => {
  const options = { budget: 2000, store: memoryStore(), keepThinking: true };
  const input = render("anthropic", [user("Go."), ...filler(8)]);
  input.messages[1].content.unshift(block);
  const { transcript } = await compact(input, options);
  expect(JSON.stringify(transcript)).toContain("made_up_secret");
  const redacted = edited(transcript, "made_up_secret", "[hidden]");
  expect(await restore(redacted, options)).toEqual(redacted);
});

test("each pass stores only what is new, and the newest id finds words in all of them", async () => {
  const texts = new Map();
  const store = { save: (id, text) => texts.set(id, text), read: (id) => texts.get(id) };
  let whole = render("anthropic", [user("Go.")]);
  let result = { transcript: whole };
  for (let pass = 0; pass < 8; pass++) {
    const turns = filler(6, `round${pass}`);
    whole = more(whole, turns, `pass${pass}`);
    result = await compact(more(result.transcript, turns, `pass${pass}`), { budget: 2000, store });
  }
  expect(texts.size).toBe(8);
  expect([...texts.values()].join("").length).toBeLessThan(JSON.stringify(whole).length * 1.2);
  expect(await restore(result.transcript, { store })).toEqual(whole);

  const recall = recallTool(store).execute;
  const [, id, line] = /^(t\d+) (\d+): /.exec(await recall({ id: result.archiveId, words: "query: round0" }));
  expect(await recall({ id, from: Number(line), to: Number(line) })).toBe("query: round0 0");
});

test("a 64-bit integer keeps its digits in the result, in the archive and when restored", async () => {
  const store = memoryStore();
  const turns = [user("Go."), reply("", call("Delete", { id: "ID" }, "Done.")), ...filler(8)];
  const text = JSON.stringify(render("anthropic", turns)).replace('"ID"', "1234567890123456789");
  const result = await fit(parseTranscript(text).transcript, store);
  expect(stringifyJson(result)).toContain('{"id":1234567890123456789}');
  expect(stringifyJson(await restore(result, { store }))).toBe(text);
});

describe("what the first release compacted", () => {
  const { original, compacted, archiveId, archive } = JSON.parse(
    readFileSync(new URL("version-1.json", import.meta.url), "utf8"),
  );
  const storeOfVersion1 = () => {
    const store = memoryStore();
    store.save(archiveId, archive);
    return store;
  };

  test("is restored, also after another compaction", async () => {
    const store = storeOfVersion1();
    expect(await restore(compacted, { store })).toEqual(original);
    expect(await restore(await fit(more(compacted, filler(8)), store), { store })).toEqual(
      more(original, filler(8)),
    );
  });

  test("can be recalled", async () => {
    expect(await recallTool(storeOfVersion1()).execute({ id: archiveId, words: "shelf 3 holds" })).toMatch(
      /^\d+: Shelf 3 /,
    );
  });

  test("is not restored over an edit", async () => {
    const redacted = edited(compacted, "Count the stock.", "Count the [hidden].");
    expect(await restore(redacted, { store: storeOfVersion1() })).toEqual(redacted);
  });
});

describe.each(JSON.parse(readFileSync(new URL("version-2.json", import.meta.url), "utf8")))(
  "what was $stage with archive text 2",
  ({ original, compacted, archives }) => {
    const storeOfVersion2 = () => {
      const store = memoryStore();
      for (const [id, text] of Object.entries(archives)) store.save(id, text);
      return store;
    };

    test("is restored, also after another compaction", async () => {
      const store = storeOfVersion2();
      expect(await restore(compacted, { store })).toEqual(original);
      const again = await fit(more(compacted, filler(8)), store);
      expect(await restore(again, { store })).toEqual(more(original, filler(8)));
    });

    test("can be recalled", async () => {
      const [id] = Object.keys(archives);
      expect(await recallTool(storeOfVersion2()).execute({ id, words: "cartStep7(" })).toContain(
        "function cartStep7(order)",
      );
    });
  },
);
