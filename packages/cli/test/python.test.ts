import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { filler, messagesIn, user } from "../../compact/test/sessions.js";
import { sandbox } from "./sandbox.js";

const python = spawnSync("python3", ["-c", "import sys; print(sys.executable)"], {
  encoding: "utf8",
}).stdout?.trim();

test.runIf(python)("the manual's Python recipe condenses, recalls and compacts", async () => {
  const manual = readFileSync(new URL("../../../docs/reference/frameworks.md", import.meta.url), "utf8");
  const [, recipe] = /^```python\n(.*?)^```/ms.exec(manual);
  const use = `
import re, sys
display = run_shell("seq 9000; echo 'error: no such shelf' >&2; exit 3")
recalled = run_shell(f"pith recall {re.search(r'pith recall ([a-z0-9]+)', display)[1]} 4500-4501")
print(json.dumps([display, recalled, compact(json.load(sys.stdin), 2000)]))`;
  const messages = messagesIn("anthropic", [user("Count the shelves."), ...filler(10)]);
  const { stdout, stderr } = await sandbox().launch(python, ["-c", recipe + use], {
    input: JSON.stringify(messages),
  }).done;
  expect(stderr).toBe("");
  const [display, recalled, compacted] = JSON.parse(stdout);
  expect(display).toMatch(/error: no such shelf\n.*exit status 3$/s);
  expect(display.length).toBeLessThan(9000);
  expect(recalled).toContain("4500\n4501\n");
  expect(compacted).toHaveLength(messages.length);
  expect(JSON.stringify(compacted)).toContain("pith recall");
});
