import { describe, expect, test } from "vitest";
import { compacted } from "./ledgers.js";
import {
  bash,
  call,
  edit,
  FORMATS,
  filler,
  listOf,
  read,
  render,
  reply,
  source,
  user,
  WORDS,
} from "./sessions.js";

const TYPE_ERROR = "a.c:7:3: error: this is not the kind of value that was expected";
const progress = (count) => Array.from({ length: count }, (_, at) => `compiled module ${at}`);
const resultsOf = (messages) =>
  messages.flatMap(({ content }) => content).filter(({ type }) => type === "tool_result");
const thinned = (...turns) => compacted([user("Go."), ...filler(1, "first"), ...turns, ...filler(6)], 2500);

describe.each(FORMATS)("in %s", (format) => {
  test("every message stays in its place, with all that a person or an agent wrote", async () => {
    const finding = "The cent is lost because the tax is rounded twice. ".repeat(8);
    const turns = [
      user("Totals are off by a cent."),
      ...filler(4),
      ...WORDS.map(([, one]) => reply("", one)),
      reply(finding, read("cart.js", source("cart", 200))),
      user("Fix it, then."),
      ...filler(4),
    ];
    const { messages, ledger, text } = await compacted(turns, 3000, format);
    const outline = (list) =>
      list.map(({ role, type, call_id, tool_call_id }) => [role, type, call_id, tool_call_id]);
    expect(ledger).toBeUndefined();
    expect(outline(messages)).toEqual(outline(listOf(render(format, turns))));
    expect(text).toContain(finding);
    for (const [, , words] of WORDS) expect(text).toContain(`${words} `.repeat(9));
  });
});

