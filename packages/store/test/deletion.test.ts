import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import {
  checkStore,
  claimSweep,
  findRun,
  forget,
  getRun,
  listRuns,
  openStore,
  previousRun,
  readArchive,
  recall,
  rememberRun,
  saveArchive,
  sweep,
} from "@pith/store";
import { afterEach, describe, expect, test, vi } from "vitest";
import { backdate, DAY, finishRun, idsOf, otherProject, scratchStore, startRun } from "./scratch.js";

const MINUTE = 60_000;
const KILOBYTE = "x".repeat(1000);

const projectFolder = (store) => join(store.folders.state, "projects", store.project.key);
const indexPath = (store) => join(projectFolder(store), "index-1.db");
const filesOf = (store) => readdirSync(projectFolder(store)).sort();
const withTotal = (store, maxTotalBytes) => ({ ...store, retention: { ...store.retention, maxTotalBytes } });

function saveOldArchive(store, id, days, options = { expires: true }) {
  saveArchive(store, id, "an earlier turn", options);
  const { path } = getRun(store, id);
  backdate(path, days);
  return path;
}

afterEach(() => vi.useRealTimers());

describe("a sweep", () => {
  test("deletes the oldest runs of any project, until the rest fit", () => {
    const store = scratchStore();
    backdate(finishRun(store, "b", KILOBYTE), 1);
    backdate(finishRun(otherProject(store), "d", KILOBYTE), 2);
    backdate(finishRun(store, "a", KILOBYTE), 4);
    backdate(finishRun(store, "c", KILOBYTE), 3);
    const { fileSize } = getRun(store, "a");

    expect(sweep(withTotal(store, 4 * fileSize))).toEqual([]);
    expect(idsOf(sweep(withTotal(store, 4 * fileSize - 1)))).toEqual(["a"]);
    expect(idsOf(sweep(withTotal(store, fileSize)))).toEqual(["d", "c"]);
    expect(filesOf(store)).toEqual(["b.run"]);
  });

  test("keeps the newest run, a run in progress and an archive, whatever their size", () => {
    const store = scratchStore({ maxTotalBytes: 10 });
    finishRun(store, "newest", KILOBYTE);
    backdate(startRun(store, "running", KILOBYTE).path, 1);
    backdate(finishRun(store, "older", KILOBYTE), 2);
    saveOldArchive(store, "turns", 3);

    expect(idsOf(sweep(store))).toEqual(["older"]);
    expect(filesOf(store)).toEqual(["newest.run", "running.run", "turns.archive"]);
  });

  test("deletes damaged runs like any other, each once, and no file that is not a run", () => {
    const store = scratchStore({ maxTotalBytes: 10 });
    finishRun(store, "newest", KILOBYTE);
    const ages = { "large.run": 1, "old.run": 8, "old.run.bak": 8, "My-old.run": 8, "old.archive": 40 };
    for (const [name, days] of Object.entries(ages)) {
      writeFileSync(join(projectFolder(store), name), KILOBYTE);
      backdate(join(projectFolder(store), name), days);
    }

    expect(idsOf(sweep(store))).toEqual(["old", "large"]);
    expect(filesOf(store)).toEqual(["My-old.run", "newest.run", "old.archive", "old.run.bak"]);
  });

  test("keeps a year of statistics", () => {
    const store = scratchStore();
    const folder = join(store.folders.state, "stats");
    mkdirSync(folder, { recursive: true });
    for (const name of ["2025-01-13.jsonl", "2025-01-14.jsonl", "notes.txt"]) {
      writeFileSync(join(folder, name), "");
    }
    sweep(store, Date.UTC(2026, 0, 15));
    expect(readdirSync(folder).sort()).toEqual(["2025-01-14.jsonl", "notes.txt"]);
  });
});

