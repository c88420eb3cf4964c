// The two parsers that read what users type, on seeded inputs.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { classify, describeCommand, Registry } from "@pith/core";
import { compilePack, PatError } from "@pith/pat";
import fc from "fast-check";
import { expect, test } from "vitest";

const seed = 6;
const PATTERNS = join(import.meta.dirname, "../../packs/cargo/patterns");
const sources = readdirSync(PATTERNS).map((name) => readFileSync(join(PATTERNS, name), "utf8"));

const patToken = fc.oneof(
  fc.constantFrom(...'{}"/|\\[]()?:#+-\n\r\t\0\ufeff'),
  fc.constantFrom(
    "{?",
    "{...}",
    "{x:int}",
    "sum(",
    "==",
    "until",
    "within",
    "use rust-panic",
    "__proto__",
    "9".repeat(400),
  ),
  fc.string({ unit: "binary", maxLength: 3 }),
);
const edit = fc.record({ at: fc.nat(), removed: fc.nat(12), added: patToken });
const damagedPattern = fc
  .tuple(fc.constantFrom(...sources), fc.array(edit, { minLength: 1, maxLength: 3 }))
  .map(([source, edits]) =>
    edits.reduce(
      (text, { at, removed, added }) =>
        text.slice(0, at % text.length) + added + text.slice((at % text.length) + removed),
      source,
    ),
  );

test("a damaged .pat file gives errors with a place, or a pack that the engine can run", () => {
  const output = "running 1 test\ntest a ... FAILED\nerror[E1]: x\n --> a.rs:1:1\n".repeat(80);
  const noise = fc.array(patToken).map((tokens) => `pattern p { noise ${tokens.join("")}`);
  fc.assert(
    fc.property(fc.oneof({ arbitrary: damagedPattern, weight: 4 }, noise), (text) => {
      try {
        const registry = new Registry([compilePack("fuzz", [{ file: "fuzz.pat", text }])]);
        expect(registry.issues.filter(({ kind }) => kind !== "overridden")).toEqual([]);
        expect(classify({ command: "cargo test", exitCode: 101, output }, registry).notices).toEqual([]);
      } catch (error) {
        if (!(error instanceof PatError)) throw error;
        expect(error.message).toMatch(/^fuzz\.pat:(\d+:\d+: [\s\S]*help: \S| this is not UTF-8)/);
      }
    }),
    { seed, numRuns: 300 },
  );
});

const shellToken = fc.oneof(
  fc.constantFrom(..."|&;()<>'\"`$\\{}*#=\n "),
  fc.constantFrom("&&", "||", "2>&1", "$(", "$((", "${", "<<EOF\n", "\nEOF\n", "<(", "X=1 ", "--", " -c "),
  fc.constantFrom("sh ", "bash -c ", "env ", "sudo ", "timeout 5 ", "npx ", "cargo test ", "constructor "),
  fc.string({ unit: "binary", maxLength: 3 }),
);

test("any command line is read without an error, into a short label", () => {
  const registry = new Registry([
    compilePack(
      "cargo",
      sources.map((text) => ({ file: "cargo.pat", text })),
    ),
  ]);
  const tokens = fc.array(shellToken, { maxLength: 30 });
  fc.assert(
    fc.property(
      fc.oneof(
        tokens,
        tokens.map((words) => words.join("")),
      ),
      (command) => {
        expect(describeCommand(command, registry).label).toMatch(/^.{1,80}$/s);
      },
    ),
    { seed, numRuns: 2000 },
  );
});

test("an argument never becomes a label or a program, which statistics keep", () => {
  const secret = fc.array(shellToken, { maxLength: 6 }).map((tokens) => `${tokens.join("")}hunter2`);
  const wrapper = fc.constantFrom(
    "",
    "sudo ",
    "env A=hunter2 ",
    "TOKEN=hunter2 ",
    "cd hunter2 && ",
    "timeout 5 ",
  );
  fc.assert(
    fc.property(wrapper, secret, (before, argument) => {
      const line = `${before}deploy '${argument.replaceAll("'", "'\\''")}' > hunter2.log`;
      expect(JSON.stringify(describeCommand(line))).not.toContain("hunter2");
    }),
    { seed, numRuns: 1000 },
  );
});
