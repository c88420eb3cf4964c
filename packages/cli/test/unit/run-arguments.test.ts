import fc from "fast-check";
import { expect, test } from "vitest";
import { parseRunArguments } from "../../src/run-arguments.js";

const seed = 6;

test("pith takes nothing from the words of a command", () => {
  const words = fc.array(
    fc.oneof(fc.constantFrom("--json", "--ci", "help", "-c", "--", "--help", "recall", ""), fc.string()),
  );
  fc.assert(
    fc.property(words, fc.string(), (rest, program) => {
      expect(parseRunArguments(["make", ...rest])).toEqual({ command: ["make", ...rest], form: undefined });
      expect(parseRunArguments(["--json", "--", program, ...rest])).toEqual({
        command: [program, ...rest],
        form: "--json",
      });
    }),
    { seed },
  );
});
