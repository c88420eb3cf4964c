import { readdirSync, readFileSync } from "node:fs";
import { createCondenser, explain, selectPath } from "@pith/core";
import { DISPLAY_CAP } from "@pith/core/internal";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { classify, registryOf, textOf, times, word } from "./helpers.js";

const registry = registryOf(`
pattern show { command show; category content }
pattern list { command list; category data }
pattern audit {
  record .files[].checks[] "check {state}: {id} in {^path}{? at {row + 1}}" "  {?{why}}"
  record . "{:kind=audit}checks run: {total}"
  problem "check broken: {name} in {file}{? at {line:int}}" indented
  noise   "check {...}"
  tally   "checks run: {total:int}"
  summary "[{count(error)} broken, ]{sum(total)} run"
}`);

const run = (output, command = "api", exitCode = 0) =>
  classify({ command, exitCode, output, runId: "k3" }, registry);
const item = (n) => ({
  id: n,
  title: `mend the ${word(n)}`,
  state: "open",
  owner: { name: word(n % 7), bot: false },
});
const select = (text, path, cap) => selectPath([Buffer.from(text)], path, cap);

describe("JSON that no pattern knows", () => {
  it("is a table with every value, where only that fits", () => {
    const output = JSON.stringify({ total: 150, items: times(450, item) }).replace(
      "150",
      "12345678901234567890",
    );
    const lines = run(output).display.split("\n");
    expect(lines.slice(1, 5)).toEqual([
      ".\ttotal: 12345678901234567890",
      'each row of .items[] shown below has state: "open", owner.bot: false',
      ".items[]\tid\ttitle\towner.name",
      "0\t1\tmend the zh\tzh",
    ]);
    expect(lines).toHaveLength(456);
  });

  it("leaves the lines after it as they are, even if they look like its rows", () => {
    const sizes = textOf(times(4, (n) => `./${word(n)}\tsize: 12`));
    expect(run(`${JSON.stringify(times(450, item))}\n${sizes}`).display).toContain(sizes);
  });

  it("quotes a string that could be taken for something else", () => {
    const odd = ["12", "true", "", " a", "a\tb", "[1]"];
    const { display } = run(JSON.stringify(times(450, (n) => ({ ...item(n), title: odd[n] ?? "plain" }))));
    for (const text of odd.slice(1)) expect(display).toContain(`\t${JSON.stringify(text)}\t`);
  });

  it.each([
    ["on one line", 1500, undefined],
    ["indented", 1500, 2],
    ["too large to hold", 14_000, 2],
  ])("shows its failing and rare records, and each gap's path gives the rest: %s", (_, count, indent) => {
    const items = times(count, item);
    Object.assign(items[700], { state: "failed" });
    Object.assign(items[800], { state: "parked" });
    Object.assign(items[900], { note: "held" });
    const output = JSON.stringify({ items }, null, indent);
    const { display, parts } = run(output);
    for (const text of ["failed", "parked", 'note: "held"', "[--path PATH"]) expect(display).toContain(text);
    expect(display.length).toBeGreaterThan(DISPLAY_CAP * 0.8);

    const shown = display.match(/(?<=^\d+\t)\d+/gm).map(Number);
    const gaps = parts.filter(({ kind }) => kind === "omission");
    const recalled = gaps.flatMap(({ span }) => JSON.parse(select(output, `${span.path}[].id`).json));
    expect([...shown, ...recalled].sort((a, b) => a - b)).toEqual(items.map(({ id }) => id));
  });

  it("shows every record before the lines of long strings", () => {
    const body = times(40, (n) => `${word(n)} is a line of the body`).join("\n");
    const { display } = run(JSON.stringify(times(80, (n) => ({ ...item(n), body }))));
    expect(display.match(/mend the/g)).toHaveLength(80);
    expect(display).toContain(".[0].body, as text:\n  zh is a line of the body\n");
  });

  it("keeps the text around it", () => {
    const { display } = run(
      textOf("fetching", JSON.stringify(times(1500, item)), "error: page 2 timed out"),
      "api",
      1,
    );
    expect(display).toMatch(/fetching\n[\s\S]*error: page 2 timed out/);
  });

  it("stays exact lines where it is a file", () => {
    const output = JSON.stringify(times(600, item), null, 2);
    expect(run(output, "show a.json").display).toContain(output.slice(0, 5000));
    const small = JSON.stringify(times(150, item));
    expect(run(small, "show a.json").display).toBe(small);
  });
});

