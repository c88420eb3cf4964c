import { join } from "node:path";
import { expect } from "vitest";
import { idIn, type sandbox } from "../../packages/cli/test/sandbox.js";

type Sandbox = ReturnType<typeof sandbox>;

const passing = Array.from({ length: 300 }, (_, index) => `test sums::case_${index} ... ok`);

export const CARGO_OUTPUT = `
running 301 tests
${passing.join("\n")}
test fees::rounds_up ... FAILED

failures:

---- fees::rounds_up stdout ----
thread 'fees::rounds_up' panicked at src/fees.rs:12:5:
the surcharge is missing

failures:
    fees::rounds_up

test result: FAILED. 300 passed; 1 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.01s
`;

export const CARGO_VERDICT = "✗ cargo test: 1 failed, 300 passed (exit 101)";

/** Puts a program on the sandbox's PATH that prints `output` and exits. */
export function standIn(box: Sandbox, program: string, output: string, exitCode: number) {
  const recorded = box.write(join(box.root, `${program}.txt`), output);
  box.write(join(box.root, "bin", program), `#!/bin/sh\ncat "${recorded}"\nexit ${exitCode}\n`, 0o755);
}

/** Condenses with a pack, recalls, searches, and compiles a pattern. */
export async function expectMainJob(box: Sandbox) {
  standIn(box, "cargo", CARGO_OUTPUT, 101);
  const { status, stdout, stderr } = await box.pith(["cargo", "test"]);
  expect({ status, stderr }).toEqual({ status: 101, stderr: "" });
  expect(stdout).toContain(CARGO_VERDICT);
  expect(stdout).toContain("src/fees.rs:12");
  expect((await box.pith(["recall", idIn(stdout), "--raw"])).stdout).toBe(CARGO_OUTPUT);
  expect(await box.pith(["recall", "surcharge"])).toMatchObject({
    stdout: expect.stringContaining("the surcharge is missing"),
    stderr: "",
  });
  expect(await box.sh("pith pack new mine && cd mine && pith pack build")).toMatchObject({ status: 0 });
}
