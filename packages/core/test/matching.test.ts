import { explain, Registry } from "@pith/core";
import fc from "fast-check";
import { expect, test } from "vitest";

const piece = fc.constantFrom(
  ...["a", "b", "ab", " ", "?", "*", "+", "+?", "{0,2}", "{2}", "|", "(", "(?:", "(?!", ")", "^", "$", "."],
  ...["[ab]", "[^a]", "[|)]", "\\.", "\\w", "\\x61", "\\u0062", "\\|", "\\1", "(a|b)", "(?<!a)"],
);
const regex = fc
  .array(piece, { minLength: 1, maxLength: 6 })
  .map((pieces) => pieces.join(""))
  .filter((source) => {
    try {
      return Boolean(new RegExp(source));
    } catch {
      return false;
    }
  });
const line = fc.string({ unit: fc.constantFrom(..."ab .|"), maxLength: 5 }).map((text) => `${text}b`);

test("the shortcuts before a regex never change which lines it matches or detects", () => {
  fc.assert(
    fc.property(regex, fc.array(line, { minLength: 1, maxLength: 12 }), (source, lines) => {
      const match = [{ regex: source }];
      const patterns = [{ name: "p", detect: match, rules: [{ kind: "noise", match, at: "p.pat:1" }] }];
      const registry = new Registry([{ apiVersion: 1, name: "test", patterns }]);
      const explained = explain({ command: "x", exitCode: 1, output: `${lines.join("\n")}\n` }, registry);
      const claimed = explained.lines.filter(({ rule }) => rule).map(({ text }) => text);
      expect(claimed).toEqual(lines.filter((text) => new RegExp(source).test(text)));
    }),
    { seed: 6, numRuns: 600 },
  );
});

const rule = (kind, regex, more = {}) => ({ kind, match: [{ regex }], at: regex, ...more });

function claimsOf(rules, lines) {
  const patterns = [{ name: "p", commands: [["x"]], rules }];
  const registry = new Registry([{ apiVersion: 1, name: "test", patterns }]);
  return explain({ command: "x", exitCode: 1, output: `${lines.join("\n")}\n` }, registry);
}

test("in repeated noise, each line still goes to the first rule that matches it", () => {
  const sources = ["^t.*ok$", "^t bad", "ok$", "^t", "bad", "^u ok"];
  const anyRule = fc.tuple(fc.constantFrom("noise", "noise", "problem"), fc.constantFrom(...sources));
  const run = fc.tuple(fc.constantFrom("t ok", "t bad ok", "t bad", "u ok", "t", "v"), fc.nat(9));
  fc.assert(
    fc.property(fc.array(anyRule, { maxLength: 4 }), fc.array(run, { minLength: 1 }), (pairs, runs) => {
      const rules = pairs.map(([kind, regex]) => rule(kind, regex));
      const lines = runs.flatMap(([text, repeats]) => Array(repeats + 1).fill(text));
      const expected = lines.map((text) => rules.find(({ at }) => new RegExp(at).test(text))?.at);
      expect(claimsOf(rules, lines).lines.map((line) => line.rule?.at)).toEqual(expected);
    }),
    { seed: 6, numRuns: 300 },
  );
});

test.each([
  ["until", { until: [{ regex: "^t end" }] }],
  ["through", { through: [{ regex: "^t end" }] }],
  ["while", { while: [{ regex: "^t ok" }] }],
  ["lines", { lines: 20 }],
])("a scope that ends by `%s` ends in the middle of repeated noise", (_, extent) => {
  const rules = [
    rule("within", "^start", { extent, rules: [rule("noise", "^t ")] }),
    rule("problem", "^t late"),
  ];
  const { classification } = claimsOf(rules, ["start", ...Array(20).fill("t ok"), "t end", "t late"]);
  expect(classification.problems.map(({ span }) => span.from)).toEqual([23]);
});

test("a rule with `above` gets the last line of repeated noise", () => {
  const rules = [rule("noise", "^t "), rule("problem", "^boom", { extent: { above: 1 } })];
  const lines = [...Array.from({ length: 20 }, (_, index) => `t ${index}`), "boom"];
  expect(claimsOf(rules, lines).classification.problems[0].message).toBe("t 19");
});