describe("far down a long list", () => {
  const listWith = (change, indent) => {
    const items = times(16_000, (n) => ({ ...item(n), title: "mend it", ms: 100 + (n % 90) }));
    Object.assign(items[15_000], change);
    return JSON.stringify({ items, next: "page two" }, null, indent);
  };

  it.each([
    ["a word of trouble", { title: "the upload was rejected" }, "was rejected"],
    ["a rare state", { state: "parked" }, "parked"],
    ["a rare state inside an object", { owner: { name: "zh", bot: true } }, "\ttrue"],
    ["a key that the others lack", { note: "held } {" }, "held } {"],
    ["a number of another size", { ms: 9137 }, "9137"],
  ])("a record is shown for %s", (_, change, text) => {
    const { display } = run(listWith(change));
    expect(display).toMatch(/^15000\t/m);
    expect(display).toContain(text);
  });

  it.each([0, 2])(
    "every record is shown or counted in its gap, and so is what follows the list (indent %i)",
    (indent) => {
      const { display, parts } = run(listWith({ state: "parked" }, indent));
      const gaps = parts.filter(({ kind }) => kind === "omission");
      const counted = gaps.map(({ counts }) => Object.values(counts).reduce((sum, count) => sum + count));
      const sliced = gaps
        .map(({ span }) => /\[(\d+):(\d+)\]$/.exec(span.path))
        .map(([, from, to]) => to - from);
      expect(counted).toEqual(sliced);
      expect(display.match(/^\d+\t/gm).length + counted.reduce((sum, count) => sum + count)).toBe(16_000);
      for (const text of ["\n15999\t", "page two"]) expect(display).toContain(text);
    },
  );

  it("a word of trouble counts where it is written as escapes", () => {
    const items = times(20_000, item);
    items[19_000].title = "WORD";
    const output = JSON.stringify(items).replace("WORD", String.raw`\u5931\u6557`);
    expect(run(output).display).toContain("失敗");
  });

  it("a malformed record ends the table, and the display says so", () => {
    const { display } = run(listWith({ state: "parked" }, 2).replace('"parked"', "parked"), "api", 1);
    expect(display).toContain("the document breaks off");
  });
});

describe("a broken document", () => {
  const whole = JSON.stringify({ items: times(150, item) });

  it.each([
    ["cut off", whole.slice(0, -40)],
    ["malformed", whole.replace('"id":70,', '"id":70,,')],
    ["followed by more on its line", `${whole} trailing`],
    ["very deep", `${"[".repeat(6000)}${"]".repeat(6000)}`],
  ])("is read as text, and loses nothing: %s", (_, output) => {
    expect(run(output)).toMatchObject({ whole: true, display: output });
  });

  it("that is too large to hold says so, and keeps what follows", () => {
    const output = `${JSON.stringify(times(14_000, item), null, 2).slice(0, -40)}\nKilled\n`;
    const { display } = run(output, "api", 137);
    for (const text of ["mend the zh", "Killed", "the document breaks off"]) expect(display).toContain(text);
  });
});

it("JSON Lines that do not fit become a table too", () => {
  const jsonLines = run(textOf(times(450, (n) => JSON.stringify(item(n)))), "list");
  expect(jsonLines.display).toContain("id\ttitle\towner.name\n1\tmend the zh\tzh\n");
});

describe("a pattern's records", () => {
  const report = (count) => {
    const checks = times(count, (n) => ({ id: word(n), state: "fine", seconds: n / 7 }));
    checks[200] = { id: "links", state: "broken", row: 6, why: "no such page\nsee a.md" };
    return { kind: "audit", total: count, files: [{ path: "b.md", checks }] };
  };

  it.each([300, 30_000])("give problems and totals, with %i checks", (count) => {
    const { headline, problems } = run(textOf("starting", JSON.stringify(report(count), null, 1)), "job", 1);
    expect(headline).toBe(`✗ audit: 1 broken, ${count} run (exit 1)`);
    expect(problems).toMatchObject([
      { name: "links", file: "b.md", line: 7, message: "no such page", lines: ["see a.md"] },
    ]);
    expect(problems[0].span).toMatchObject({ from: 2, path: ".files[0].checks[200]" });
  });

  it("do not apply to another tool's document, or to data that was picked out", () => {
    expect(run(JSON.stringify({ kind: "other", total: 3 })).patterns).toEqual([]);
    expect(run(JSON.stringify(report(300)), "list").problems).toEqual([]);
  });

  it("read the same with a BOM, with CRLF, and in chunks", () => {
    const text = JSON.stringify(report(3000), null, 2);
    const { display } = run(text, "job", 1);
    expect(run(`\ufeff${text.replaceAll("\n", "\r\n")}`, "job", 1).display).toBe(display);
    const condenser = createCondenser({ command: "job" }, registry);
    for (const chunk of text.match(/[\s\S]{1,777}/g)) condenser.write(Buffer.from(chunk));
    expect(condenser.finish({ exitCode: 1, runId: "k3" }).display).toBe(display);
  });
});

