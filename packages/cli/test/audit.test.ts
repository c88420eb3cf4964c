import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import Database from "libsql";
import { expect, test } from "vitest";
import { sourceFile } from "../../agents/test/source-files.js";
import { bash, edit, messagesIn, read, reply, source, user } from "../../compact/test/sessions.js";
import { sandbox } from "./sandbox.js";

const LOG = Array.from({ length: 900 }, (_, at) =>
  at === 450 ? "error: no such shelf" : `stocked shelf ${at}`,
);
const reading = (name) => reply("", read(`${name}.js`, source(name, 150)));
const readingPart = (_, at) => reply("", read(`part${at}.js`, sourceFile(at, 150)));
const messagesOf = (...turns) => messagesIn("anthropic", [user("Go."), ...turns, reply("Done.")]);
const claudeLog = (messages) =>
  messages.map((message) => `${JSON.stringify({ type: message.role, message })}\n`).join("");

async function audit(turns, ...options) {
  const box = sandbox();
  const report = await box.json([
    "audit",
    box.write("log.json", JSON.stringify(messagesOf(...turns))),
    ...options,
  ]);
  return { ...report, ...Object.fromEntries(report.stages.map((stage) => [stage.stage, stage])) };
}

test("each stage is credited with its own savings", async () => {
  const condensed = await audit([reply("", bash("restock --all", LOG.join("\n"), 1))]);
  expect(condensed.condensing.saved).toBeGreaterThan(0.8);
  expect(condensed.thinning.savedTokens).toBe(condensed.condensing.savedTokens);
  expect(condensed.unknown).toMatchObject([{ tool: "restock", runs: 1 }]);

  const repeated = await audit(["cart", "till", "cart"].map(reading));
  expect(repeated).toMatchObject({
    requests: 4,
    condensing: { saved: 0 },
    sources: [{ source: "read" }, {}],
  });
  // The requests hold one, two and three files, and one of those six is a repeat.
  expect(repeated.references.saved).toBeCloseTo(1 / 6, 1);
});

test("thinning saves less with a cache, and an edit of a line that it left out is a miss", async () => {
  const reads = Array.from({ length: 30 }, readingPart);
  const turns = [...reads, reply("", edit("part0.js", sourceFile(0, 150).split("\n")[80], "return 0;"))];
  const { references, thinning, edits } = await audit(turns);
  expect([edits, references.saved, references.misses]).toEqual([1, 0, 0]);
  expect(thinning).toMatchObject({ editMisses: 1, misses: 1 / 32 });
  expect(thinning.saved).toBeGreaterThan(0.1);
  expect(thinning.savedWithCache).toBeLessThan(thinning.saved);
  expect((await audit(turns, "--keep-under", "40k")).thinning.saved).toBeGreaterThan(thinning.saved);
});

test("after the host's own summary, requests no longer hold what came before it", async () => {
  const box = sandbox();
  const stretch = claudeLog(messagesOf(reading("cart"), reading("till")));
  const boundary = `${JSON.stringify({ type: "system", subtype: "compact_boundary" })}\n`;
  const one = await box.json(["audit", box.write("one.jsonl", stretch)]);
  expect(await box.json(["audit", box.write("two.jsonl", stretch + boundary + stretch)])).toMatchObject({
    sessions: { "claude-code": 1 },
    requests: 2 * one.requests,
    tokens: 2 * one.tokens,
  });
});

test("a log gets only the stages that its host allows", async () => {
  const box = sandbox();
  const items = messagesIn("openai-responses", [
    user("Go."),
    ...["cart", "till", "cart"].map(reading),
    reply("Done."),
  ]);
  const log = items.map((payload) =>
    JSON.stringify({ type: "response_item", payload: { type: "message", ...payload } }),
  );
  const { stdout } = await box.pith(["audit", box.write("rollout.jsonl", log.join("\n"))]);
  expect(stdout).toMatch(/^pith would have saved 0\.0% .*\(codex 1\)\.\n/);
  expect(stdout).toContain("For codex nothing counts");
});

test("a pause in a log is a moment to thin, unless the log shows a cache that outlasts it", async () => {
  const box = sandbox();
  const messages = messagesOf(...Array.from({ length: 9 }, readingPart));
  const savedWith = async (pause, usage) => {
    const lines = messages.map((message, at) => {
      const timestamp = new Date(1.8e12 + (at > 15 ? pause : 0)).toISOString();
      return JSON.stringify({ type: message.role, timestamp, message: { ...message, usage } });
    });
    return (await box.json(["audit", box.write("log.jsonl", lines.join("\n"))])).stages.at(-1).saved;
  };
  expect(await savedWith(0)).toBe(0);
  expect(await savedWith(600_000)).toBeGreaterThan(0);
  expect(await savedWith(600_000, { cache_creation: { ephemeral_1h_input_tokens: 5 } })).toBe(0);
});

