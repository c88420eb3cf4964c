import { expect, test } from "vitest";
import { eventually, idIn, NUMBERS } from "../../packages/cli/test/sandbox.js";
import { NODE, PITH, windows } from "./wine.js";

const PRINT_NUMBERS = "for (let n = 1; n <= 9000; n++) fs.writeSync(1, n + '\\n')";
const SUITE = `const fs = require("node:fs");
for (let n = 1; n <= 900; n++) fs.writeSync(1, "INFO checked part " + n + " of the order\\r\\n");
fs.writeSync(2, process.cwd() + "\\\\src\\\\cart.c:7:3: error: the total is wrong\\r\\n");
process.exitCode = 3;`;

test("`pith npm test` is condensed for an agent, and the run is recalled and searched", async () => {
  const box = windows();
  box.write("package.json", JSON.stringify({ scripts: { test: "node suite.cjs" } }));
  box.write("suite.cjs", SUITE);
  const { status, stdout } = await box.pith(["npm", "test"]);
  expect(status).toBe(3);
  expect(stdout).toMatch(/src\\cart\.c:7.*the total is wrong/);
  expect(stdout.length).toBeLessThan(5000);
  const found = await box.pith(["recall", "--grep", String.raw`C:\\.*\\cart\.c`]);
  expect(found.stdout).toContain(`${box.project}\\src\\cart.c:7:3`);
  const runs = JSON.parse((await box.pith(["runs", "--json"])).stdout);
  expect(runs).toMatchObject([{ id: idIn(stdout), cwd: box.project, state: "complete" }]);
  expect(await box.pith(["forget", "--all"])).toMatchObject({ status: 0 });
  expect(await box.pith(["recall", idIn(stdout)])).toMatchObject({ status: 1 });
});

test("a search keeps each path with its drive", async () => {
  const box = windows();
  const pathOf = (n: number) => `C:\\shop\\src\\part${n % 7}\\cart.ts`;
  const hits = Array.from(
    { length: 2000 },
    (_, n) => `${pathOf(n)}:${n + 1}:const price${n} = total(${n});\r\n`,
  );
  const { stdout } = await box.pith(["filter", "--command", "rg -n total", "--exit", "0"], {
    input: hits.join(""),
  });
  expect(stdout).toContain("pith recall");
  for (let n = 0; n < 7; n++) expect(stdout).toContain(pathOf(n));
});

test("stdout and stderr keep their order, and stdin reaches the command", async () => {
  const script = "for (const word of fs.readFileSync(0, 'utf8').split(' ')) fs.writeSync(word % 2 + 1, word)";
  const result = await windows().pith(["node", "-e", script], { input: "1 2 3 4" });
  expect(result).toEqual({ status: 0, stdout: "1234", stderr: "" });
});

test("arguments stay text, for a program and for a batch file", async () => {
  const box = windows();
  box.write("show.cjs", "console.log(JSON.stringify(process.argv.slice(2)))");
  box.write("show.cmd", "@node show.cjs %*\r\n");
  const words = [
    "two words",
    "a&echo b",
    'a"&echo b',
    "x|y",
    "<in",
    "$env:OS",
    "it's",
    "日本語",
    "",
    "ends\\",
    "^",
  ];
  const shown = async (...args: string[]) => JSON.parse((await box.pith(args)).stdout);
  expect(await shown("node", "show.cjs", ...words, "%OS%")).toEqual([...words, "%OS%"]);
  // Wine's cmd expands a batch file's arguments a second time, so it cannot show that `%OS%` stays.
  expect(await shown("show", ...words)).toEqual(words);
  expect(await box.pith(["show", "two\nlines"])).toMatchObject({
    status: 126,
    stdout: "",
    stderr: expect.stringContaining("line break"),
  });
});

test("-c runs a line in cmd", async () => {
  const result = await windows().pith(["-c", 'echo one&& node -e "console.log(1 + 1); process.exit(4)"']);
  expect(result).toEqual({ status: 4, stdout: "one\r\n2\n", stderr: "" });
});

test("a program that is not there is 127", async () => {
  const result = await windows().pith(["no-such-tool"]);
  expect(result).toEqual({ status: 127, stdout: "", stderr: "pith: no-such-tool: command not found\n" });
});

test("under cmd, the agent gets the display, and a file or a pipe the bytes", async () => {
  const box = windows();
  const line = `pith node -e "${PRINT_NUMBERS.replace("n <= 9000", "n != 9001")}"`;
  expect((await box.cmd(line)).stdout).toContain("pith recall");
  await box.cmd(`${line} > file 2>&1`);
  expect(box.read("file") === NUMBERS).toBe(true);
  box.write("count.cjs", "console.log(require('node:fs').readFileSync(0).length)");
  expect((await box.cmd(`${line} | node count.cjs`)).stdout).toBe(`${NUMBERS.length}\n`);
});

test("a pipe that another program reads gets the bytes", async () => {
  const box = windows();
  box.write("numbers.cjs", `const fs = require("node:fs"); ${PRINT_NUMBERS}`);
  const reader = `const { stdout } = child_process.spawnSync("node", process.argv.slice(1)); console.log(stdout.length)`;
  box.write("reader.exe", box.readBytes(NODE));
  const { stdout } = await box.run("reader.exe", ["-e", reader, PITH, "node", "numbers.cjs"]);
  expect(stdout).toBe(`${NUMBERS.length}\n`);
});

test("a process that the command leaves running does not hold pith, and its later output is stored", async () => {
  const box = windows();
  box.write(
    "server.cjs",
    'setInterval(() => require("node:fs").existsSync("go") && (console.log("late"), process.exit()), 100)',
  );
  const start = "child_process.spawn('node', ['server.cjs'], { stdio: 'inherit', detached: true }).unref()";
  box.write(
    "job.cjs",
    `const { stderr } = require("node:child_process").spawnSync("node", ${JSON.stringify([PITH, "node", "-e", start])});
    require("node:fs").writeFileSync("go", ""); setTimeout(() => console.log(String(stderr)), 3000);`,
  );
  const id = idIn((await box.run(NODE, ["job.cjs"], { timeout: 60_000 })).stdout);
  await eventually(async () => (await box.pith(["recall", id])).stdout).toContain("late");
});
