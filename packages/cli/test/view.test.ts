import { cpSync, existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { eventually, filesUnder, PITH, ROWS, sandbox } from "./sandbox.js";

const pagesIn = (box) => filesUnder(box.root).filter((file) => file.endsWith(".html"));

function withBrowser() {
  const box = sandbox();
  const env = { BROWSER: box.write("browser", '#!/bin/sh\necho "$1" > opened\n', 0o755) };
  return {
    ...box,
    view: (...args) => box.pith(["view", ...args], { env }),
    opened: join(box.project, "opened"),
  };
}

test("it opens a private page of the latest run, which goes when the run is forgotten", async () => {
  const box = withBrowser();
  const id = await box.store(ROWS);
  const { stdout, stderr } = await box.view();
  const [page] = pagesIn(box);
  expect([stdout, stderr, statSync(page).mode & 0o777]).toEqual([`${page}\n`, "", 0o600]);
  expect(readFileSync(page, "utf8")).toContain(`"runId":"${id}"`);
  await eventually(() => readFileSync(box.opened, "utf8")).toBe(`${pathToFileURL(page)}\n`);
  await box.pith(["forget", id]);
  expect(pagesIn(box)).toEqual([]);
});

test("--out only writes, and makes the file private even if it was not", async () => {
  const box = withBrowser();
  const file = box.write("run.html", "old", 0o644);
  await box.store(ROWS, "make '<b>'");
  expect(await box.view("--out", "run.html")).toMatchObject({ status: 0, stdout: "" });
  expect([statSync(file).mode & 0o777, existsSync(box.opened)]).toEqual([0o600, false]);
  expect(readFileSync(file, "utf8")).not.toContain("<b>");
});

test("with no run it writes the playground, and says so if no browser starts", async () => {
  const box = sandbox();
  const { status, stdout, stderr } = await box.pith(["view"], { env: { BROWSER: "no-such-browser" } });
  expect([status, stderr]).toEqual([0, expect.stringContaining("no browser could be started")]);
  expect(readFileSync(stdout.trim(), "utf8")).toContain("<h1>Playground</h1>");
});

test.each([
  [`${"x".repeat(999)}\n`.repeat(18_000), "has 17 MB, and a page holds up to 16 MB"],
  ["x\n".repeat(500_001), "has 500001 lines"],
])("a run that is too large is refused with its size (%#)", async (output, message) => {
  const box = withBrowser();
  const id = await box.store(output);
  expect(await box.view(id)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  expect(pagesIn(box)).toEqual([]);
});

test("an unknown run is refused", async () => {
  expect(await withBrowser().view("nosuch")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("no run nosuch"),
  });
});

test("running a command needs none of the files that hold the viewer and the language server", async () => {
  const copy = join(sandbox().root, "cli");
  const isTooling = (path) =>
    statSync(path).isFile() && /cm-editor|textDocument\/|Left out, as/.test(readFileSync(path, "utf8"));
  for (const part of ["bin", "dist"])
    cpSync(join(PITH, "../..", part), join(copy, part), {
      recursive: true,
      filter: (path) => !isTooling(path),
    });
  const box = sandbox(join(copy, "bin/pith.cjs"));
  expect(await box.pith(["-c", "rows; exit 1"])).toMatchObject({
    stdout: expect.stringContaining("pith recall"),
    stderr: "",
  });
  for (const name of ["view", "lsp"]) expect(await box.pith([name, "--help"])).toMatchObject({ status: 1 });
});

test("--out into a missing folder is refused before any run is looked for", async () => {
  const { status, stderr } = await sandbox().pith(["view", "zzzzzz", "--out", "missing/run.html"]);
  expect([status, stderr]).toEqual([1, expect.stringContaining("there is no folder missing")]);
});
