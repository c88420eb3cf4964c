import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { describe, expect, test } from "vitest";
import {
  eventually,
  filesUnder,
  hasScript,
  idIn,
  NUMBERS,
  onLinux,
  ROWS,
  sandbox,
  UNTIL_GO,
} from "./sandbox.js";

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
  const SLEEPER = "rows; sh -c 'sleep 0.2; echo $$ > ready; exec sleep 100'; echo unreached";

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
    expect((await box.pith(["recall", idIn(result.stdout), "--raw"])).stdout).toContain(ROWS);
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
    await eventually(() => box.json(["runs"])).toMatchObject([{ state: "running", size: ROWS.length }]);
    process.kill(pid, "SIGKILL");
    await done;
    await eventually(() => isRunning(innerPid)).toBe(false);
    expect(await box.json(["runs"])).toMatchObject([{ state: "partial", exitCode: null }]);
    expect(await box.pith(["recall", "--raw"])).toMatchObject({
      stdout: ROWS,
      stderr: expect.stringContaining("partial"),
    });
  });

  test.runIf(onLinux).each([
    ["bash", "nohup pith sh job"],
    ["sh", "nohup sh -c 'pith sh job; exit $?'"],
    // As nohup leaves stdin when it was a terminal.
    ["sh", "nohup pith sh job 0> /dev/null"],
  ])("%s: under `%s`, a hang-up changes nothing", async (shell, line) => {
    const box = sandbox();
    box.write("job", `sleep 0.2; echo $$ > ready; ${UNTIL_GO}; echo survived`);
    const { pid, done } = box.launch(shell, ["-c", `trap : HUP; ${line}; exit $?`]);
    await eventually(() => existsSync(join(box.project, "ready"))).toBe(true);
    process.kill(-pid, "SIGHUP");
    await new Promise((resolve) => setTimeout(resolve, 300));
    box.write("go", "");
    expect(await done).toMatchObject({ stdout: "survived\n", status: 0 });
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
  test.each(["", "2>&1 | cat"])(
    "pith does not wait for `server %s &`, and stores what it prints later",
    async (pipeline) => {
      const box = sandbox();
      const line = `(${UNTIL_GO}; seq 50000 && echo 'Error: port in use' >&2 && touch done) ${pipeline} & echo started`;
      const { stdout, stderr, status } = await box.pith(["sh", "-c", line]);
      expect([stdout, status]).toEqual(["started\n", 0]);
      expect(stderr).toMatch(/^pith: a background process goes on; its later output: pith recall \w+\n$/);
      box.write("go", "");
      await eventually(() => box.json(["runs"])).toMatchObject([{ id: idIn(stderr), state: "complete" }]);
      expect(existsSync(join(box.project, "done"))).toBe(true);
      expect((await box.pith(["recall", idIn(stderr), "50001"])).stdout).toMatch(
        /in the background.*\nError: port in use\n$/,
      );
    },
  );

  test("the newest lines of one that has passed the cap for a run are recalled and found", async () => {
    const box = sandbox();
    box.configure({ retention: { maxRunBytes: 200_000 } });
    const wait = UNTIL_GO.replace("go", "more");
    const line = `(${UNTIL_GO}; seq 90000; echo first panic; ${wait}; seq 90000; echo second panic; ${wait.replace("more", "end")}) &`;
    const id = idIn((await box.pith(["sh", "-c", line])).stderr);
    const found = async (...args: string[]) => (await box.pith(["recall", id, ...args])).stdout;
    box.write("go", "");
    await eventually(() => found("--grep", "panic")).toMatch(/90001.*first panic/);
    expect(await found("panic")).toContain("first panic");
    box.write("more", "");
    await eventually(() => found("--grep", "panic")).toMatch(/180002.*second panic/);
    expect(await found("second")).toContain("second panic");
    expect(await box.json(["runs"])).toMatchObject([{ state: "running" }]);
    box.write("end", "");
    await eventually(() => box.json(["runs"])).toMatchObject([{ state: "complete" }]);
  });

  test("one can still write when nothing can be stored", async () => {
    const box = sandbox();
    const env = { PITH_HOME: "/dev/null/nowhere", TMPDIR: "/dev/null/nowhere" };
    const { stderr } = await box.pith(["sh", "-c", `(${UNTIL_GO}; seq 50000 && touch done) &`], { env });
    expect(stderr).toContain("cannot be stored");
    box.write("go", "");
    await eventually(() => existsSync(join(box.project, "done"))).toBe(true);
  });

  test.runIf(onLinux).each([
    ["is slow", 'while read -r line; do echo "12:00 $line"; sleep 0.004; done'],
    ["starts late", "sleep 1.5; cat | tee log"],
  ])("the script's own log filter is waited for when it %s", async (_name, filter) => {
    const box = sandbox();
    box.write("deploy", `exec > >(${filter}) 2>&1; seq 200; echo 'ERROR: migration 42 failed'; exit 1`);
    expect(await box.pith(["bash", "deploy"])).toMatchObject({
      stdout: expect.stringContaining("migration 42 failed"),
      stderr: "",
      status: 1,
    });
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
  test("a quiet server's short output is passed on once, with an id that works while it runs", async () => {
    const box = sandbox();
    box.configure({ quietSeconds: 0.2 });
    const server = box.start(["sh", "-c", `echo ready on 8080; printf 'Continue? '; ${UNTIL_GO}; echo bye`]);
    await eventually(server.stdout).toBe("ready on 8080\nContinue? ");
    await eventually(server.stderr).toContain("pith recall");
    const id = idIn(server.stderr());
    expect((await box.pith(["recall", id])).stdout).toMatch(/running.*\nready on 8080\n/);
    box.write("go", "");
    const { stdout, stderr } = await server.done;
    expect(stdout).toBe("ready on 8080\nContinue? bye\n");
    expect(stderr).toMatch(/^pith: still running[^\n]*\n$/);
    expect(await box.json(["runs"])).toEqual([]);
  });

  test("short output that was passed on is not said again when the command fails", async () => {
    const box = sandbox();
    box.configure({ quietSeconds: 0.2 });
    const job = box.start([
      "sh",
      "-c",
      `echo 'a.c:3:1: error: no such type'; ${UNTIL_GO}; echo stopped; exit 2`,
    ]);
    await eventually(job.stdout).toContain("no such type");
    box.write("go", "");
    expect(await job.done).toMatchObject({ stdout: "a.c:3:1: error: no such type\nstopped\n", status: 2 });
  });

  test("output that grows long after its start was passed on still gets its display", async () => {
    const box = sandbox();
    box.configure({ quietSeconds: 0.2 });
    const job = box.start(["sh", "-c", `printf starting; ${UNTIL_GO}; echo; rows`]);
    await eventually(job.stdout).toBe("starting");
    box.write("go", "");
    const { stdout } = await job.done;
    expect((await box.pith(["recall", idIn(stdout), "--raw"])).stdout).toBe(`starting\n${ROWS}`);
  });

  test("a server that never falls quiet is reported too, and the error that scrolled by only once", async () => {
    const box = sandbox();
    box.configure({ quietSeconds: 0.5 });
    const beat = UNTIL_GO.replace("do ", "do echo heartbeat; ");
    const server = box.start(["sh", "-c", `seq 2000; echo 'Error: cannot reach db'; ${beat}`]);
    await eventually(server.stderr).toMatch(
      /\nProblems:\n {2}Error: cannot reach db\nLast lines:\n( {2}heartbeat\n){5}pith: still running/,
    );
    expect(server.stderr().match(/cannot reach db/g)).toHaveLength(1);
  });

  test("an error is shown in place of its library frames", async () => {
    const box = sandbox();
    box.configure({ quietSeconds: 0.2 });
    const frames = Array.from(
      { length: 9 },
      (_, n) => `    at next (/app/node_modules/web/router.js:${n + 1}:5)\n`,
    );
    box.write(
      "log",
      `${NUMBERS}listening\nTypeError: price is not a function\n    at total (/app/cart.js:7:3)\n${frames.join("")}`,
    );
    const server = box.start(["sh", "-c", `cat log; ${UNTIL_GO}`]);
    await eventually(server.stderr).toMatch(
      /cart\.js:7 {2}TypeError: price is not a function\nLast lines:\n( {2}\d+\n){4} {2}listening\n$/,
    );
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

  test.each(["printf 'Continue? [y/N] '", "echo 'Continue? (yes/no)'", "printf 'Continue as: '"])(
    "the question of `%s` comes at once, with the lines that led to it",
    async (ask) => {
      const box = sandbox();
      box.configure({ quietSeconds: 0 });
      box.write("ask.sh", `echo 'To be dropped:'; seq 8; ${ask}; read answer; echo "got $answer"`);
      const terminal = box.launch("script", ["-qec", "pith sh ask.sh", "/dev/null"], {
        keepsStdinOpen: true,
      });
      await eventually(terminal.stdout).toMatch(/To be dropped:\r\n(\d\r\n){8}Continue/);
      terminal.stdin.write("y\n");
      expect((await terminal.done).stdout).toContain("got y");
    },
  );

  test("a notice is erased before the display comes", async () => {
    const box = sandbox();
    box.configure({ quietSeconds: 0.2 });
    box.write("job", `seq 9000; echo 'Error: cannot reach db'; ${UNTIL_GO}; exit 1`);
    const terminal = box.launch("script", ["-qec", "pith sh job", "/dev/null"], { keepsStdinOpen: true });
    await eventually(terminal.stdout).toContain("still running");
    box.write("go", "");
    const { stdout } = await terminal.done;
    const notice = stdout.slice(stdout.lastIndexOf("still running"), stdout.indexOf("✗"));
    expect(notice).toContain("cannot reach db");
    expect(notice.split("\x1b[A")).toHaveLength(notice.split("\n").length);
  });

  test("output that is shown whole keeps its own colour", async () => {
    const box = sandbox();
    box.write("output", "\x1b[35ma.c:3:1: error: no such type\x1b[0m\n");
    const { stdout } = await box.sh(onTerminal("pith sh -c 'cat output; exit 1'"));
    expect(stdout.endsWith("\x1b[35ma.c:3:1: error: no such type\x1b[0m\r\n")).toBe(true);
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

  test("a problem's name, place and values have colour, and no character changes", async () => {
    const box = sandbox();
    const pattern =
      'pattern suite { command suite; noise "ok {...}"; problem "FAIL {name} at {file:path}:{line:int}" indented }';
    box.write(join(box.home, ".config/pith/patterns/suite.pat"), pattern);
    const failure = "FAIL adds tax at src/cart.js:7\n  wrong total\n  Expected: 268\n  Received: 267\n";
    box.write("output", "ok one more test of the cart\n".repeat(400) + failure);
    box.write(join(box.root, "bin/suite"), "#!/bin/sh\ncat output; exit 1\n", 0o755);
    const { stdout } = await box.sh(onTerminal("pith suite"));
    for (const painted of ["1madds tax", "36msrc/cart.js:7", "32m  Expected: 268", "31m  Received: 267"])
      expect(stdout).toContain(`\x1b[${painted}\x1b[`);
    const plain = (await box.sh(onTerminal("pith suite"), { env: { NO_COLOR: "1" } })).stdout;
    const problemIn = (text: string) => /adds tax.*267/s.exec(text)?.[0];
    expect(problemIn(stripVTControlCharacters(stdout))).toBe(problemIn(plain));
  });

  test("the verdict has colour, unless NO_COLOR is set", async () => {
    const box = sandbox();
    const line = onTerminal("pith sh -c 'rows; exit 1'");
    expect((await box.sh(line)).stdout).toContain("\x1b[31m✗");
    expect((await box.sh(line, { env: { NO_COLOR: "1" } })).stdout).not.toContain("\x1b[31m");
  });
});
