import { compilePack, format } from "@pith/compiler";
import fc from "fast-check";
import { describe, expect, it } from "vitest";

const formatted = (text) => format({ file: "t.pat", text });
const inPattern = (...lines) => `pattern t {\n${lines.map((line) => `${line}\n`).join("")}}\n`;

it.each([
  [
    "indents by depth",
    ['\tproblem "a" {', 'drop "b"', "      }"],
    ['  problem "a" {', '    drop "b"', "  }"],
  ],
  [
    "spaces tokens",
    ["check count( problem )==sum(a)+1", "use a ,b"],
    ["  check count(problem) == sum(a) + 1", "  use a, b"],
  ],
  [
    "keeps a short block on its line",
    ['problem "a"{drop "b";limit 3;}'],
    ['  problem "a" { drop "b"; limit 3 }'],
  ],
  [
    "gives each statement of a long block a line",
    ['command a; problem "a" { drop "b"', "limit 3 }"],
    ["  command a", '  problem "a" {', '    drop "b"', "    limit 3", "  }"],
  ],
  [
    "puts an alternative under the first",
    ['noise "a" | # why', '"b"', 'until "c"', '| "d"'],
    ['  noise "a"  # why', '      | "b"', '    until "c"', '        | "d"'],
  ],
  ["keeps padding that lines up", ["  command  a", '  noise    "b"'], ["  command  a", '  noise    "b"']],
  ["mends padding that does not", ["  command a", '  noise      "b"'], ["  command a", '  noise   "b"']],
  [
    "keeps one blank line between paragraphs",
    ["", "command a", "", "", "# why  ", 'noise "b"', ""],
    ["  command a", "", "  # why", '  noise "b"'],
  ],
  [
    "leaves text as it is",
    ["command a#b,c  d(e)", `noise '{:"|;}  #'|/[/#]  {/i`],
    ["  command a#b,c d(e)", `  noise '{:"|;}  #' | /[/#]  {/i`],
  ],
])("it %s", (_what, before, after) => {
  expect(formatted(inPattern(...before))).toBe(inPattern(...after));
});

it("it sets definitions apart", () => {
  expect(formatted("fragment a {}\n# b\npattern b{command b}")).toBe(
    "fragment a { }\n\n# b\npattern b { command b }\n",
  );
});

it("a file keeps its BOM and its line endings", () => {
  const saved = `\ufeff${inPattern("  command a").replaceAll("\n", "\r\n")}`;
  expect(formatted(saved.replace("  ", "\t"))).toBe(saved);
});

it.each([
  ['noise "a', "t.pat:2:"],
  ['nois "a"', "did you mean `noise`?"],
])("it refuses %s", (line, message) => {
  expect(() => formatted(inPattern(line))).toThrow(message);
});

describe("any file", () => {
  const join = (...parts) =>
    fc
      .tuple(...parts.map((part) => (typeof part === "string" ? fc.constant(part) : part)))
      .map((texts) => texts.join(""));
  const some = (item, separator, maxLength = 3) =>
    join(
      item,
      fc.array(join(separator, item), { maxLength }).map((texts) => texts.join("")),
    );
  const maybe = (item) => fc.oneof(fc.constant(""), item);

  const space = fc.constantFrom(" ", " ", "  ", "    ", "\t");
  const comment = fc.nat(999).map((number) => `# note ${number} "{ | ;`);
  const newline = join(
    maybe(space),
    maybe(join(" ", comment)),
    fc.constantFrom("\n", "\n", "\n\n\n"),
    maybe(space),
  );
  const gap = fc.oneof(space, some(newline, "", 1));
  const bar = join(maybe(gap), "|", maybe(gap));
  const end = fc.oneof(newline, join(maybe(space), ";", maybe(gap)));
  const block = (...statements) =>
    join(maybe(space), "{", maybe(gap), some(fc.oneof(...statements), end), maybe(end), "}");

  const text = fc.constantFrom(
    '"a  b"',
    "'# {:int} ;'",
    '"\\" \\{"',
    '"{:"|\\}}{?, {...}}"',
    "/[/#]  }/i",
    'has "|"',
  );
  const matcher = some(text, bar, 2);
  const extent = join(
    maybe(join(gap, "indented")),
    maybe(join(gap, "until", space, matcher)),
    maybe(join(gap, "lines", space, "3")),
  );
  const body = block(
    join("drop", space, matcher),
    join("use", space, some(fc.constant("gutter"), join(",", maybe(gap)))),
    join("find", space, "last", space, '"{message}"'),
  );
  const rule = fc.oneof(
    join("noise", space, matcher, extent),
    join("incomplete", space, matcher),
    join("problem", space, matcher, extent, maybe(body)),
  );
  const word = fc.constantFrom("a", "a#b", "./b,c", "(", "x)", "'a b'", "--c=*");
  const statements = [
    rule,
    join("within", space, matcher, extent, block(rule)),
    join("command", space, some(some(word, space, 1), bar, 2)),
    join(
      "check",
      space,
      "count(",
      maybe(space),
      "problem)",
      maybe(space),
      fc.constantFrom("<=", "=="),
      "1-",
      maybe(space),
      "2",
    ),
    join("summary", space, '"[{ count(error) }  #]"'),
    join("record", space, "..cases[].id", space, '"{:id}  # {row + 1}"', space, "'{?{why}}'"),
  ];
  const definition = (name) =>
    join(`fragment ${name}`, block(...statements), maybe(gap), `pattern ${name} { command t; use ${name} }`);
  const file = join(maybe(gap), definition("a"), maybe(gap), maybe(definition("b")), maybe(gap));

  const meaningOf = (source) =>
    JSON.stringify(compilePack("t", [{ file: "t.pat", text: source }]), (key, value) =>
      key === "at" ? undefined : value,
    );
  const commentsOf = (source) => source.match(/# note.*/g);

  it("keeps its compiled pattern and its comments, and is left alone the second time", () => {
    const property = fc.property(file, (source) => {
      const once = formatted(source);
      expect(meaningOf(once)).toBe(meaningOf(source));
      expect(commentsOf(once)).toEqual(commentsOf(source));
      expect(formatted(once)).toBe(once);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
