import { mkdirSync, readFileSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { replay } from "../../agents/test/recordings.js";
import { eventually, filesUnder, idIn, NUMBERS, ROWS, sandbox, UNTIL_GO } from "./sandbox.js";

const SECRET = "madeup0123456789";

const filesHolding = (box, text: string) =>
  filesUnder(box.root).filter((file) => readFileSync(file).includes(text));

function makeOlder(box, days: number) {
  for (const file of filesUnder(box.state)) {
    const then = new Date(statSync(file).mtimeMs - days * 86_400_000);
    utimesSync(file, then, then);
  }
}

test("large output that is shown whole is not kept", async () => {
  const box = sandbox();
  box.write(join(box.home, ".config/pith/patterns/cat.pat"), "pattern cat { command cat; category content }");
  const text = `KEY=${SECRET}\n${NUMBERS.slice(0, 9000)}`;
  expect((await box.pith(["cat"], { input: text })).stdout).toBe(text);
  expect(filesHolding(box, SECRET)).toEqual([]);
});

test.each([[["sh", "-c", "rows", "deploy", "--token", SECRET]], [["-c", `API_KEY=${SECRET} rows`]]])(
  "a credential in the command line %j is not stored",
  async (args) => {
    const box = sandbox();
    await box.pith(args);
    expect((await box.pith(["runs"])).stdout).toContain("[masked]");
    expect(filesHolding(box, SECRET)).toEqual([]);
  },
);

test("a search across runs masks credentials, and recall by id is exact", async () => {
  const box = sandbox();
  const id = await box.store(`${ROWS}connecting to billing\nDB_PASSWORD=\x1b[1m${SECRET}\x1b[0m\n`);
  expect((await box.pith(["recall", "billing"])).stdout).toContain("222- DB_PASSWORD=[masked]\n");
  expect(await box.json(["recall", SECRET])).toEqual([]);
  for (const words of [["billing"], ["222"], ["--grep", "DB_"]]) {
    expect((await box.pith(["recall", id, ...words])).stdout).toContain(`DB_PASSWORD=${SECRET}`);
  }
});

test("a run past its age is not served, though no sweep has run", async () => {
  const box = sandbox();
  const id = await box.store(`${ROWS}zebrafish\n`);
  await box.pith(["recall", "zebrafish"]);
  makeOlder(box, 8);
  for (const words of [[], [id], [id, "--raw"], ["zebrafish"], ["--grep", "zebra"]]) {
    const { status, stdout } = await box.pith(["recall", ...words]);
    expect([status, stdout.includes("9001")]).toEqual([1, false]);
  }
});

describe("a conversation's archive", () => {
  const LOG = [
    { type: "user", uuid: "1", parentUuid: null, message: { role: "user", content: `it is ${SECRET}` } },
    { type: "assistant", uuid: "2", parentUuid: "1", message: { id: "m", role: "assistant", content: "ok" } },
  ];

  async function archiveByHook(box) {
    const transcript_path = box.write(
      join(box.temporary, "log.jsonl"),
      LOG.map((row) => JSON.stringify(row)).join("\n"),
    );
    const payload = {
      hook_event_name: "SessionStart",
      source: "compact",
      session_id: "s",
      cwd: box.project,
      transcript_path,
    };
    await box.pith(["hook", "claude"], { input: JSON.stringify(payload) });
    return (await box.json(["runs"]))[0].id;
  }

  test("that a hook made goes after 30 days unused", async () => {
    const box = sandbox();
    const id = await archiveByHook(box);
    for (const days of [20, 20]) {
      makeOlder(box, days);
      expect((await box.pith(["recall", id])).stdout).toContain(SECRET);
    }
    makeOlder(box, 31);
    expect((await box.pith(["recall", id])).status).toBe(1);
    await box.pith(["runs"]);
    expect(filesHolding({ root: box.home }, SECRET)).toEqual([]);
  });

  test("that pith compact made stays", async () => {
    const box = sandbox();
    const turns = Array.from({ length: 40 }, (_, n) => ({
      role: n % 2 ? "assistant" : "user",
      content: NUMBERS.slice(0, 900),
    }));
    await box.pith(["compact", "--budget", "3000"], { input: JSON.stringify(turns) });
    makeOlder(box, 400);
    expect(await box.json(["runs"])).toMatchObject([{ kind: "archive" }]);
  });
});

describe("forget", () => {
  test("leaves no trace of the run's text, and keeps the others", async () => {
    const box = sandbox();
    const [id, other] = [await box.store(`${ROWS}${SECRET}\n`), await box.store(`${ROWS}kept\n`)];
    expect((await box.pith(["recall", SECRET])).status).toBe(0);
    expect(filesHolding(box, SECRET)).toHaveLength(1);
    expect((await box.pith(["forget", id])).stdout).toBe("Forgot 1 run.\n");
    expect(filesHolding(box, SECRET)).toEqual([]);
    expect((await box.pith(["recall", "kept"])).stdout).toContain(other);
  });

  test("deletes nothing when it is told nothing, or an unknown id", async () => {
    const box = sandbox();
    const id = await box.store(ROWS);
    expect((await box.pith(["forget"])).status).toBe(2);
    expect((await box.pith(["forget", id, "../x"])).status).toBe(1);
    expect(await box.json(["forget", "--all"])).toEqual([{ id, kind: "run" }]);
  });

  test("reaches Gemini's display, the shell prefix's copy, and a sandbox's own temporary folder", async () => {
    const box = sandbox();
    const error = "expected 3 items but found 2";
    const { payload, paths } = replay("gemini", "okcmd 3 150 70", box.root);
    await box.pith(["hook", "gemini"], { input: JSON.stringify(payload) });
    box.write(join(box.temporary, `pith-output-${process.getuid()}/session.a`), error);
    // With the state folder blocked, as a sandbox has it, the run goes to that sandbox's TMPDIR.
    const env = { TMPDIR: join(box.temporary, "sandbox") };
    mkdirSync(env.TMPDIR);
    await box.sh(
      `mv ${box.state} state; touch ${box.state}; (echo ${error}; rows) | pith filter; rm ${box.state}; mv state ${box.state}`,
      { env },
    );
    const copies = () => filesHolding(box, error).filter((file) => !paths.includes(file));
    expect(copies()).toHaveLength(4);
    await box.pith(["forget", "--all"]);
    expect(copies()).toEqual([]);
  });

  test("during a run makes that run print its output whole", async () => {
    const box = sandbox();
    const running = box.start(["sh", "-c", `rows; rows; ${UNTIL_GO}; rows; exit 1`]);
    await eventually(() => box.json(["runs"])).toHaveLength(1);
    await box.pith(["forget", "--project"]);
    box.write("go", "");
    const { stdout, stderr, status } = await running.done;
    expect([stdout === ROWS.repeat(3), status, idIn(stdout)]).toEqual([true, 1, "none"]);
    expect(stderr).toContain("its run was forgotten");
    expect(await box.json(["runs"])).toEqual([]);
  });
});
