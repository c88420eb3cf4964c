import {
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import {
  beginRun,
  checkStore,
  claimSweep,
  findRun,
  forget,
  getRun,
  listRuns,
  newRunId,
  parseRecallWords,
  rawLines,
  readArchive,
  readOutput,
  recall,
  recordEvent,
  rememberRun,
  StoreError,
  saveArchive,
  unusedRunId,
} from "@pith/store";
import { afterEach, describe, expect, test, vi } from "vitest";
import { backdate, finishRun, idsOf, otherProject, scratchStore, startRun } from "./scratch.js";

/** Lines of ten bytes: "line 0001\n" and so on. */
function lines(from, to) {
  let text = "";
  for (let number = from; number <= to; number++) text += `line ${String(number).padStart(4, "0")}\n`;
  return text;
}

const textOf = (chunks) => Array.from(chunks, String).join("");
const gapMarker = (bytes) =>
  `[pith: ${bytes} bytes were not stored here: the run outgrew retention.maxRunBytes]`;

/** A run's file as version 1 lays it out, without an end. Its process is gone. */
function unfinishedFile(command, output) {
  const start = `${JSON.stringify({ command, cwd: "/app", startedAt: 0, pid: 2 ** 31 - 1 })}\n`;
  return `pith-run 1 ${String(start.length).padStart(15, "0")} ${"-".repeat(15)}\n${start}${output}`;
}

afterEach(() => vi.restoreAllMocks());

describe("where the state folder cannot be written", () => {
  function blockedStore() {
    const store = scratchStore();
    writeFileSync(store.folders.state, "");
    return store;
  }

  test("runs go to a private temporary folder, and are read from there", () => {
    const store = blockedStore();
    finishRun(store, "first", "output");
    const path = finishRun(store, "second");
    expect(path).toBe(join(store.folders.temporary, "projects", store.project.key, "second.run"));
    expect(statSync(store.folders.temporary).mode & 0o777).toBe(0o700);
    expect(readOutput(getRun(store, "first")).toString()).toBe("output");
  });

  test.each([
    ["open to the group", (path) => chmodSync(path, 0o750)],
    ["open to others", (path) => chmodSync(path, 0o701)],
    ["another user's", (path) => vi.spyOn(process, "getuid").mockReturnValue(statSync(path).uid + 1)],
    [
      "a link",
      (path) => {
        renameSync(path, `${path}-target`);
        symlinkSync(`${path}-target`, path);
      },
    ],
  ])("a temporary folder that is %s is not written, read or emptied", (_, expose) => {
    const store = blockedStore();
    const { state, temporary } = store.folders;
    const path = finishRun(store, "planted");
    expose(temporary);

    expect(() => startRun(store, "new")).toThrow(`cannot write to ${state} (ENOTDIR) or ${temporary}`);
    expect(findRun(store, "planted")).toBeUndefined();
    expect(forget(store, { all: "everywhere" })).toEqual([]);
    expect(readdirSync(dirname(path))).toEqual(["planted.run"]);
  });

  test("with no temporary folder either, the error gives the state folder's reason", () => {
    const store = blockedStore();
    writeFileSync(store.folders.temporary, "");
    expect(() => saveArchive(store, "turns", "text")).toThrow(StoreError);
    expect(checkStore(store).writable).toMatchObject({ name: "StoreError", cause: { code: "EEXIST" } });
  });
});

test("every file is 0600 and every folder 0700", () => {
  const store = scratchStore();
  const { state, temporary } = store.folders;
  finishRun(store, "run", "needle");
  saveArchive(store, "turns", "text");
  rememberRun(store, { command: "make", cwd: "/app" }, "run");
  recordEvent(store, { type: "recall", size: 1 });
  claimSweep(store, 1);
  recall(store, { query: "needle" });

  const all = ["", ...readdirSync(state, { recursive: true })].map((name) => statSync(join(state, name)));
  const modesOf = (stats) => stats.map(({ mode }) => mode & 0o777);
  expect(modesOf(all.filter((stats) => stats.isFile()))).toEqual(Array(5).fill(0o600));
  expect(modesOf(all.filter((stats) => stats.isDirectory()))).toEqual(Array(4).fill(0o700));
  expect(existsSync(temporary)).toBe(false);
});

describe("ids", () => {
  test.each(["../x", "x/..", "x.run", "", "Upper", "x".repeat(65)])("%j cannot name an archive", (id) => {
    const store = scratchStore();
    expect(() => saveArchive(store, id, "text")).toThrow("cannot be an id");
    expect(existsSync(store.folders.state)).toBe(false);
  });

  test("a path to a run's file does not find it", () => {
    const store = scratchStore();
    finishRun(store, "run");
    expect(() => getRun(store, `../${store.project.key}/run`)).toThrow("is not a run id");
  });

  test("one that is taken is refused, and keeps what it holds", () => {
    const store = scratchStore();
    finishRun(store, "run", "output");
    saveArchive(store, "turns", "text");

    expect(() => startRun(store, "run")).toThrow("the id run is taken");
    expect(() => startRun(store, "turns")).toThrow("the id turns is taken");
    expect(() => saveArchive(store, "run", "output")).toThrow("the id run already holds another text");
    expect(() => saveArchive(store, "turns", "other")).toThrow("the id turns already holds another text");
    expect(readOutput(getRun(store, "run")).toString()).toBe("output");
    expect([readArchive(store, "turns"), readArchive(store, "run")]).toEqual(["text", undefined]);
  });

  test("a name that proves to be in use is not given to a second file in the temporary folder", () => {
    const store = scratchStore();
    // A broken link passes the check for a taken id, as a file that appears a moment later would.
    symlinkSync("nowhere", join(dirname(finishRun(store, "first")), "second.run"));
    expect(() => startRun(store, "second")).toThrow("EEXIST");
    expect(existsSync(store.folders.temporary)).toBe(false);
  });

  test("a new one is four consonants and two digits, and is free in every project", () => {
    const store = scratchStore();
    const random = vi.spyOn(Math, "random").mockReturnValue(0);
    finishRun(otherProject(store), newRunId());
    random.mockReturnValue(0.999);
    for (const _ of "bbbb00") random.mockReturnValueOnce(0);
    expect(unusedRunId(store)).toBe("zzzz99");
    expect(findRun(store, "bbbb00")).toBeDefined();
  });

  test("this project's run comes before another's with the same id", () => {
    const store = scratchStore();
    const projects = [store, otherProject(store)];
    for (const project of projects) finishRun(project, "same", "", { cwd: project.project.root });
    for (const project of projects) expect(getRun(project, "same").cwd).toBe(project.project.root);
  });

  test("a word is read as an id only if it is stored or has the shape of one", () => {
    const store = scratchStore();
    saveArchive(store, "turns", "text");
    for (const id of ["kfxm39", "turns"]) expect(parseRecallWords(store, [id])).toEqual({ id });
    for (const query of ["kfxm391", "sha256"]) expect(parseRecallWords(store, [query])).toEqual({ query });
  });
});

describe("credentials", () => {
  const SECRET = "s3cr3tV4lu3x9";

  test.each([[`deploy --token ${SECRET}`], [["deploy", "--token", SECRET]]])(
    "in the command %j and in the headline never reach the disk",
    (command) => {
      const store = scratchStore();
      const writer = startRun(store, "run", "", { command });
      writer.complete({ exitCode: 1, headline: `✗ API_KEY=${SECRET} was refused` });
      expect(readFileSync(writer.path, "utf8")).not.toContain(SECRET);
      expect(getRun(store, "run")).toMatchObject({
        command: expect.stringContaining("deploy --token"),
        headline: expect.stringContaining("was refused"),
      });
    },
  );

  test("in a command that version 1 stored as typed are masked when it is read", () => {
    const store = scratchStore();
    writeFileSync(finishRun(store, "run"), unfinishedFile(["deploy", "--token", SECRET], "done\n"));
    const { text } = recall(store, { id: "run" });
    expect(text).toContain("deploy --token");
    expect(text).not.toContain(SECRET);
  });

  test("in output are masked in a search across runs, and exact by id", () => {
    const store = scratchStore();
    finishRun(store, "run", `using API_KEY=${SECRET}\n`);
    const { text } = recall(store, { query: "using" });
    expect(text).toContain("1: using API_KEY=");
    expect(text).not.toContain(SECRET);
    expect(recall(store, { id: "run" }).text).toContain(SECRET);
  });
});

describe("a run's own size cap", () => {
  function storeInChunks(output, chunkSize) {
    const store = scratchStore({ maxRunBytes: 100 });
    const writer = startRun(store, "run");
    for (let at = 0; at < output.length; at += chunkSize) {
      writer.write(Buffer.from(output.slice(at, at + chunkSize)));
    }
    const replayed = textOf(writer.replay());
    writer.complete({ exitCode: 0 });
    return { store, writer, replayed, run: getRun(store, "run") };
  }

  test.each([7, 10, 1000])("output that just fits is kept whole, in chunks of %i", (chunkSize) => {
    const output = `abc${lines(1, 10).slice(0, -3)}`;
    const { run, replayed } = storeInChunks(output, chunkSize);
    expect(run.gap).toBeUndefined();
    expect([readOutput(run).toString(), replayed]).toEqual([output, output]);
  });

  test.each([7, 10, 1000])("more keeps both ends around a marked gap, in chunks of %i", (chunkSize) => {
    const { run, writer, replayed } = storeInChunks(lines(1, 40), chunkSize);
    const expected = `${lines(1, 5)}\n${gapMarker(310)}\n${lines(37, 40)}`;
    expect(run.gap).toEqual({ offset: 50, bytes: 310, nextLine: 37 });
    expect([readOutput(run).toString(), replayed, textOf(writer.replay())]).toEqual(Array(3).fill(expected));
    expect(writer.flush()).toEqual(run.gap);
    expect(writer.storedBytes).toBe(90);
  });

  test("the start ends with a whole line, and the end gets the room that is left", () => {
    const { run } = storeInChunks(`abc${lines(1, 40)}`, 1000);
    expect(readOutput(run).toString()).toBe(`abc${lines(1, 4)}\n${gapMarker(310)}\n${lines(36, 40)}`);
  });

  test("one endless line keeps its two ends", () => {
    const { run } = storeInChunks(`${"a".repeat(200)}${"z".repeat(200)}\n`, 1000);
    expect(readOutput(run).toString()).toBe(`${"a".repeat(50)}\n${gapMarker(301)}\n${"z".repeat(49)}\n`);
  });

  test("recall marks the gap, and lines keep their numbers", () => {
    const { store, run } = storeInChunks(lines(1, 40), 1000);
    const body = (from, to) =>
      recall(store, { id: "run", span: { from, to } }).text.replace(/.*: lines /, "");
    expect(body(5, 38)).toBe(`5-38 of 40\n${lines(5, 5)}${gapMarker(310)}\n${lines(37, 38)}`);
    expect(body(30, 38)).toBe(`37-38 of 40\n${lines(37, 38)}`);
    expect(() => body(10, 20)).toThrow("those lines of run were not stored");

    const raw = (from, to) => textOf(rawLines(run, { from, to }));
    expect(raw(5, 37)).toBe(`${lines(5, 5)}\n${gapMarker(310)}\n${lines(37, 37)}`);
    expect(raw(38, 40)).toBe(lines(38, 40));
    expect(() => raw(10, 20)).toThrow("those lines of run were not stored");
  });
});

describe("archives", () => {
  test("have no size cap, and leave no other file behind", () => {
    const store = scratchStore({ maxRunBytes: 100 });
    saveArchive(store, "turns", lines(1, 40));
    expect(readArchive(store, "turns")).toBe(lines(1, 40));
    expect(listRuns(store)).toMatchObject([{ id: "turns", command: "archive", exitCode: null }]);
  });

  test("that expire become lasting when they are saved so, and never the other way", () => {
    const store = scratchStore();
    for (const id of ["copy", "both", "kept"]) saveArchive(store, id, "text", { expires: id !== "kept" });
    saveArchive(store, "both", "text");
    saveArchive(store, "kept", "text", { expires: true });
    expect(idsOf(listRuns(store).filter(({ expires }) => expires))).toEqual(["copy"]);
  });
});

describe("a run's file", () => {
  test("says whether the run is in progress, complete or partial", () => {
    const store = scratchStore();
    const writer = startRun(store, "live", "so far");
    expect(getRun(store, "live")).toMatchObject({ state: "running", exitCode: null, size: 6 });
    writer.complete({ exitCode: 2 });
    expect(getRun(store, "live")).toMatchObject({ state: "complete", exitCode: 2, size: 6 });

    startRun(store, "cut").complete({ exitCode: 0, partial: true });
    writeFileSync(finishRun(store, "killed"), unfinishedFile("make", "so far"));
    expect(getRun(store, "cut").state).toBe("partial");
    expect(getRun(store, "killed")).toMatchObject({ state: "partial", size: 6 });
  });

  test("that lost its end gives the output that is left", () => {
    const store = scratchStore();
    const path = finishRun(store, "run", lines(1, 9));
    truncateSync(path, getRun(store, "run").offset + 20);
    expect(getRun(store, "run")).toMatchObject({ size: 20, exitCode: null });
    expect(readOutput(getRun(store, "run")).toString()).toBe(lines(1, 2));
  });

  test("is gone once it is discarded", () => {
    const writer = beginRun(scratchStore(), { id: "run", command: "make", cwd: "/app" });
    writer.discard();
    expect(existsSync(writer.path)).toBe(false);
  });

  test.each([
    ["pith-run 2 in some new layout", "store format 2, which needs a newer pith"],
    ["", "is damaged"],
    ["pith-run 1 999999999999999 ---------------\n{", "is damaged"],
    [unfinishedFile(undefined, "needle"), "is damaged"],
  ])("that holds %j is named, and hides no other run", (content, message) => {
    const store = scratchStore();
    finishRun(store, "good", "needle");
    writeFileSync(finishRun(store, "bad", "needle"), content);
    expect(() => getRun(store, "bad")).toThrow(message);
    expect(checkStore(store).unreadable).toEqual([expect.stringContaining(message)]);
    expect(idsOf(listRuns(store))).toEqual(["good"]);
    expect(recall(store, { query: "needle" }).excerpts).toMatchObject([{ run: { id: "good" } }]);
    expect(forget(store, { ids: ["bad"] })).toHaveLength(1);
  });
});

test("a listing is newest first, and shows only the project, kind and session asked for", () => {
  const store = scratchStore();
  saveArchive(store, "turns", "text");
  backdate(finishRun(store, "mine", "", { session: "one" }), 2);
  backdate(finishRun(store, "yours", "", { session: "two" }), 1);
  backdate(finishRun(otherProject(store), "there"), 3);
  const list = (filter) => idsOf(listRuns(store, filter));

  expect(list({})).toEqual(["turns", "yours", "mine"]);
  expect(list({ allProjects: true })).toEqual(["turns", "yours", "mine", "there"]);
  expect(list({ kind: "run", limit: 1 })).toEqual(["yours"]);
  expect(list({ session: "one" })).toEqual(["mine"]);
});

describe("an answer stays within its cap", () => {
  const CAP = 1024;

  function recallFrom(output, request) {
    const store = scratchStore();
    finishRun(store, "run", output);
    const answer = recall(store, { id: "run", cap: CAP, ...request });
    expect(Buffer.byteLength(answer.text)).toBeLessThanOrEqual(request.cap ?? CAP);
    return answer;
  }

  const bodyOf = ({ text }) => text.slice(text.indexOf("\n") + 1);

  test.each([
    [600, 30],
    [1024, 51],
    [2012, 150],
  ])("of %i bytes: a range stops after line %i, and says how to go on", (cap, last) => {
    const answer = recallFrom(lines(1, 300), { cap });
    expect(answer.text).toContain(`: lines 1-${last} of 300\n`);
    expect(bodyOf(answer)).toBe(`${lines(1, last)}[more: pith recall run ${last + 1}-300]\n`);
  });

  test("a line that is too long is cut between characters", () => {
    expect(bodyOf(recallFrom(`a${"é".repeat(2000)}\n`, {}))).toBe(
      `a${"é".repeat(255)}\n[line 1 goes on: pith recall run 1-1 --raw | cut -b 512-1022]\n`,
    );
  });

  test("--grep counts every match, and says where the rest begin", () => {
    const { text } = recallFrom(lines(1, 300), { grep: "LINE", ignoreCase: true });
    expect(text).toContain(": 300 lines match\n1: line 0001\n");
    expect(text).toContain("\n37: line 0037\n[more: pith recall run 38- --grep LINE -i]\n");
  });

  test("--grep tells a match from its context", () => {
    const answer = recallFrom("one\ntwo\n\nneedle\nfive\nsix\nseven\n", { grep: "needle", context: 2 });
    expect(bodyOf(answer)).toBe("2- two\n3-\n4: needle\n5- five\n6- six\n");
  });

  test.each([
    [0, 394, `needle${"z".repeat(394)}`],
    [0, 900, `needle${"z".repeat(394)}…`],
    [900, 900, `…${"a".repeat(120)}needle${"z".repeat(274)}…`],
    [900, 0, `…${"a".repeat(394)}needle`],
  ])("a match between %i and %i characters shows what is nearest to it", (before, after, shown) => {
    const answer = recallFrom(`${"a".repeat(before)}needle${"z".repeat(after)}\n`, { grep: "needle" });
    expect(bodyOf(answer)).toBe(`1: ${shown}\n`);
  });

  test("a shortened match holds no half of a character", () => {
    const faces = (count) => "😀".repeat(count);
    const answer = recallFrom(`${faces(300)} needle${faces(300)}\n`, { grep: "needle", cap: 2048 });
    expect(bodyOf(answer)).toBe(`1: …${faces(59)} needle${faces(137)}…\n`);
  });

  test("a search leaves out the hits that do not fit", () => {
    const answer = recallFrom(`needle ${"word ".repeat(40)}\n`.repeat(20), { query: "needle", context: 0 });
    expect(answer.excerpts[0].lines).toHaveLength(2);
  });
});
