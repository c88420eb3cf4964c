import { join } from "node:path";
import { expect, test } from "vitest";
import { filesUnder, hasScript, idIn, NUMBERS, ROWS, sandbox } from "./sandbox.js";

test("a range, a regex and the latest run", async () => {
  const box = sandbox();
  const id = await box.store(NUMBERS);
  const body = async (...args: string[]) => (await box.pith(["recall", ...args])).stdout.replace(/.*\n/, "");
  expect(await body(id, "41-43")).toBe("41\n42\n43\n");
  expect(await body(id, "[L41-42]")).toBe("41\n42\n");
  expect(await body("8999-")).toBe("8999\n9000\n");
  expect(await body(id, "10-30", "--grep", "^.5$")).toBe("15: 15\n25: 25\n");
  expect(await body("--grep", "^77$", "-C", "1")).toBe("76- 76\n77: 77\n78- 78\n");
  expect((await box.pith(["recall", id, "7-8", "--raw"])).stdout).toBe("7\n8\n");
  expect((await box.pith(["recall"])).stdout).toMatch(
    new RegExp(`^${id} {2}make {2}\\(exit 1, \\d+s ago\\)`),
  );
});

test("its output is bounded, and following it reads every line", async () => {
  const box = sandbox();
  box.configure({ limits: { displayCap: 8000 } });
  let next: string[] | undefined = ["recall", await box.store(NUMBERS)];
  let read = "";
  while (next) {
    const { stdout } = await box.pith(next);
    expect(stdout.length).toBeLessThanOrEqual(8000);
    read += stdout.replace(/.*\n/, "").replace(/\[more.*\n/, "");
    next = /\[more: pith (.*)\]/.exec(stdout)?.[1].split(" ");
  }
  expect(read).toBe(NUMBERS);
});

test("its output is never condensed again", async () => {
  const box = sandbox();
  const id = await box.store(NUMBERS);
  expect((await box.pith(["pith", "recall", id, "--raw"])).stdout).toBe(NUMBERS);
  expect((await box.pith(["-c", `cd . && pith recall ${id} --raw | cat`])).stdout).toBe(NUMBERS);
});

test("a search gives the id, command, age, line numbers and context, newest run first", async () => {
  const box = sandbox();
  const first = await box.store(`${NUMBERS}${"link error: undefined symbol alpha\n".repeat(9)}`);
  const second = await box.store(`${NUMBERS}link error: undefined symbol beta\nstopping\n`);
  const { stdout } = await box.pith(["recall", "undefined", "symbol"]);
  expect(stdout).toMatch(new RegExp(`^${second} {2}make {2}\\(exit 1, \\d+s ago\\)\n`));
  expect(stdout).toContain("9000- 9000\n9001: link error: undefined symbol beta\n9002- stopping\n");
  expect(stdout).toContain(first);
  expect((await box.pith(["recall", first, "symbol"])).stdout).not.toContain("beta");
});

test("words that look like options are searched for", async () => {
  const box = sandbox();
  await box.store(`${ROWS}cc -Werror=unused --no-color main.c\n`);
  for (const words of [["-Werror"], ["--no-color"], ["--", "-Werror=unused"]]) {
    expect((await box.pith(["recall", ...words])).stdout).toContain("221: cc");
  }
});

test.each([
  [["bcdf12"], "no run bcdf12: it has expired"],
  [["zzzzz", "--raw"], "no run zzzzz"],
  [["zzzzz", "1-5"], "no run zzzzz"],
  [["../x", "--raw"], '"../x" is not a run id'],
  [["9-3"], "ends before it starts"],
  [["9500-9501"], "has 220 lines"],
  [["--grep", "("], "--grep takes a regular expression"],
  [["*"], "search needs a letter or a digit"],
  [["zzzzz"], 'Nothing matches "zzzzz"'],
  [["../x"], 'Nothing matches "../x"'],
])("pith recall %j says what is wrong", async (args, message) => {
  const box = sandbox();
  await box.store(ROWS);
  const { status, stdout, stderr } = await box.pith(["recall", ...args]);
  expect(status).toBe(1);
  expect(stdout + stderr).toContain(message);
  expect((stdout + stderr).split("\n")).toHaveLength(2);
});

test("a search writes nothing beside the runs", async () => {
  const box = sandbox();
  await box.store(NUMBERS);
  const projects = join(box.state, "projects");
  const before = filesUnder(projects);
  expect((await box.pith(["recall", "1234"])).stdout).toContain("1234: 1234");
  expect(filesUnder(projects)).toEqual(before);
});

test.runIf(hasScript)("a long search shows its progress on a terminal, and only there", async () => {
  const box = sandbox();
  await box.store(`${`${"filler ".repeat(100)}\n`.repeat(7000)}needle\n`);
  const { stdout } = await box.sh('script -qec "pith recall needle" /dev/null < /dev/null');
  expect(stdout).toMatch(/Searching: [\d.]+ MB of [\d.]+ MB.*7001: needle/s);
  expect((await box.pith(["recall", "needle"])).stderr).toBe("");
});

test("--path gives the part of a document that its display names, as JSON", async () => {
  const box = sandbox();
  const items = Array.from({ length: 3000 }, (_, id) => ({ id, name: `crate ${id}` }));
  const { stdout: display } = await box.pith(["filter", "--command", "api"], {
    input: JSON.stringify({ items }),
  });
  const [path, from, to] = /\.items\[(\d+):(\d+)\]/.exec(display);
  const recall = (...options) => box.pith(["recall", idIn(display), ...options]);

  expect(JSON.parse((await recall("--path", ".items[600:620]")).stdout)).toEqual(items.slice(600, 620));
  expect(JSON.parse((await recall("--path", path, "--raw")).stdout)).toEqual(items.slice(from, to));
  const cut = await recall("--path", ".items[]");
  expect(cut.stderr).toContain(`the rest starts at .items[${JSON.parse(cut.stdout).length}]`);
  expect(await recall("--path", ".nothing")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("the keys items"),
  });
});