const reports = new URL("reports/", import.meta.url);

it.each(readdirSync(reports))("with no pack, the report %s gives its problems", (name) => {
  const read = (file) => readFileSync(new URL(`${name}/${file}`, reports), "utf8");
  const { command, exitCode, facts } = JSON.parse(read("sample.json"));
  const { condensed } = explain({ command, exitCode, output: read("output.txt") });
  expect(condensed).toMatch(new RegExp(`^✗ ${name.split("-")[0]}: [23] `));
  for (const fact of facts) expect(condensed).toContain(fact);
});

describe("selectPath", () => {
  const text = `banner\n${JSON.stringify({ items: times(9, item), "a b": "abcdef" })}\n`;

  it.each([
    [".items[2].owner", { name: "zj", bot: false }],
    [".items[2:4][].id", [3, 4]],
    [".items[8:].id", [9]],
    [".items[2:5][1].id", 4],
    [".items[2:5][1:9][].id", [4, 5]],
    ["items[].id", times(9, (n) => n)],
    ['.["a b"][1:3]', "bc"],
  ])("gives %s", (path, expected) => {
    expect(JSON.parse(select(text, path).json)).toEqual(expected);
  });

  it.each([
    [".item", "the keys items, a b"],
    [".items[20]", "a list of 9 items"],
    [".items[-1]", "is not a path"],
    [".items[2:4][2]", "has no item 2"],
    [String.raw`.["a\q"]`, "is not a JSON string"],
    [".items", "larger than 300 bytes"],
  ])("refuses %s", (path, message) => {
    expect(() => select(text, path, 300)).toThrow(message);
  });

  it("gives null for a key that some items lack", () => {
    expect(JSON.parse(select('[{"a":1},{},null,{"a":{"b":2}}]\n', ".[].a").json)).toEqual([
      1,
      null,
      null,
      { b: 2 },
    ]);
  });

  it.each([
    ["a NaN", '[{"a":1},{"a":NaN},{"a":3}]', "malformed"],
    ["a cut-off end", '[{"a":1},{"a":2},{"a"', "cut off"],
    ["a row torn at its end", '{"a":1}\n{"a":2,"b\n{"a":3}\n', "malformed"],
    ["a row torn at its start", '{"a":1}\na":2}\n{"a":3}\n', "malformed"],
    ["an item that has no keys", '[{"a":1},7]', ".[1] is no list or object"],
    ["a repeated key", '[{"a":1,"a":2}]', "is there twice"],
  ])("gives no part of a list that has %s", (_, output, message) => {
    expect(() => select(output, ".[].a")).toThrow(message);
  });

  it("gives as many items as fit, and the path of the next", () => {
    const { json, next } = select(text, ".items[1:]", 300);
    expect([JSON.parse(json), next]).toEqual([times(4, item).slice(1), ".items[4]"]);
  });

  it("counts JSON Lines as a list", () => {
    expect(JSON.parse(select(textOf(times(9, (n) => JSON.stringify(item(n)))), ".[3:5][].id").json)).toEqual([
      4, 5,
    ]);
  });

  it("gives back any document", () => {
    fc.assert(
      fc.property(fc.jsonValue(), fc.constantFrom(0, 2), (value, indent) => {
        const document = JSON.stringify({ value }, null, indent);
        expect(select(document, ".value").json).toBe(JSON.stringify(value));
      }),
      { seed: 6, numRuns: 300 },
    );
  });
});

it("one rare record is shown among thousands that say that something failed", () => {
  const items = times(20_000, (n) => ({ ...item(n), title: `${word(n)} ${n % 3 ? "passed" : "FAILED"}` }));
  items[10_000].state = "parked";
  expect(run(JSON.stringify(items)).display).toContain("parked");
});
