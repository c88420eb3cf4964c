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

const TYPE_ERROR = "src/cart.ts(7,3): error TS2304: Cannot find name 'taxRate'.";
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

test("each gap names its size, and recalls exactly the lines that it stands for", async () => {
  const view = read("cart.js", source("cart", 200));
  const change = edit("cart.js", "order.total * 150 +", "order.net * 150 +");
  const { messages, recall } = await thinned(reply("", view), reply("", change));
  const { content } = resultsOf(messages)[1];
  const gaps = /\[(\d+) lines left out: .*\]/g;
  expect(content).toContain("cartStep150(order)");
  expect(content.match(gaps).length).toBeGreaterThan(1);
  for (const [gap, count] of content.matchAll(gaps))
    expect(recall(gap).split("\n")).toHaveLength(Number(count));
  let number = 0;
  const numbered = content
    .replace(/\n\[names left out: .*\]/, "")
    .replace(gaps, recall)
    .split("\n")
    .flatMap((line) => {
      const [, start] = /^\[from line (\d+)\]$/.exec(line) ?? [];
      number = start ? start - 1 : number + 1;
      if (start) return [];
      return /^ *\d+\t/.test(line) ? line : `${String(number).padStart(6)}\t${line}`;
    });
  expect(numbered.join("\n")).toBe(view.output);
});

describe("the numbers and paths before old lines", () => {
  const lines = [
    "const net = sum(lines);",
    "const tax = net * rate;",
    "return net + tax;",
    "// The tax is rounded by the caller.",
    "}",
  ];
  const prefixed = (prefix) => lines.map((line, at) => prefix(at + 7) + line).join("\n");
  const kept = async (step) => {
    const long = reply("", bash("make", progress(3000).join("\n")));
    const { messages } = await compacted(
      [user("Go."), ...filler(1), long, reply("", step), ...filler(1)],
      6000,
    );
    return resultsOf(messages)[2].content;
  };

  test.each([
    [
      bash(
        "nl -ba cart.js | sed -n 7,11p",
        prefixed((line) => `     ${line}\t`),
      ),
      "[from line 7]",
    ],
    [
      bash(
        "rg -n -A4 net",
        prefixed((line) => `src/cart.js-${line}-`),
      ),
      "[in src/cart.js]\n[from line 7]",
    ],
  ])("become a heading, after %#", async (step, heading) => {
    expect(await kept(step)).toBe([heading, ...lines].join("\n"));
  });

  test("stay where they may be the file's own", async () => {
    const table = prefixed((line) => `     ${line}\t`);
    expect(await kept(bash("cat steps.sql", table))).toBe(table);
    expect(await kept(call("read", { path: "steps.tsv" }, table))).toBe(table);
  });
});

test("the names in what is left out are listed where they were", async () => {
  const { messages } = await thinned(reply("", read("cart.js", source("cart", 200))));
  expect(resultsOf(messages)[1].content).toMatch(/\[names left out: .*cartStep\d+/);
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
  expect(older.content).toMatch(/^\[\d+ lines left out: pith recall \w+ \d+-\d+\]$/);
  expect(newer.content).toContain("+ cartRate;");
});

test("an open failure keeps its status and its error, before any source line", async () => {
  const failure = bash("make", progress(400).toSpliced(200, 0, TYPE_ERROR).join("\n"), 2);
  const { messages } = await thinned(reply("", failure), reply("", read("cart.js", source("cart", 200))));
  const { content } = resultsOf(messages)[1];
  expect(content).toMatch(/^Exit code 2\n/);
  expect(content).toContain(TYPE_ERROR);
  expect(content).not.toContain("compiled module 100");
});

test("a large argument shrinks inside its string, and its gaps recall the rest", async () => {
  const content = source("big", 400);
  const { messages, recall } = await thinned(
    reply("", call("Write", { file_path: "big.js", content }, "Done.")),
  );
  const { input } = messages.flatMap((message) => message.content).find(({ name }) => name === "Write");
  expect(input.file_path).toBe("big.js");
  expect(input.content.length).toBeLessThan(content.length / 3);
  const whole = input.content
    .replace(/\n\[names left out: .*\]/, "")
    .replace(/\[\d+ lines left out: .*\]/g, recall);
  expect(whole.trimEnd()).toBe(content.trimEnd());
});

test("a host's long text is thinned, and the same text from the user is not", async () => {
  const rules = progress(400).join("\n");
  const opening = async (text, budget) =>
    (await compacted([user(text), reply("", read("cart.js", source("cart", 200))), ...filler(1)], budget))
      .messages[0].content;
  expect(await opening(`<system-reminder>\n${rules}\n</system-reminder>`, 1800)).toMatch(
    /module 0\n.*lines left out/s,
  );
  expect(await opening(rules, 3000)).toBe(rules);
});

test("the newest result stays whole, and one huge line of it is cut only when it must be", async () => {
  const newest = async (output) =>
    resultsOf(
      (await compacted([user("Go."), ...filler(9), reply("", call("Fetch", {}, output))])).messages,
    ).at(-1).content;
  const page = progress(300).join("\n");
  expect(await newest(page)).toBe(page);
  expect(await newest(progress(3000).join(" "))).toMatch(
    /^compiled module 0 .*\[\d+ characters left out: pith recall/s,
  );
});
