import { createCondenser, Registry } from "@pith/core";
import { expect, it, vi } from "vitest";

// The compiler refuses such a regex, but a pack is plain JSON and need not have come from the compiler.
const rules = [{ kind: "noise", match: [{ regex: "^(a+)+$" }], at: "tool.pat:1" }];
const registry = new Registry([
  { apiVersion: 1, name: "slow", patterns: [{ name: "tool", commands: [["tool"]], rules }] },
]);

function condense(...texts) {
  const chunks = texts.map((text) => Buffer.from(text));
  const replay = vi.fn(() => chunks);
  const condenser = createCondenser({ command: "tool" }, registry, replay);
  for (const chunk of chunks) condenser.write(chunk);
  return { ...condenser.finish({ exitCode: 1 }), replay };
}

it("a regex that stalls is interrupted, and the output is read again without its pattern", () => {
  const { notices, problems, replay } = condense("Error: before\n", `${"a".repeat(60)}!\n`, "Error: after\n");
  expect(replay).toHaveBeenCalled();
  expect(notices).toEqual(["skipped pattern tool of slow: /^(a+)+$/ is too slow"]);
  expect(problems).toMatchObject([
    { message: "Error: before", count: 1, span: { from: 1 } },
    { message: "Error: after", count: 1, span: { from: 3 } },
  ]);
});

it("output on which no regex stalls is read once", () => {
  const { notices, replay } = condense("aaa\n", "Error: after\n");
  expect(notices).toEqual([]);
  expect(replay).not.toHaveBeenCalled();
});
