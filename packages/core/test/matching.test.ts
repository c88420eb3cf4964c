import { compilePack } from "@pith/compiler";
import { explain, Registry } from "@pith/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { withoutHints } from "./helpers.js";

const TEXTS = ["ab", "Ab", "cab", "b", " ", "  ", "\t", "\u00a0", "7", "42", ".", ":", "é", "É", "✓", "🍰"];
const someOf = (pieces, maxLength) =>
  fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength }).map((chosen) => chosen.join(""));

const REGEX_PIECES = [
  ...["ab", "Ab", "cab", "b", " ", "7", ":", "é", "✓", "🍰", "?", "*", "+", "{2}", "|", "^", "$", ".", "\\b"],
  ...[
    "[aB]",
    "[^a]",
    "[0-9]",
    "[é✓]",
    "\\.",
    "\\w",
    "\\d",
    "\\d+",
    "\\s",
    "\\s*",
    "\\S",
    "\\x61",
    "(?<!a)",
    "(?=ab)",
  ],
  ...["(?:ab|cab)", "(?:^| )", "(?:b|)", "(?:ab.|7:)"],
];
const TEMPLATE_PIECES = [
  ...["ab", "Ab", "cab", " ", "  ", "7", ":", ".", "é", "✓", "🍰", "{...}", "{?ab}", "{:ab|b }", "{:cab|}"],
  ...["int", "number", "word", "text", "indent", "gap", "space"].map((type) => `{:${type}}`),
];
const matcher = fc.oneof(
  fc.tuple(someOf(REGEX_PIECES, 5), fc.constantFrom("", "i")).map(([source, flag]) => `/${source}/${flag}`),
  fc.tuple(fc.constantFrom("", "has "), someOf(TEMPLATE_PIECES, 4)).map(([has, text]) => `${has}"${text}"`),
);

function tryCompile(text) {
  try {
    return compilePack("test", [{ file: "p.pat", text }]);
  } catch {
    return undefined;
  }
}

test("hints never change which lines a matcher takes", () => {
  const lines = fc.sample(someOf(TEXTS, 5), { seed: 6, numRuns: 400 });
  const run = { command: "x", exitCode: 0, output: `${lines.join("\n")}\n` };
  const claimed = (registry) => explain(run, registry).lines.flatMap(({ rule, text }) => (rule ? text : []));
  let hinted = 0;
  fc.assert(
    fc.property(matcher, (source) => {
      const pack = tryCompile(`pattern p {\n command x\n category content\n noise ${source}\n}`);
      fc.pre(pack?.patterns[0].rules[0].match[0].hints !== undefined);
      const registry = new Registry([pack]);
      const expected = claimed(withoutHints(registry));
      expect(claimed(registry)).toEqual(expected);
      if (expected.length > 0) hinted += 1;
    }),
    { seed: 6, numRuns: 300 },
  );
  expect(hinted).toBeGreaterThan(100);
});

test("a pack whose hints are damaged is refused, and the others still read", () => {
  const patterns = [{ name: "p", detect: [{ regex: "x", hints: [7] }], rules: [] }];
  expect(new Registry([{ apiVersion: 1, name: "test", patterns }]).issues).toMatchObject([
    { kind: "invalid" },
  ]);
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