describe("expiry", () => {
  test("a run past its age is not listed, searched or recalled, even before a sweep", () => {
    const store = scratchStore();
    backdate(finishRun(store, "young", "needle"), 6.9);
    backdate(finishRun(store, "old", "needle"), 7.1);

    expect(idsOf(listRuns(store))).toEqual(["young"]);
    expect(recall(store, { query: "needle" }).excerpts).toMatchObject([{ run: { id: "young" } }]);
    expect(() => recall(store, { id: "old" })).toThrow(
      "no run old: it has expired, was forgotten or never existed (runs are kept for 7 days, and `pith runs` lists them)",
    );
    expect(idsOf(sweep(store))).toEqual(["old"]);
  });

  test("without an age limit, nothing expires and no period is named", () => {
    const store = scratchStore({ days: Number.POSITIVE_INFINITY });
    backdate(finishRun(store, "old"), 1000);
    expect(sweep(store)).toEqual([]);
    expect(() => getRun(store, "missing")).toThrow("never existed (`pith runs` lists them)");
  });

  test("a run in progress outlasts its age, until it has been silent for 30 days", () => {
    const store = scratchStore();
    const { path } = startRun(store, "server");
    backdate(path, 29);
    expect(sweep(store)).toEqual([]);
    expect(getRun(store, "server").state).toBe("running");
    backdate(path, 31);
    expect(idsOf(sweep(store))).toEqual(["server"]);
  });

  test("a hook's archive goes after 30 days unused, and any other archive stays", () => {
    const store = scratchStore();
    saveOldArchive(store, "recent", 29);
    saveOldArchive(store, "unused", 31);
    saveOldArchive(store, "lasting", 400, {});

    expect(readArchive(store, "unused")).toBeUndefined();
    expect(idsOf(listRuns(store))).toEqual(["recent", "lasting"]);
    expect(idsOf(sweep(store))).toEqual(["unused"]);
  });

  test.each([
    ["reading", (store) => readArchive(store, "turns")],
    ["recalling", (store) => recall(store, { id: "turns" })],
    ["saving", (store) => saveArchive(store, "turns", "an earlier turn", { expires: true })],
  ])("%s a hook's archive starts its 30 days again", (_, use) => {
    const store = scratchStore();
    saveOldArchive(store, "turns", 29);
    use(store);
    expect(sweep(store, Date.now() + 29 * DAY)).toEqual([]);
    expect(idsOf(sweep(store, Date.now() + 31 * DAY))).toEqual(["turns"]);
  });

  test("use is marked at most once a day, and never on a run or a lasting archive", () => {
    const store = scratchStore();
    saveOldArchive(store, "today", 0.5);
    saveOldArchive(store, "lasting", 5, {});
    backdate(finishRun(store, "run"), 5);
    const before = listRuns(store);
    for (const { id } of before) recall(store, { id });
    saveArchive(store, "today", "an earlier turn", { expires: true });
    saveArchive(store, "lasting", "an earlier turn");
    expect(listRuns(store)).toEqual(before);
  });

  test("an archive that expired in this project is served from another that still has it", () => {
    const store = scratchStore();
    const current = saveOldArchive(otherProject(store), "turns", 1);
    saveOldArchive(store, "turns", 31);
    finishRun(otherProject(store, "third"), "unrelated");
    expect(getRun(store, "turns").path).toBe(current);
  });
});

describe("forget", () => {
  test("deletes the named runs from any project, each once", () => {
    const store = scratchStore();
    finishRun(store, "kept");
    finishRun(store, "here");
    finishRun(otherProject(store), "there");
    expect(idsOf(forget(store, { ids: ["here", "there", "here"] }))).toEqual(["here", "there"]);
    expect(idsOf(listRuns(store, { allProjects: true }))).toEqual(["kept"]);
  });

  test.each([
    ["missing", "no run missing"],
    ["../kept", '"../kept" is not a run id'],
  ])("deletes nothing when one of the ids is %s", (id, message) => {
    const store = scratchStore();
    finishRun(store, "kept");
    expect(() => forget(store, { ids: ["kept", id] })).toThrow(message);
    expect(filesOf(store)).toEqual(["kept.run"]);
  });

  test("deletes every project's copy of an archive, and nothing else", () => {
    const store = scratchStore();
    const [other, third] = [otherProject(store), otherProject(store, "third")];
    saveArchive(store, "turns", "text");
    saveArchive(other, "turns", "text");
    saveArchive(other, "kept", "text");
    finishRun(third, "turns");

    forget(store, { ids: ["turns"] });
    expect([store, other, third].map(filesOf)).toEqual([[], ["kept.archive"], ["turns.run"]]);
  });

  test("empties one project, or all of them", () => {
    const store = scratchStore();
    finishRun(store, "here");
    finishRun(otherProject(store), "there");
    expect(idsOf(forget(store, { all: "project" }))).toEqual(["here"]);
    expect(idsOf(forget(store, { all: "everywhere" }))).toEqual(["there"]);
    expect(checkStore(store).runs).toBe(0);
  });

  test("deletes the pointer to a forgotten run, and keeps the others", () => {
    const store = scratchStore();
    for (const id of ["gone", "kept"]) {
      finishRun(store, id);
      rememberRun(store, { command: id, cwd: "/app" }, id);
    }
    forget(store, { ids: ["gone"] });
    const pointers = filesOf(store).filter((name) => name.endsWith(".last"));
    expect(pointers.map((name) => readFileSync(join(projectFolder(store), name), "utf8"))).toEqual(["kept"]);
  });

  test.each([
    ["by id", (store) => forget(store, { ids: ["gone"] })],
    ["of a project", (store) => forget(store, { all: "project" })],
    ["like a sweep", (store) => sweep(store)],
  ])("%s deletes the search index that an earlier release left", (_, remove) => {
    const store = scratchStore();
    finishRun(store, "gone", "zucchini");
    finishRun(store, "kept");
    for (const path of [indexPath(store), `${indexPath(store)}-journal`]) writeFileSync(path, "zucchini");
    remove(store);
    expect(filesOf(store).filter((name) => !name.endsWith(".run"))).toEqual([]);
  });

  test("reaches the runs in a sandbox's own temporary folder, as a sweep does", () => {
    const store = scratchStore();
    const { root } = store.project;
    writeFileSync(store.folders.state, "");
    const sandbox = openStore({ cwd: root, env: { PITH_HOME: root, TMPDIR: join(root, "sandbox") } });
    const paths = [finishRun(sandbox, "secret"), finishRun(sandbox, "old"), finishRun(store, "own")];
    backdate(paths[1], 8);
    expect(findRun(store, "secret")).toBeUndefined();

    expect(idsOf(sweep(store))).toEqual(["old"]);
    expect(idsOf(forget(store, { all: "project" })).sort()).toEqual(["own", "secret"]);
    expect(paths.filter((path) => existsSync(path))).toEqual([]);
  });

  test("a run that is forgotten while it is written cannot be completed", () => {
    const store = scratchStore();
    const writer = startRun(store, "live", "first\n");
    forget(store, { ids: ["live"] });
    writer.write(Buffer.from("second\n"));

    expect(() => writer.complete({ exitCode: 0 })).toThrow("its run was forgotten");
    expect(Array.from(writer.replay(), String).join("")).toBe("first\nsecond\n");
    expect(readdirSync(dirname(writer.path))).toEqual([]);
  });
});

