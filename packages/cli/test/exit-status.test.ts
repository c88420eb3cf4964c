import { existsSync } from "node:fs";
import { constants } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { onLinux, sandbox } from "./sandbox.js";

const print = fc.constantFrom(
  String.raw`printf 'Building \033[32mapp\033[0m for production\n'`,
  String.raw`printf '\033[31merror\033[0m: src/a.c:3: no such type\n' >&2`,
  String.raw`printf '\r42%%\377\376'`,
  "seq 20",
  "rows",
  "seq -f %0199g 6500",
);
/** With the setting below, the longer pause brings a "still running" notice. */
const pause = fc.constantFrom("sleep 0.05", "sleep 0.6");

const signalled = (names: string[]) =>
  fc
    .constantFrom(...names)
    .map((name) => ({ name, status: 128 + (constants.signals[`SIG${name}`] ?? Number(name)) }));

const ending = fc.oneof(
  fc
    .oneof(fc.constant(0), fc.integer({ min: 1, max: 255 }))
    .map((status) => ({ line: `exit ${status}`, status })),
  signalled(["SEGV", "KILL", "PIPE", "ABRT", "TERM", ...(onLinux ? ["35", "64"] : [])]).map(
    ({ name, status }) => ({
      line: `kill -${name} $$`,
      status,
    }),
  ),
  signalled(["TERM", "INT", "HUP"]).map(({ name, status }) => ({
    line: "touch ready; exec sleep 100",
    status,
    send: name,
  })),
  fc.constant({
    line: "trap 'exit 7' TERM; touch ready; while :; do sleep 0.05; done",
    status: 7,
    send: "TERM",
  }),
);

const RUNS = fc.sample(
  fc.record({
    steps: fc.array(fc.oneof({ arbitrary: print, weight: 2 }, { arbitrary: pause, weight: 1 }), {
      maxLength: 5,
    }),
    ending,
    form: fc.constantFrom("pith sh job", "pith --json sh job", "pith sh job > file"),
  }),
  { seed: 11, numRuns: 36 },
);

test.concurrent.for(RUNS)(
  "$form, ending in `$ending.line`, exits with $ending.status",
  async (run, { onTestFinished }) => {
    const box = sandbox(undefined, onTestFinished);
    box.configure({ quietSeconds: 0.1 });
    box.write("job", ["ulimit -c 0", ...run.steps, run.ending.line].join("\n"));
    const { pid, done } = box.launch("sh", ["-c", `exec ${run.form}`]);
    if (run.ending.send) {
      while (!existsSync(join(box.project, "ready"))) await new Promise((resolve) => setTimeout(resolve, 20));
      process.kill(pid, `SIG${run.ending.send}`);
    }
    expect((await done).status).toBe(run.ending.status);
  },
);

test("a pattern whose regex would never end is named and skipped, and the failure is shown", async () => {
  const box = sandbox();
  box.write(
    join(box.home, ".config/pith/patterns/slow.pat"),
    String.raw`pattern slow { command seq; problem /^(?<name>\S+)\s*(?<code>\S+)\s*(?<file>\S+)\s*(?<message>\S+)\s+failed(?! twice)/i }`,
  );
  const line = `seq 200000; echo ${"7".repeat(1500)} failed twice; seq 200000; echo 'error: disk full'; exit 3`;
  const { stdout, stderr, status } = await box.pith(["sh", "-c", line]);
  expect(stderr).toMatch(/^pith: skipped pattern slow .* is too slow\n$/);
  expect([status, stdout.includes("error: disk full"), stdout.includes("400002 lines")]).toEqual([
    3,
    true,
    true,
  ]);
});