test("a gap in a file gives the file's own lines, and the result names its recall range once", async () => {
  const lines = source("cart", 200).split("\n");
  const shown = read("cart.js", lines.join("\n")).output.split("\n").slice(100).join("\n");
  const view = call("Read", { file_path: "cart.js", offset: 101 }, shown);
  const change = edit("cart.js", "order.total * 150 +", "order.net * 150 +");
  const { messages, recall } = await thinned(reply("", view), reply("", change));
  const { content } = resultsOf(messages)[1];
  const stretches = [...content.matchAll(/^\[lines (\d+)-(\d+)( left out.*)?\]((?:\n(?!\[).*)*)/gm)];
  const kept = stretches.filter(([, , , isGap]) => !isGap);
  expect(content).toMatch(/^\[lines \d+-\d+ left out/m);
  expect(kept.map(([text]) => text).join()).toContain("cartStep150(order)");
  for (const [, from, to, , text] of kept) expect(text.slice(1)).toBe(lines.slice(from - 1, to).join("\n"));
  const ranges = [...content.matchAll(/^\[lines (\d+)-(\d+)/gm)].flatMap(([, from, to]) => [
    Number(from) - 1,
    Number(to),
  ]);
  expect(ranges.slice(2).filter((_, at) => at % 2 === 0)).toEqual(
    ranges.slice(1, -1).filter((_, at) => at % 2 === 0),
  );
  expect([ranges[0], ranges.at(-1)]).toEqual([100, lines.length]);
  const [range, ...others] = content.match(/pith recall t\d+ .*/g);
  expect([recall(range), others]).toEqual([shown, []]);
});

test("one sentence explains the marks, at the start of the newest result that changed", async () => {
  const { messages, text } = await thinned(reply("", read("cart.js", source("cart", 200))));
  const changed = resultsOf(messages).filter(({ content }) => content.includes("pith recall"));
  expect(changed.at(-1).content).toMatch(
    /^\[pith has shortened .* read those lines of the file again, or run the `pith recall` command/,
  );
  expect(text.split("pith has shortened")).toHaveLength(2);
});

test("a file is cut into few pieces, and never between a decorator and its function", async () => {
  const python = Array.from(
    { length: 150 },
    (_, at) =>
      `@route("/a${at}")\ndef view_${at}(request):\n    total = price_of(request, ${at})\n    return total\n`,
  ).join("\n");
  const edits = [10, 30, 50, 70, 90, 110, 130].map((at) =>
    reply("", edit("app.py", `price_of(request, ${at})`, "0")),
  );
  const { messages } = await thinned(reply("", read("app.py", python)), ...edits);
  const openings = [...resultsOf(messages)[1].content.matchAll(/^\[lines \d+-\d+\]\n(.*)/gm)].map(
    ([, line]) => line,
  );
  expect(openings.length).toBeGreaterThan(0);
  expect(openings.length).toBeLessThanOrEqual(5);
  for (const line of openings) expect(line).toMatch(/^@route/);
});

test("a small file stays whole, beside a large one that was read later", async () => {
  const { text } = await thinned(
    reply("", read("rate.js", source("rate", 6))),
    reply("", read("cart.js", source("cart", 300))),
  );
  expect(text).toContain(JSON.stringify(source("rate", 6)).slice(1, -1));
});

test("what is left out of a file or a listing leaves an outline", async () => {
  const body = "  total += weigh(order) + pack(order) + ship(order);\n".repeat(40);
  const code = Array.from(
    { length: 12 },
    (_, at) => `export function cartStep${at}(order) {\n${body}}\n`,
  ).join("\n");
  const hits = Array.from(
    { length: 400 },
    (_, at) => `src/part_${at % 4}.js:${at}:${"some words that match ".repeat(3)}${at}`,
  );
  const { messages } = await thinned(
    reply("", read("cart.js", code)),
    reply("", call("Grep", { pattern: "words" }, hits.join("\n"))),
  );
  const [, file, search] = resultsOf(messages);
  expect(file.content).toMatch(
    /left out, but for this outline\]\n\d+\W+export function cartStep\d+\(order\)/,
  );
  for (let at = 0; at < 12; at++) expect(file.content).toContain(`function cartStep${at}(`);
  expect(search.content).toContain("src/{part_0.js, part_1.js, part_2.js, part_3.js}");
});

test("short results, and the verdict of each command, stay", async () => {
  const run = bash("npm test", [...progress(250), "Tests: 250 passed", "Done in 3 s"].join("\n"));
  const done = call(
    "Edit",
    { file_path: "a.js", old_string: "a", new_string: "b" },
    "The file a.js has been updated.",
  );
  const { messages } = await thinned(reply("", run, done), reply("", read("cart.js", source("cart", 300))));
  const [, tested, edited] = resultsOf(messages);
  expect(tested.content).toMatch(/lines left out\]\nTests: 250 passed\n/);
  expect(edited.content).toBe(done.output);
});

test("numbers before lines stay where they may be the file's own", async () => {
  const table = Array.from({ length: 20 }, (_, at) => `     ${at + 1}\tstep number ${at} of the plan`).join(
    "\n",
  );
  const { messages } = await thinned(
    reply("", bash("cat steps.sql", table)),
    reply("", bash("make", progress(3000).join("\n"))),
  );
  expect(resultsOf(messages)[1].content).toContain(table);
});

test("a file that the request names keeps its lines before one that was read later", async () => {
  const reads = ["cart", "stock"].map((name) => reply("", read(`${name}.js`, source(name, 60))));
  const { text } = await thinned(...reads, user("Now change cart.js."));
  const linesOf = (name) => text.split(`+ ${name}Rate;`).length;
  expect(linesOf("cart")).toBeGreaterThan(3 * linesOf("stock"));
});

test("of two reads of the same lines, only the newer keeps them", async () => {
  const view = () => reply("", read("cart.js", source("cart", 100)));
  const { messages } = await thinned(view(), view());
  const [, older, newer] = resultsOf(messages);
  expect(older.content).toMatch(/^\[lines 1-400 left out\]\n\[in full: pith recall \w+ \d+-\d+\]$/);
  expect(newer.content).toContain("function cartStep");
});

test("an open failure keeps its status and its error, before any source line", async () => {
  const failure = bash("make", progress(400).toSpliced(200, 0, TYPE_ERROR).join("\n"), 2);
  const { messages } = await thinned(
    reply("", failure),
    reply("", read("cart.js", source("cart", 200))),
    user("Tidy cart.js."),
  );
  const { content } = resultsOf(messages)[1];
  expect(content).toMatch(/^Exit code 2\n/);
  expect(content).toContain(TYPE_ERROR);
  expect(content).not.toContain("compiled module 100");
});

test.each([
  ["what was written", call("Write", { file_path: "big.js", content: source("big", 20) }, "Done.")],
  ["a long path", read(`${"very/long/folder/".repeat(60)}a.js`, source("deep", 100))],
])("arguments are never changed: %s", async (_name, one) => {
  const { messages, text } = await thinned(reply("", one));
  expect(text).toContain("[pith v2");
  expect(messages[3].content[0].input).toEqual(one.input);
});

test("a host's text is never thinned", async () => {
  const rules = `<system-reminder>\n${progress(200).join("\n")}\n</system-reminder>`;
  const { messages, text } = await thinned({
    ...reply("", read("cart.js", source("cart", 200))),
    aside: rules,
  });
  expect(text).toContain("left out");
  expect(messages[4].content.at(-1).text).toBe(rules);
});

test("the newest result stays whole, and one huge line of it is cut only when it must be", async () => {
  const newest = async (output) =>
    resultsOf(
      (await compacted([user("Go."), ...filler(9), reply("", call("Fetch", {}, output))])).messages,
    ).at(-1).content;
  const page = progress(300).join("\n");
  expect(await newest(page)).toBe(page);
  expect(await newest(progress(3000).join(" "))).toMatch(/\ncompiled module 0 .*\n\[left out: pith recall/s);
});