describe("a sweep is due", () => {
  const dueAt = (store, minutes) => {
    vi.setSystemTime(Date.UTC(2026, 0, 15) + minutes * MINUTE);
    return claimSweep(store, 1);
  };

  test("an hour after the first run since the last sweep", () => {
    const store = scratchStore();
    const due = [0, 59, 60, 100, 159, 160].filter((minutes) => dueAt(store, minutes));
    expect(due).toEqual([60, 160]);
  });

  test("sooner, when runs are kept for less than a day", () => {
    const store = scratchStore({ days: 0.5 });
    expect([0, 29, 30].filter((minutes) => dueAt(store, minutes))).toEqual([30]);
  });

  test("once a tenth of the total size has been written", () => {
    const store = scratchStore({ maxTotalBytes: 1000 });
    expect([60, 39, 1, 99].map((bytes) => claimSweep(store, bytes))).toEqual([false, false, true, false]);
  });

  test("at once, when the record of what was written is damaged", () => {
    const store = scratchStore();
    claimSweep(store, 1);
    writeFileSync(join(store.folders.state, "unswept"), "damaged\n");
    expect([claimSweep(store, 1), claimSweep(store, 1)]).toEqual([true, false]);
  });
});

describe("the previous run", () => {
  const make = { command: "make", cwd: "/app" };
  const snapshot = { problems: ["one"] };

  function remember(store, id, fields = {}) {
    const writer = startRun(store, id, "", fields);
    writer.complete({ exitCode: 1, snapshot });
    rememberRun(store, make, id);
    return writer.path;
  }

  test("is the last one remembered for the same command, folder and project", () => {
    const store = scratchStore();
    remember(store, "first");
    remember(store, "second");
    expect(previousRun(store, make)).toEqual({ runId: "second", snapshot });
    expect(previousRun(store, { ...make, command: "make test" })).toBeUndefined();
    expect(previousRun(store, { ...make, cwd: "/lib" })).toBeUndefined();
    expect(previousRun(otherProject(store), make)).toBeUndefined();
  });

  test("is none when it has expired, is damaged or left no snapshot", () => {
    const store = scratchStore();
    backdate(remember(store, "old"), 8);
    expect(previousRun(store, make)).toBeUndefined();
    writeFileSync(remember(store, "damaged"), "");
    expect(previousRun(store, make)).toBeUndefined();
    finishRun(store, "plain");
    rememberRun(store, make, "plain");
    expect(previousRun(store, make)).toBeUndefined();
  });

  test.each([
    [1000, "outside"],
    [3000, "inside"],
  ])("is the later of those inside and outside a sandbox (%i)", (startedAt, expected) => {
    const store = scratchStore();
    const readOnly = join(store.project.root, "file");
    writeFileSync(readOnly, "");
    remember({ ...store, folders: { ...store.folders, state: readOnly } }, "inside", { startedAt });
    remember(store, "outside", { startedAt: 2000 });
    expect(previousRun(store, make)?.runId).toBe(expected);
  });
});
