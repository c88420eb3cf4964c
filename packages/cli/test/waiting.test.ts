import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { eventually, filesUnder, idIn, NUMBERS, sandbox } from "./sandbox.js";

const hasScript = process.platform === "linux" && spawnSync("script", ["--version"]).status === 0;

function isRunning(pid: number) {
  if (existsSync("/proc/self/stat")) {
    // An orphan that nobody has reaped yet is a zombie.
    return existsSync(`/proc/${pid}`) && !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  }
  return spawnSync("kill", ["-0", String(pid)]).status === 0;
}

/** Runs a line that writes a process id to the file `ready` when it wants its signal. */
async function startUntilReady(box: ReturnType<typeof sandbox>, args: string[]) {
  const running = box.start(args);
  const ready = join(box.project, "ready");
  await eventually(() => existsSync(ready) && readFileSync(ready, "utf8")).toMatch(/\d\n/);
  return { ...running, innerPid: Number(readFileSync(ready, "utf8")) };
}

describe("signals", () => {
  const SLEEPER = "seq 5000; sh -c 'sleep 0.2; echo $$ > ready; exec sleep 100'; echo unreached";

  test.each([
    ["SIGTERM", 143],
    ["SIGINT", 130],
    ["SIGHUP", 129],
  ])("%s ends the command and its children, and what was printed is condensed", async (signal, status) => {
    const box = sandbox();
    const { pid, innerPid, done } = await startUntilReady(box, ["sh", "-c", SLEEPER]);
    process.kill(pid, signal);
    const result = await done;
    expect(result.status).toBe(status);
    expect(result.stdout + result.stderr).toContain(signal);
    expect((await box.pith(["recall", idIn(result.stdout), "--raw"])).stdout).toContain(NUMBERS);
    await eventually(() => isRunning(innerPid)).toBe(false);
  });

  test.each([
    ["pith alone", 1],
    ["the process group", -1],
  ])("a signal to %s arrives once each time", async (_target, sign) => {
    const box = sandbox();
    box.write(
      "count.cjs",
      `const { appendFileSync, existsSync } = require("node:fs");
       process.on("SIGTERM", () => appendFileSync("signals", "x"));
       setTimeout(() => appendFileSync("ready", process.pid + "\\n"), 300);
       setInterval(() => existsSync("stop") && process.exit(5), 20);`,
    );
    const signals = box.write("signals", "");
    const { pid, done } = await startUntilReady(box, [process.execPath, "count.cjs"]);
    for (const expected of ["x", "xx"]) {
      process.kill(sign * pid, "SIGTERM");
      await eventually(() => readFileSync(signals, "utf8")).toBe(expected);
      await new Promise((resolve) => setTimeout(resolve, 300));
    }
    box.write("stop", "");
    expect((await done).status).toBe(5);
    expect(readFileSync(signals, "utf8")).toBe("xx");
  });

  test("after KILL there is no orphan, and the stored part is readable and marked partial", async () => {
    const box = sandbox();
    const { pid, innerPid, done } = await startUntilReady(box, ["sh", "-c", SLEEPER]);
    await eventually(() => box.json(["runs"])).toMatchObject([{ state: "running", size: NUMBERS.length }]);
    process.kill(pid, "SIGKILL");
    await done;
    await eventually(() => isRunning(innerPid)).toBe(false);
    expect(await box.json(["runs"])).toMatchObject([{ state: "partial", exitCode: null }]);
    expect(await box.pith(["recall", "--raw"])).toMatchObject({
      stdout: NUMBERS,
      stderr: expect.stringContaining("partial"),
    });
  });

  test("a command that never stops printing can be stopped", async () => {
    const box = sandbox();
    box.configure({ retention: { maxRunBytes: 100_000 } });
    const line = "(sleep 0.3; echo $$ > ready) & exec yes";
    const { pid, done } = await startUntilReady(box, ["sh", "-c", line]);
    process.kill(pid, "SIGTERM");
    const { status, stdout } = await done;
    expect(status).toBe(143);
    expect(stdout.length).toBeLessThan(25_000);
  });
});