test("the exclude setting holds, as in the hooks", async () => {
  const box = sandbox();
  box.configure({ exclude: ["restock"] });
  const log = box.write(
    "log.json",
    JSON.stringify(messagesOf(reply("", bash("restock", LOG.join("\n"), 1)))),
  );
  expect((await box.json(["audit", log])).stages[0].saved).toBe(0);
});

test("alone, it finds the agents' logs, names one that it cannot read, and stores nothing", async () => {
  const box = sandbox();
  const log = claudeLog(messagesOf(reply("", bash("restock", LOG.join("\n"), 1)), reading("cart")));
  box.write(join(box.home, "moved/projects/shop/one.jsonl"), log);
  box.write(
    join(box.home, "moved/projects/shop/one/subagents/two.jsonl"),
    `\ufeff${log.replaceAll("\n", "\r\n")}`,
  );
  box.write(join(box.home, "moved/projects/shop/index.json"), "{}");
  const broken = box.write(join(box.home, ".codex/sessions/2026/bad.jsonl"), "{ nonsense\n");
  const { status, stdout, stderr } = await box.pith(["audit"], {
    env: { CLAUDE_CONFIG_DIR: join(box.home, "moved") },
  });
  expect(status).toBe(0);
  expect(stdout).toContain("that 6 requests sent in 2 sessions (claude-code 2).");
  expect(stdout).toMatch(/^pith would have saved [\d.]+% .*^bash [^\n]*█/ms);
  expect(stderr.split("\n")).toEqual([expect.stringContaining(`skipped ${broken}: line 1, column 3`), ""]);
  expect(existsSync(box.state)).toBe(false);
});

test("a log is counted once, compressed or not, and a page holds its tools' names as text", async () => {
  const box = sandbox();
  const text = JSON.stringify(messagesOf(reading("cart"))).replace('"Read"', '"<img src=x>"');
  const log = box.write("logs/one.json.gz", gzipSync(text));
  const page = join(box.project, "audit.html");
  expect(await box.json(["audit", "logs", log, "--html", page])).toMatchObject({ sessions: { json: 1 } });
  expect(readFileSync(page, "utf8")).toContain("&#60;img src=x&#62;");
  expect(readFileSync(page, "utf8")).toMatch(/<polyline class="without".*\n<polyline class="with"/);
  expect(statSync(page).mode & 0o777).toBe(0o600);
});

test("both layouts of OpenCode's database are read, and it is left as it was", async () => {
  const box = sandbox();
  const path = box.write(join(box.home, ".local/share/opencode/opencode.db"), "");
  const database = new Database(path);
  database.exec(`CREATE TABLE message (id, session_id, time_created, data);
    CREATE TABLE part (id, message_id, data);
    CREATE TABLE session_message (session_id, type, seq, data)`);
  const insert = (table, ...row) =>
    database
      .prepare(`INSERT INTO ${table} VALUES (${row.map(() => "?")})`)
      .run(row.with(-1, JSON.stringify(row.at(-1))));
  const state = { input: { command: "restock" }, metadata: { exit: 1 } };
  const text = LOG.join("\n");
  for (const [at, [role, part]] of [
    ["user", { type: "text", text: "Go." }],
    ["assistant", { type: "tool", tool: "bash", callID: "a", state: { ...state, output: text } }],
    ["assistant", { type: "text", text: "Done." }],
  ].entries()) {
    insert("message", `m${at}`, "old", at, { role });
    insert("part", `p${at}`, `m${at}`, part);
  }
  const call = {
    type: "tool",
    id: "a",
    name: "shell",
    state: { ...state, content: [{ type: "text", text }] },
  };
  insert("session_message", "new", "assistant", 3, { content: [{ type: "text", text: "Done." }] });
  insert("session_message", "new", "assistant", 2, { content: [call] });
  insert("session_message", "new", "user", 1, { text: "Go." });
  database.close();

  const before = readFileSync(path);
  expect(await box.json(["audit"])).toMatchObject({
    sessions: { opencode: 2 },
    requests: 4,
    unknown: [{ tool: "restock", runs: 2 }],
  });
  expect(readFileSync(path).equals(before)).toBe(true);
});

test("with nothing to replay, it says so and fails", async () => {
  const box = sandbox();
  expect(await box.pith(["audit"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("pith audit PATH"),
  });
  expect(await box.pith(["audit", "gone"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("skipped gone: no such file"),
  });
});
