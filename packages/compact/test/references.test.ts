import { compact, memoryStore, restore } from "@pith/compact";
import fc from "fast-check";
import { expect, test } from "vitest";
import { lastResult, sentFor } from "./conversations.js";
import { bash, call, FORMATS, filler, read, reply, source } from "./sessions.js";

const CART = source("cart", 30);
const REFERENCE = "left out: the same as lines";
const view = (text = CART, path = "cart.js") => reply("", read(path, text));
const other = reply("", bash("pwd", "/shop"));

function part(offset, limit) {
  const lines = read("cart.js", CART).output.split("\n");
  return reply(
    "",
    call(
      "Read",
      { file_path: "cart.js", offset, limit },
      lines.slice(offset - 1, offset - 1 + limit).join("\n"),
    ),
  );
}

async function expectWhole(...turns) {
  const { sent, history } = await sentFor(turns);
  expect(sent.at(-1)).toBe(history.at(-1));
}

test("a reference stands between a run's first and last line, and gives the file's own lines", async () => {
  const { sent } = await sentFor([view(), other, view(`// new\n${CART.trimEnd()}`)]);
  expect(lastResult(sent).split("\n")).toEqual([
    "     1\t// new",
    "     2\texport function cartStep0(order) {",
    "[lines 3-119 left out: the same as lines 2-118 of cart.js in call step1_0_0 above. Read them again to see them here.]",
    "   120\t}",
  ]);
});

test("a reference into a read from an offset names the lines that the agent saw there", async () => {
  const { sent } = await sentFor([part(41, 60), other, view()]);
  expect(lastResult(sent)).toContain("[lines 42-99 left out: the same as lines 42-99 of cart.js");
});

test.each(FORMATS)("what the agent wrote is referred to, and restored exactly, in %s", async (format) => {
  const write = reply("", call("Write", { file_path: "cart.js", content: CART }, "Done."));
  const { sent, history } = await sentFor([write, view()], format);
  expect(JSON.stringify(sent.at(-1))).toContain("lines 2-119 of cart.js in call step1_0_0");
  expect(await restore(sent, { store: memoryStore() })).toEqual(history);
});

test("a line that changed is shown", async () => {
  const { sent } = await sentFor([view(), other, view(CART.replace("* 15 +", "* 15 -"))]);
  expect(lastResult(sent)).toContain("order.total * 15 - cartRate");
});

test.each([
  ["an hour", (number) => `${number}:00:01 the nightly export of the warehouse has finished`],
  ["a year", (number) => `${1900 + number}\tthe yearly export of the warehouse has finished`],
  ["a file's number", (number) => `${number}-report.txt was written to the folder of exports`],
])("lines that differ only in %s are not the same lines", async (_name, line) => {
  const log = (from) =>
    reply("", bash("cat sync.log", Array.from({ length: 40 }, (_, at) => line(from + at)).join("\n")));
  await expectWhole(log(10), other, log(55));
});

test("a short run is not worth a reference", () => expectWhole(view(), other, part(41, 25)));

test.each([
  [
    "an edit",
    call("Edit", { file_path: "cart.js", old_string: "nope", new_string: "x" }, "Not found.", true),
  ],
  [
    "a patch",
    call(
      "apply_patch",
      { input: "*** Begin Patch\n*** Update File: cart.js\n@@\n-nope\n+x\n*** End Patch" },
      "No match.",
      true,
    ),
  ],
])("after %s that failed, the lines are given", (_name, failed) =>
  expectWhole(view(), reply("", failed), view()),
);

test.each([
  ["in the same way", view()],
  ["by their range", part(1, 100)],
  ["through the shell", reply("", bash("cat cart.js", CART))],
])("lines that are asked for again %s are given", async (_name, again) => {
  expect(lastResult((await sentFor([view(), other, view()])).sent)).toContain(REFERENCE);
  await expectWhole(view(), other, view(), again);
});

test("two files that are read in turn are both given", async () => {
  const till = view(source("till", 30), "till.js");
  await expectWhole(view(), till, view(), till, view());
  await expectWhole(view(), till, view(), till, view(), till);
});

test.each([
  bash("pith recall k3 1-120", CART),
  call("recall", { id: "k3" }, CART),
  call("Check", {}, CART, true),
])("what is recalled, or is part of a failure, comes in full: $name", (one) =>
  expectWhole(view(), reply("", one)),
);

test("no reference outlives the thinning of its target", async () => {
  const turns = [view(), other, view(), ...filler(14)];
  const { sent: thinned } = await sentFor(turns, "anthropic", { contextWindow: 10_000 });
  const { sent } = await sentFor(turns);
  const { transcript } = await compact(sent, { budget: 1500, store: memoryStore() });
  expect(JSON.stringify(sent)).toContain(REFERENCE);
  for (const text of [thinned, transcript].map((messages) => JSON.stringify(messages))) {
    expect(text).toContain("[pith v2");
    expect(text).not.toContain(REFERENCE);
  }
});

test("expanding a reference gives back the exact lines", async () => {
  const odd = fc.constantFrom(
    "",
    " ",
    "\r",
    "  7\tseven",
    "12: twelve",
    "3| three",
    "}",
    "[lines 2-9 left out]",
  );
  const change = fc.record({ at: fc.nat(120), removed: fc.nat(3), added: fc.array(odd, { maxLength: 2 }) });
  const version = fc.record({
    changes: fc.array(change, { maxLength: 3 }),
    way: fc.nat(2),
    end: fc.constantFrom("\n", "\r\n"),
  });
  const ways = [
    (text) => read("cart.js", text),
    (text) => bash("cat cart.js", text),
    (content) => call("Write", { file_path: "cart.js", content }, "Done."),
  ];
  let references = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.array(version, { minLength: 2, maxLength: 4 }),
      fc.constantFrom(...FORMATS),
      async (versions, format) => {
        const turns = versions.flatMap(({ changes, way, end }) => {
          const lines = CART.split("\n");
          for (const { at, removed, added } of changes) lines.splice(at, removed, ...added);
          return [reply("", ways[way](lines.join(end))), other];
        });
        const { sent, history } = await sentFor(turns, format);
        references += JSON.stringify(sent).split(REFERENCE).length - 1;
        expect(await restore(sent, { store: memoryStore() })).toEqual(history);
      },
    ),
    { seed: 20, numRuns: 80 },
  );
  expect(references).toBeGreaterThan(20);
});