describe("background children", () => {
  test("pith does not wait for one, and it can still write", async () => {
    const box = sandbox();
    const line = "(until [ -e go ]; do sleep 0.05; done; seq 50000 && touch done) & echo started";
    expect(await box.pith(["sh", "-c", line])).toMatchObject({ stdout: "started\n", stderr: "", status: 0 });
    box.write("go", "");
    await eventually(() => existsSync(join(box.project, "done"))).toBe(true);
  });

  test("one that keeps printing does not hold pith", async () => {
    const box = sandbox();
    const line = "(until [ -e go ]; do seq 10000; done; touch done) & exit 4";
    expect((await box.pith(["sh", "-c", line])).status).toBe(4);
    box.write("go", "");
    await eventually(() => existsSync(join(box.project, "done"))).toBe(true);
  });
});

describe("waiting", () => {
  const UNTIL_GO = "until [ -e go ]; do sleep 0.05; done";

  test("a quiet server's last lines are shown, with an id that works while it runs", async () => {
    const box = sandbox();
    box.configure({ quietSeconds: 0.2 });
    const server = box.start(["sh", "-c", `echo ready on 8080; printf 'Continue? '; ${UNTIL_GO}; echo bye`]);
    await eventually(server.stderr).toMatch(/still running.*\n {2}ready on 8080\n {2}Continue\? \n$/);
    const id = idIn(server.stderr());
    expect((await box.pith(["recall", id])).stdout).toMatch(/running.*\nready on 8080\n/);
    box.write("go", "");
    const { stdout, stderr } = await server.done;
    expect(stdout).toBe("ready on 8080\nContinue? bye\n");
    expect(stderr.match(/still running/g)).toHaveLength(1);
    expect((await box.pith(["recall", id, "--raw"])).stdout).toBe(stdout);
  });

  test("there are at most three notices", async () => {
    const box = sandbox();
    box.configure({ quietSeconds: 0.01 });
    const { stderr } = await box.pith(["sh", "-c", "for n in 1 2 3 4 5; do echo $n; sleep 0.7; done"]);
    expect(stderr.match(/still running/g)?.length).toBeLessThanOrEqual(3);
  });

  test("small output of a slow command is kept only while it runs", async () => {
    const box = sandbox();
    box.configure({ quietSeconds: 0, statistics: false });
    const slow = box.start(["sh", "-c", `echo hi; ${UNTIL_GO}`]);
    await eventually(() => box.json(["runs"])).toMatchObject([{ state: "running", size: 3 }]);
    box.write("go", "");
    expect(await slow.done).toMatchObject({ stdout: "hi\n", stderr: "" });
    expect(filesUnder(box.state)).toEqual([]);
  });
});

describe.runIf(hasScript)("on a terminal", () => {
  const onTerminal = (line: string) => `script -qec "${line}" /dev/null < /dev/null`;

  test("a progress line is drawn, then cleared", async () => {
    const { stdout } = await sandbox().sh(onTerminal("pith sh -c 'echo compiling; sleep 1'"));
    expect(stdout).toMatch(/\[\d+ s, 10 B\] compiling/);
    expect(stdout.endsWith("\r\x1b[Kcompiling\r\n")).toBe(true);
  });

  test("the command keeps the terminal", async () => {
    const { stdout } = await sandbox().sh(onTerminal("pith sh -c 'echo direct > /dev/tty'"));
    expect(stdout).toBe("direct\r\n");
  });

  test("Ctrl-C stops the script that called pith", async () => {
    const box = sandbox();
    box.write(
      "loop.sh",
      "for n in 1 2; do pith sh -c 'sleep 0.3; touch ready; sleep 20'; echo went on; done",
    );
    const keys = "until [ -e ready ]; do sleep 0.05; done; printf '\\003'";
    const { stdout } = await box.sh(`{ ${keys}; } | script -qec "bash loop.sh" /dev/null`);
    expect(stdout).toContain("killed by SIGINT");
    expect(stdout).not.toContain("went on");
  });

  test("the verdict has colour, unless NO_COLOR is set", async () => {
    const box = sandbox();
    const line = onTerminal("pith sh -c 'seq 5000; exit 1'");
    expect((await box.sh(line)).stdout).toContain("\x1b[31m✗");
    expect((await box.sh(line, { env: { NO_COLOR: "1" } })).stdout).not.toContain("\x1b[31m");
  });
});
