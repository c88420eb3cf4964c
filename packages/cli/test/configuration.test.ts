import { readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { filesUnder, idIn, PITH, ROWS, sandbox } from "./sandbox.js";

const SHOW_ALL = '{ "limits": { "smallThreshold": 50000 } }';

test.each([
  ["plain", SHOW_ALL],
  [
    "with a BOM, CRLF, comments and a trailing comma",
    '\ufeff{\r\n// more\r\n\t"limits": { "smallThreshold": 50000, },\r\n}\r\n\r\n',
  ],
])("a file is read %s", async (_form, text) => {
  const box = sandbox();
  box.configure(text);
  expect(await box.pith(["rows"])).toMatchObject({ stdout: ROWS, stderr: "" });
});

test.each([
  ['{ "limits": { "displayCap": "big" } }', "limits.displayCap must be a whole number of bytes"],
  ['{ "retention": { "days": -1 } }', "retention.days must be a number of days"],
  ['{ "retention": { "day": 1 } }', "retention.day is not a setting"],
  ['{ "Limits": {} }', "Limits is not a setting (the keys are limits,"],
  ['{ "packs": { "disabled": [3] } }', "packs.disabled.0 must be a package name"],
  ['{\n  "statistics" true }', "line 2, column 16: colon expected"],
  ["[]", "the file must be an object"],
])("%s is named and skipped, and the command still runs", async (text, message) => {
  const box = sandbox();
  const path = box.configure(text);
  const result = await box.pith(["-c", "echo hi; exit 3"]);
  expect(result).toMatchObject({ stdout: "hi\n", status: 3 });
  expect(result.stderr).toContain(`pith: ${path} is used only in part: ${message}`);
  expect(await box.pith(["doctor"])).toMatchObject({ status: 1, stdout: expect.stringContaining(message) });
});

test.each([
  ['{ "statistics": false, "quietSecond": 3, "retention": { "days": 1 } }', 0],
  ['{ "statistics": false, "limits": { "displayCap": 1 } }', 0],
  ['{ "statistics": false, "retention": { "days": 1, "maxTotalBytes": "lots" } }', 0],
  ['{ "statistics": false "retention": { "days": 1 } }', 0],
  // The defaults could delete what these meant to keep.
  ['{ "statistics": false, "retention": { "day": 90 } }', 1],
  ['{ "statistics": false, "retension": { "days": 90 } }', 1],
  ['{ "statistics": false, "retention": { "days" 90 } }', 1],
])("under %s the other keys hold, and %i runs of a month's age are kept", async (text, kept) => {
  const box = sandbox();
  box.configure(text);
  await box.store(ROWS);
  const lastMonth = new Date(Date.now() - 30 * 86_400_000);
  for (const file of filesUnder(box.state)) utimesSync(file, lastMonth, lastMonth);
  expect(await box.json(["runs"])).toHaveLength(kept);
  expect(filesUnder(box.state).filter((file) => /\.(run|jsonl)$/.test(file))).toHaveLength(kept);
});

test("a project's file is inactive until it is trusted", async () => {
  const box = sandbox();
  box.write(".pith/config.json", SHOW_ALL);
  const { stdout, stderr } = await box.pith(["rows"]);
  expect(stdout).toContain("pith recall");
  expect(stderr).toMatch(/^pith: [^\n]*pith pattern trust[^\n]*\n$/);
});

test("PITH_HOME holds everything, and the XDG variables move each part", async () => {
  const box = sandbox();
  const own = join(box.root, "own");
  box.write(join(own, "config.json"), SHOW_ALL);
  expect((await box.pith(["rows"], { env: { PITH_HOME: own } })).stdout).toBe(ROWS);
  const env = { XDG_STATE_HOME: join(box.root, "xdg") };
  const id = idIn((await box.pith(["rows"], { env })).stdout);
  expect(filesUnder(env.XDG_STATE_HOME).join()).toContain(id);
  expect(filesUnder(box.home)).toEqual([]);
});

test("the defaults in the JSON schema are a valid configuration", async () => {
  const schema = JSON.parse(readFileSync(join(PITH, "../../dist/config.schema.json"), "utf8"));
  const defaultsOf = ({ properties, default: value }) =>
    properties
      ? Object.fromEntries(Object.entries(properties).map(([key, part]) => [key, defaultsOf(part)]))
      : value;
  expect(defaultsOf(schema)).toMatchObject({ retention: { days: 7 }, limits: { smallThreshold: 4096 } });
  const box = sandbox();
  const path = box.configure(defaultsOf(schema));
  expect(await box.json(["doctor"])).toContainEqual({ name: "configuration", status: "ok", detail: path });
});
