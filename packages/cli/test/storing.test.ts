import {
  chmodSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { canMount, eventually, filesUnder, idIn, PITH, ROWS, sandbox } from "./sandbox.js";

/** No folder can be made here, even by root. */
const NOWHERE = "/dev/null/nowhere";

/** The path of an executable that a test may damage. It has no node_modules. */
function copyOfPith() {
  const folder = join(sandbox().root, "copy");
  for (const part of ["bin", "dist"])
    cpSync(join(PITH, "../..", part), join(folder, part), { recursive: true });
  return join(folder, "bin/pith.cjs");
}

test("30 runs at once keep every run and every statistic", async () => {
  const box = sandbox();
  const results = await Promise.all(
    Array.from({ length: 30 }, (_, n) => box.pith(["sh", "-c", `rows; echo error: job ${n}`])),
  );
  const runs = await box.json(["runs"]);
  expect(runs.map(({ id }) => id).sort()).toEqual(results.map(({ stdout }) => idIn(stdout)).sort());
  expect(runs.every(({ state, size }) => state === "complete" && size > ROWS.length)).toBe(true);
  expect((await box.json(["stats"])).total.runs).toBe(30);
  const searches = await Promise.all([0, 1, 2, 3].map((n) => box.json(["recall", "job", `2${n}`])));
  expect(searches.map(([best]) => best.id)).toEqual(results.slice(20, 24).map(({ stdout }) => idIn(stdout)));
});

test("files and folders are private", async () => {
  const box = sandbox();
  await box.sh("umask 0; pith seq 9000; pith recall 8999");
  const files = filesUnder(box.state);
  expect(files.length).toBeGreaterThanOrEqual(3);
  expect(new Set(files.map((file) => statSync(file).mode & 0o777))).toEqual(new Set([0o600]));
  expect(new Set(files.map((file) => statSync(dirname(file)).mode & 0o777))).toEqual(new Set([0o700]));
});

describe("a store that cannot be written", () => {
  test("with no home to write to, runs go to the temporary folder and are found there", async () => {
    const box = sandbox();
    const env = { HOME: NOWHERE };
    const { stdout, stderr } = await box.pith(["rows"], { env });
    expect(stderr).toBe("");
    expect((await box.pith(["recall", idIn(stdout), "--raw"], { env })).stdout).toBe(ROWS);
    expect((await box.pith(["recall", ROWS.slice(0, 199)], { env })).stdout).toContain("1: 000");
    expect((await box.pith(["doctor"], { env })).stdout).toContain("is not writable, so runs go to");
  });

  test("a temporary folder that others can enter is neither written nor read", async () => {
    const box = sandbox();
    const env = { HOME: NOWHERE };
    await box.pith(["rows"], { env });
    chmodSync(join(box.temporary, readdirSync(box.temporary)[0]), 0o777);
    expect((await box.pith(["rows"], { env })).stdout).toBe(ROWS);
    expect(await box.json(["runs"], { env })).toEqual([]);
  });

  test("with nowhere at all, the output is whole and the status is kept", async () => {
    const box = sandbox();
    const env = { HOME: NOWHERE, TMPDIR: NOWHERE };
    const line = "rows; rows; rows; exit 3";
    const result = await box.pith(["-c", line], { env });
    expect(result).toMatchObject({ stdout: ROWS.repeat(3), status: 3 });
    expect(result.stderr).toMatch(/^pith: the output is shown whole, as it cannot be stored[^\n]*\n$/);
    const { stdout } = await box.pith(["--json", "-c", line], { env });
    expect(JSON.parse(stdout)).toMatchObject({ kind: "Failure", whole: true, output: ROWS.repeat(3) });
    expect((await box.pith(["doctor"], { env })).status).toBe(1);
  });

  test("when a write fails half-way, the output is whole and no part of it stays behind", async () => {
    const box = sandbox();
    const { stdout } = await box.sh("ulimit -f 400; pith seq 200000");
    expect(stdout).toBe((await box.sh("seq 200000")).stdout);
    expect(await box.json(["runs"])).toEqual([]);
  });

  test.runIf(canMount)(
    "in a sandbox whose root is thrown away, runs go to the folder that lasts",
    async () => {
      const box = sandbox();
      const script = box.write(
        "jail.sh",
        `mkdir jail && mount -t tmpfs none jail
       for path in /*; do [ -d "$path" ] && mkdir "jail$path" && mount --rbind "$path" "jail$path"; done
       HOME=/throwaway exec "$(PATH=$PATH:/usr/sbin command -v chroot)" jail pith rows`,
      );
      const id = idIn((await box.sh(`unshare -rm sh ${script}`)).stdout);
      expect((await box.pith(["recall", id, "--raw"], { env: { HOME: "/throwaway" } })).stdout).toBe(ROWS);
    },
  );

  test.runIf(canMount)("on a full disk, the output is whole", async () => {
    const box = sandbox();
    const mount = 'mount -t tmpfs -o size=64k none "$HOME" && mount --bind "$HOME" "$TMPDIR"';
    const { stdout } = await box.sh(`unshare -rm sh -c '${mount} && pith seq 200000'`);
    expect(stdout).toBe((await box.sh("seq 200000")).stdout);
  });

  test.runIf(canMount)(
    "with home and the temporary folder read-only, earlier runs can be searched",
    async () => {
      const box = sandbox();
      const id = await box.store(`${ROWS}the needle\n`);
      const readOnly =
        'for d in "$HOME" "$TMPDIR"; do mount --bind "$d" "$d"; mount -o remount,ro,bind "$d"; done';
      const { stdout, stderr } = await box.sh(
        `unshare -rm sh -c '${readOnly}; pith recall needle; pith runs'`,
      );
      expect(stderr).toBe("");
      expect(stdout).toContain("221: the needle");
      expect(stdout.trimEnd().split("\n").at(-1)).toContain(id);
    },
  );
});

test("when pith's engine is broken, the output is whole and the status is kept", async () => {
  const copy = copyOfPith();
  rmSync(join(copy, "../../dist/engine.cjs"));
  const result = await sandbox(copy).pith(["-c", "rows; exit 3"]);
  expect(result).toMatchObject({
    stdout: ROWS,
    status: 3,
    stderr: expect.stringContaining("pith failed"),
  });
});

test("two projects with one folder name stay apart, and an id works from either", async () => {
  const box = sandbox();
  const [first, second] = ["a", "b"].map((parent) => join(box.root, parent, "app"));
  for (const root of [first, second])
    for (const name of [".git", "src"]) mkdirSync(join(root, name), { recursive: true });
  const id = await box.store(`${ROWS}the needle\n`, "make", { cwd: join(first, "src") });
  expect((await box.pith(["recall", "needle"], { cwd: first })).stdout).toContain(id);
  expect((await box.pith(["recall", "needle"], { cwd: second })).status).toBe(1);
  expect(await box.json(["runs"], { cwd: second })).toEqual([]);
  expect(await box.json(["runs", "--all"], { cwd: second })).toMatchObject([{ id }]);
  expect((await box.pith(["recall", id, "needle"], { cwd: second })).stdout).toContain("221: the needle");
});

describe("retention", () => {
  const fileOf = (box, id: string) => filesUnder(box.state).find((file) => file.includes(id));

  test("a later command has runs past their age deleted", async () => {
    const box = sandbox();
    const old = await box.store(`${ROWS}zebrafish\n`);
    const recent = await box.store(ROWS);
    const lastWeek = new Date(Date.now() - 8 * 86_400_000);
    utimesSync(fileOf(box, old), lastWeek, lastWeek);
    writeFileSync(join(box.state, "unswept"), `${lastWeek.getTime()} 1\n`);
    await box.pith(["rows"]);
    await eventually(() =>
      filesUnder(box.state).filter((file) => readFileSync(file).includes("zebrafish")),
    ).toEqual([]);
    expect(fileOf(box, recent)).toBeDefined();
    expect((await box.pith(["recall", old])).stderr).toContain("has expired");
  });

  test("past the total size, the oldest go first", async () => {
    const box = sandbox();
    box.configure({ retention: { maxTotalBytes: 100_000 } });
    const ids = [await box.store(ROWS), await box.store(ROWS), await box.store(ROWS)];
    await eventually(() => ids.map((id) => fileOf(box, id) !== undefined)).toEqual([false, true, true]);
  });
});

test("a run whose id is taken gets another", async () => {
  const box = sandbox();
  const seeded = box.write(
    "seed.cjs",
    "let state = 1; Math.random = () => (state = (state * 16807) % 2147483647) / 2147483647;",
  );
  const elsewhere = dirname(box.write(join(box.root, "other/file"), ""));
  const env = { NODE_OPTIONS: `--require ${seeded}` };
  const ids = [
    await box.store(`first\n${ROWS}`, "make", { env }),
    await box.store(`second\n${ROWS}`, "make", { env }),
    await box.store(`third\n${ROWS}`, "make", { env, cwd: elsewhere }),
  ];
  const openings = await Promise.all(ids.map((id) => box.pith(["recall", id, "1-1", "--raw"])));
  expect(openings.map(({ stdout }) => stdout)).toEqual(["first\n", "second\n", "third\n"]);
});

test("output that is shown whole is whole under the smallest cap for one run", async () => {
  const box = sandbox();
  box.configure({ retention: { maxRunBytes: 1024 }, quietSeconds: 0.01 });
  const { stdout } = await box.pith(["sh", "-c", "seq 900; sleep 0.7"]);
  expect(stdout).toBe((await box.sh("seq 900")).stdout);
});

test("a bundle that was changed runs as it now is, and not as its saved bytecode", async () => {
  const copy = copyOfPith();
  const bundle = join(copy, "../../dist/run.cjs");
  writeFileSync(bundle, readFileSync(bundle, "utf8").replace("killed by", "ended via"));
  expect((await sandbox(copy).pith(["sh", "-c", "kill $$"])).stderr).toBe("pith: ended via SIGTERM\n");
});

test("without libsql, only OpenCode's database cannot be read", async () => {
  const box = sandbox(copyOfPith());
  await box.store(`${ROWS}needle\n`);
  expect((await box.pith(["recall", "needle"])).stdout).toContain("221: needle");
  expect((await box.pith(["doctor"])).status).toBe(0);
  const database = box.write(join(box.root, "opencode.db"), "");
  const { stdout, stderr } = await box.pith(["audit", database]);
  expect(stdout + stderr).toContain("needs libsql");
});
