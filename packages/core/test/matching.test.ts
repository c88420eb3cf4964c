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
