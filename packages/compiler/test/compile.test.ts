import { compilePack, PatError } from "@pith/compiler";
import { describe, expect, it } from "vitest";

const compile = (text) => compilePack("test", [{ file: "t.pat", text }]);
const inPattern = (body) => `pattern t {\n  command t\n  ${body}\n}\n`;

function errorOf(text) {
  try {
    compile(text);
  } catch (error) {
    if (error instanceof PatError) return error;
    throw error;
  }
  throw new Error("it compiled");
}

describe("an error", () => {
  it("gives the file, line, column, an excerpt and a suggestion", () => {
    expect(errorOf(inPattern('noise "took {:itn} ms"')).message).toBe(
      [
        "t.pat:3:15: unknown type `itn`",
        '  3 |   noise "took {:itn} ms"',
        "    |               ^",
        "  help: did you mean `int`?",
      ].join("\n"),
    );
  });

  it.each([
    ['noize "x"', "unknown statement `noize`", "`noise`"],
    ['Noise "x"', "unknown statement `Noise`", "`noise`"],
    ["category tests", "unknown category", "status, lint"],
    ['problem "{fiel}: x"', "unknown field for `problem`", "`file`"],
    ['problem "x" { use nodeframes }', "unknown fragment", "`node-frames`"],
    ['tally "{passed:int}"; summary "{sum(pased)}"', "unknown total `pased`", "`passed`"],
    ['tally "{n:int}"; check summ(n) == 0', "unknown function", "`sum`"],
    ["check sum(problem) == 0", "can only be counted", "count(problem)"],
    ["use gutter", "fragment `gutter` cannot be used here", "does not belong"],
    ['keep "x"', "does not belong", "move it"],
    ['failed "FAIL {:word}"', "needs the test's name", "{name}"],
    ['problem "{line:int}:{line:int}"', "captured twice", "unnamed"],
    ['problem "x" { set name "{suite}" }', "unknown capture `suite`", "none is defined"],
    ["noise /(a+)+$/", "repeats a repeat", "template"],
    ["noise /(a|aa)*b/", "repeats a choice", "template"],
    ["noise /.*a.*b.*c/", "wildcards", "template"],
    ["noise /(/", "invalid regex", "JavaScript"],
    ["noise ok", "`ok` stands where pith needs text in quotes, or a /regex/", 'noise "ok {...}"'],
    ["noise", "the line ends too soon", 'noise "ok {...}"'],
    ['noise "ok" twice', "`twice` stands where pith needs the end of the statement", "for example"],
    ['noise "fn main() {"', "does not start a whole hole", "\\{"],
    ['noise "took {n:int ms"', "does not start a whole hole", "{name:type}"],
    ['noise "ok {...}', "this quote is never closed", 'end it with "'],
    ["label 'mine", "this quote is never closed", "end it with '"],
    ["noise /^ok", "this regex is never closed", "end it with /"],
    ["check count(problem) = 1", "needs a comparison", "for example"],
    ["answers one", "needs a number", "for example"],
    ['summary "[{sum(n)} failed"', "is not closed", "close it"],
  ])("is reported for %s", (body, message, suggestion) => {
    expect(errorOf(inPattern(body)).diagnostics[0]).toMatchObject({
      line: 3,
      message: expect.stringContaining(message),
      suggestion: expect.stringContaining(suggestion),
    });
  });

  it.each([
    ['pattern t { noise "x" }', "would never apply"],
    ["pattern t { command t }\npattern t { command u }", "defined twice"],
    ["fragment a { use b }\nfragment b { use a }\npattern t { command t; use a }", "uses itself"],
    ['pattern t { nois "}" }', "did you mean `noise`"],
    ["pattern t {\n  command t\n", "the file ends inside a block"],
    ['pattern t {\n  noise "x" {\n}', "the file ends inside a block"],
    ["pattern t { command t }\n}", "this } closes nothing"],
    ["patern t { command t }", "did you mean `pattern`"],
    [Buffer.from("pattern t { command t }", "utf16le").toString(), "save it as UTF-8"],
    ["#".repeat(2 ** 20 + 1), "at most 1 MiB"],
  ])("is reported for file %#", (text, message) => {
    expect(errorOf(text).message).toContain(message);
  });

  it("does not hide the next one", () => {
    expect(errorOf(inPattern('noise "{:a}"\n  noise "{:b}"')).diagnostics).toHaveLength(2);
  });
});

it("a BOM, CRLF and tabs make no difference", () => {
  const text = inPattern('problem "FAIL {name}" indented {\n    drop "  hint: {...}" # why\n  }');
  const saved = `\ufeff${text.replace(/^ +/gm, "\t").replaceAll("\n", "\r\n")}`;
  expect(compile(saved)).toEqual(compile(text));
});
