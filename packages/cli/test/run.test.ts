import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { canMount, eventually, filesUnder, idIn, NUMBERS, onLinux, ROWS, sandbox } from "./sandbox.js";

describe("the command is untouched", () => {
  test("arguments arrive as typed, even those that pith has a meaning for", async () => {
    const args = ["--json", "-c", "--help", "a b", "", "$HOME", "*", "--"];
    const { stdout } = await sandbox().pith(["printf", "[%s]", ...args]);
    expect(stdout).toBe(args.map((word) => `[${word}]`).join(""));
  });

  test("the environment is the same, locale included", async () => {
    const box = sandbox();
    const env = { LC_ALL: "fr_FR.UTF-8", "odd.name": "kept" };
    const { stdout } = await box.pith(["env"], { env });
    const expected = Object.entries({ ...box.env, ...env }).map(([name, value]) => `${name}=${value}`);
    expect(stdout.trimEnd().split("\n").sort()).toEqual(expected.sort());
  });

  test("so does --env-file, which Node has a meaning for", async () => {
    const box = sandbox();
    box.write(".env", "LOADED=yes\n");
    const { stdout } = await box.sh(`pith sh -c 'echo "$@" $LOADED' sh --env-file missing --env-file=.env`);
    expect(stdout).toBe("--env-file missing --env-file=.env\n");
  });

  test("stdin is inherited", async () => {
    expect((await sandbox().sh("printf 'b\\na\\n' | pith sort")).stdout).toBe("a\nb\n");
  });

  test.runIf(onLinux)("so are other descriptors", async () => {
    const box = sandbox();
    box.write("file", "from a file\n");
    const { stdout } = await box.sh("echo piped | pith sh -c 'cat <&3; cat <&5' 3<file 5<&0 </dev/null");
    expect(stdout).toBe("from a file\npiped\n");
  });

  test("-- runs a program that has a subcommand's name", async () => {
    const box = sandbox();
    box.write(join(box.root, "bin/stats"), "#!/bin/sh\necho mine\n", 0o755);
    expect((await box.pith(["--", "stats"])).stdout).toBe("mine\n");
  });

  test.each([
    [["help"], ["--help"]],
    [
      ["help", "pack", "add"],
      ["pack", "add", "--help"],
    ],
  ])("pith %j is the help, and no program", async (typed, meant) => {
    const box = sandbox();
    const { status, stdout } = await box.pith(typed);
    expect([status, stdout]).toEqual([0, (await box.pith(meant)).stdout]);
    expect(stdout).toContain("Usage:");
  });

  test("-c runs a shell line", async () => {
    expect(await sandbox().pith(["-c", "echo a | tr a b && exit 4"])).toMatchObject({
      stdout: "b\n",
      status: 4,
    });
  });

  test("it runs in a folder that has been deleted", async () => {
    const { stdout } = await sandbox().sh("mkdir gone; cd gone; rmdir ../gone; pith echo hi");
    expect(stdout).toBe("hi\n");
  });

  test("PITH=off with --json gives the whole output as JSON", async () => {
    const box = sandbox();
    const options = { env: { PITH: "off" }, input: "a\n" };
    const { stdout, status } = await box.pith(["--json", "-c", "seq 9000; exit 3"], options);
    expect([JSON.parse(stdout), status]).toMatchObject([{ display: NUMBERS, whole: true, exitCode: 3 }, 3]);
    expect(await box.json(["filter"], options)).toMatchObject({ display: "a\n", whole: true });
    expect(await box.json(["runs"])).toEqual([]);
  });

  test("PITH=off leaves the streams apart and stores nothing", async () => {
    const box = sandbox();
    const result = await box.pith(["-c", "seq 9000; echo e >&2; exit 3"], { env: { PITH: "off" } });
    expect(result).toMatchObject({ stdout: NUMBERS, stderr: "e\n", status: 3 });
    expect(filesUnder(box.home)).toEqual([]);
  });
});

describe("exit status", () => {
  test.each([
    ["exit 2", 2, ""],
    ["kill -SEGV $$", 139, "SIGSEGV"],
    ["kill -KILL $$", 137, "SIGKILL"],
    ...(onLinux ? [["echo last words; kill -40 $$", 168, "SIG40"]] : []),
    ...(onLinux ? [["exec > log 2>&1; sleep 0.2; kill -37 $$", 165, "SIG37"]] : []),
  ])("%s gives %i", async (line, status, signal) => {
    const result = await sandbox().pith(["sh", "-c", `ulimit -c 0; ${line}`]);
    expect(result.status).toBe(status);
    expect(result.stderr).toBe(signal && `pith: killed by ${signal}\n`);
  });

  test.each([
    ["no-such-program", 127, "no-such-program: command not found"],
    ["echo hi", 127, "use pith -c"],
    ["", 127, "command not found"],
    ["./plain", 126, "./plain: permission denied"],
    ["./orphan", 127, "its interpreter was not found"],
  ])("%j cannot start", async (program, status, message) => {
    const box = sandbox();
    box.write("plain", "echo hi\n");
    box.write("orphan", "#!/no/such/shell\n", 0o755);
    expect(await box.pith([program])).toMatchObject({ status, stderr: expect.stringContaining(message) });
  });

  test.each([[["--nope", "ls"]], [["-c"]], [["-c", "echo", "hi"]], [[]], [["runs", "--limit", "x"]]])(
    "pith %j is a usage error",
    async (args) => {
      const { status, stdout, stderr } = await sandbox().pith(args);
      expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
      expect(stderr).toMatch(/^(pith|Usage): /);
    },
  );

  test("--help and --version succeed", async () => {
    const box = sandbox();
    expect(await box.pith(["--help"])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("recall"),
    });
    expect((await box.pith(["--version"])).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
  });
});

describe("streams", () => {
  test("writes that alternate keep their order", async () => {
    const line = "for n in $(seq 200); do echo out$n; echo err$n >&2; done";
    const expected = Array.from({ length: 200 }, (_, n) => `out${n + 1}\nerr${n + 1}\n`).join("");
    expect((await sandbox().pith(["-c", line])).stdout).toBe(expected);
  });

  test("/dev/stderr and /dev/stdout can be opened", async () => {
    const { stdout } = await sandbox().pith(["-c", "echo a; echo b > /dev/stderr; echo c | tee /dev/stdout"]);
    expect(stdout).toBe("a\nb\nc\nc\n");
  });

  test.runIf(canMount)("without mkfifo, both are read from two pipes, in whole lines", async () => {
    const box = sandbox();
    box.write(
      "job",
      "printf 'half a '; echo 'error: on stderr' >&2; echo line; seq 9000; (sleep 1; echo late) & exit 3",
    );
    const hide = 'for path in $(which -a mkfifo); do mount --bind /dev/null "$path"; done';
    const { stdout, stderr, status } = await box.sh(`unshare -rm sh -c '${hide}; pith sh job'`);
    expect([status, stdout.includes("error: on stderr")]).toEqual([3, true]);
    const lines = (await box.pith(["recall", idIn(stdout), "--raw"])).stdout.split("\n");
    expect(lines.sort()).toEqual(`half a line\nerror: on stderr\n${NUMBERS}`.split("\n").sort());
    await eventually(async () => (await box.pith(["recall", idIn(stderr), "--raw"])).stdout).toBe("late\n");
  });

  test("a reader that leaves early causes no stack trace", async () => {
    const box = sandbox();
    const id = await box.store(`1\n${ROWS.repeat(40)}`);
    expect(await box.sh(`pith recall ${id} --raw | head -1`)).toMatchObject({ stdout: "1\n", stderr: "" });
    const closed = await box.sh("{ PITH=on pith sh -c 'sleep 0.2; rows; exit 7'; echo $? >&2; } | true");
    expect(closed.stderr).toBe("7\n");
  });

  test.runIf(existsSync("/dev/full"))("output to a full device fails in one line", async () => {
    const { status, stderr } = await sandbox().sh("PITH=on pith echo hi > /dev/full");
    expect(status).toBe(1);
    expect(stderr).toMatch(/^pith: cannot write the output: ENOSPC[^\n]*\n$/);
  });
});

describe("bytes", () => {
  const frames = Array.from({ length: 2000 }, (_, n) => `\rfetching ${n + 1}/2000`).join("");

  test.each([
    ["Japanese", Buffer.from("設定ファイルが見つかりません、確認してください。".repeat(9000))],
    ["Latin-1", Buffer.from("d\xe9j\xe0 vu\n".repeat(9000), "latin1")],
    ["NUL", Buffer.from("a\0b\n".repeat(9000))],
    ["CRLF", Buffer.from(NUMBERS.replaceAll("\n", "\r\n"))],
    ["colour", Buffer.from(NUMBERS.replace(/\d+/g, "\x1b[31m$&\x1b[0m"))],
    ["gzip", gzipSync(NUMBERS.repeat(3), { level: 1 })],
    ["a progress bar", Buffer.from(`${frames}\n`)],
  ])("%s is stored exactly and shown as valid text", async (_name, bytes) => {
    const box = sandbox();
    box.write("output", bytes);
    const shown = await box.pith(["sh", "-c", "dd bs=1001 < output 2> /dev/null; exit 1"]);
    expect(shown.bytes.length).toBeLessThan(bytes.length);
    expect(() => new TextDecoder("utf8", { fatal: true }).decode(shown.bytes)).not.toThrow();
    expect(shown.stdout).not.toContain("\x1b");
    expect(shown.stdout).not.toContain("fetching 1999");
    expect((await box.pith(["recall", idIn(shown.stdout), "--raw"])).bytes.equals(bytes)).toBe(true);
  });

  test("small output is the exact bytes, and leaves only a statistic without arguments", async () => {
    const box = sandbox();
    const { bytes } = await box.pith(["printf", "secret\\377\\033[1m\\r\\n"]);
    expect(bytes).toEqual(Buffer.from("secret\xff\x1b[1m\r\n", "latin1"));
    await box.pith(["-c", "TOKEN=secret sh -c 'echo secret; exit 1'"]);
    const files = [...filesUnder(box.home), ...filesUnder(box.temporary)];
    expect(files).toEqual([expect.stringMatching(/stats\/[\d-]+\.jsonl$/)]);
    expect(readFileSync(files[0], "utf8")).not.toContain("secret");
  });

  test.each([
    [
      "a small failure in CP1251",
      "sh -c 'cat output; exit 1'",
      Buffer.from("cef8e8e1eae03a20f4e0e9eb0a", "hex"),
    ],
    ["a small failure in UTF-16", "sh -c 'cat output; exit 1'", Buffer.from("\ufeffno luck\r\n", "utf16le")],
    [
      "a listing in Latin-1",
      "cat output",
      Buffer.from(NUMBERS.slice(0, 5000).replace(/0$/gm, "\xe9"), "latin1"),
    ],
  ])("%s is shown byte for byte, and not kept", async (_name, line, bytes) => {
    const box = sandbox();
    box.configure({ limits: { smallThreshold: bytes.length } });
    box.write("output", bytes);
    expect((await box.pith(["-c", line])).bytes).toEqual(bytes);
    expect(await box.json(["runs"])).toEqual([]);
  });

  test("JSON cannot hold such bytes, so they are stored", async () => {
    const box = sandbox();
    const { stdout } = await box.pith(["--json", "printf", "caf\\351"]);
    const { output, runId } = JSON.parse(stdout);
    expect(output).toBe("caf\ufffd");
    expect((await box.pith(["recall", runId, "--raw"])).bytes).toEqual(Buffer.from("caf\xe9", "latin1"));
  });

  test.each(["little", "big"])(
    "a %s-endian UTF-16 log is read, searched and recalled as text",
    async (order) => {
      const box = sandbox();
      // One of the two bytes of 上 is a line feed's.
      const steps = Array.from({ length: 3000 }, (_, n) => `Compiling 上 module ${n + 1}\r\n`).join("");
      const encode = (text: string) =>
        order === "big" ? Buffer.from(text, "utf16le").swap16() : Buffer.from(text, "utf16le");
      const error = "a.cs(3,1): error CS1002: ; expected\r\n";
      const log = encode(`\ufeff${steps}${error}`);
      const { stdout } = await box.pith(["filter", "--exit", "1", box.write("log", log)]);
      expect(stdout).toContain("CS1002");
      const recall = (...args: string[]) => box.pith(["recall", ...args]);
      expect((await recall("CS1002")).stdout).toContain("3001: a.cs(3,1)");
      expect((await recall("--grep", "module 2999$")).stdout).toContain("2999: Compiling 上 module 2999\n");
      expect((await recall(idIn(stdout), "1-1")).stdout).toMatch(/of 3001\nCompiling 上 module 1\n$/);
      expect((await recall(idIn(stdout), "3001-3001", "--raw")).bytes).toEqual(encode(error));
      expect((await recall("--raw")).bytes.equals(log)).toBe(true);
    },
  );

  test("no output stays no output", async () => {
    expect(await sandbox().pith(["true"])).toMatchObject({ stdout: "", stderr: "", status: 0 });
  });
});

describe("size", () => {
  test("past the cap for one run, the last error is shown and both ends are kept", async () => {
    const box = sandbox();
    box.configure({ retention: { maxRunBytes: 100_000 } });
    const { stdout } = await box.pith(["-c", "seq 400000; echo 'error: the last line'; exit 1"]);
    expect(stdout).toContain("error: the last line");
    expect(stdout).toContain("size cap");
    const id = idIn(stdout);
    expect((await box.pith(["recall", id, "400000-400001"])).stdout).toMatch(
      /\n400000\nerror: the last line\n$/,
    );
    expect((await box.pith(["recall", id, "200000-200001"])).stderr).toContain("were not stored");
    const raw = (await box.pith(["recall", id, "--raw"])).stdout;
    expect(raw).toMatch(/^1\n2\n[\s\S]*\[pith: \d+ bytes were not stored[\s\S]*the last line\n$/);
    expect(raw.length).toBeLessThan(100_200);
  });

  test("one 20 MB line gives a bounded display and a bounded recall", async () => {
    const box = sandbox();
    const { stdout } = await box.pith(["-c", "head -c 20000000 /dev/zero | tr '\\0' x; echo ' needle'"]);
    expect(stdout.length).toBeLessThan(25_000);
    const recalled = await box.pith(["recall", idIn(stdout)]);
    expect(recalled.stdout.length).toBeLessThan(25_000);
    expect(recalled.stdout).toContain("line 1 goes on");
    expect((await box.pith(["recall", "--grep", "needle"])).stdout).toMatch(/\n1: …x+ needle\n$/);
  });
});

describe("--json", () => {
  test.each([
    ["echo hi", { kind: "Passthrough", output: "hi\n", exitCode: 0 }],
    ["echo no; exit 3", { kind: "Failure", verdict: "failed", exitCode: 3 }],
    ["seq 9000", { kind: "Bounded", output: NUMBERS, size: NUMBERS.length, runId: expect.any(String) }],
  ])("classifies %s", async (line, expected) => {
    const { stdout, status } = await sandbox().pith(["--json", "-c", line]);
    expect(JSON.parse(stdout)).toMatchObject({ ...expected, exitCode: status });
  });

  test("a program that is not found is a Failure", async () => {
    const { stdout } = await sandbox().pith(["--json", "no-such-program"]);
    expect(JSON.parse(stdout)).toMatchObject({ kind: "Failure", exitCode: 127 });
  });
});

describe("filter", () => {
  test("gives the display that running the command gives", async () => {
    const box = sandbox();
    box.write("log", NUMBERS);
    const withoutId = ({ stdout }) => stdout.replace(idIn(stdout), "ID");
    const filtered = await box.pith(["filter", "--command", "seq 9000", "--exit", "0", "log"]);
    expect(withoutId(filtered)).toBe(withoutId(await box.pith(["seq", "9000"])));
  });

  test.each([
    ["SIGTERM", 143],
    ["SIGINT", 130],
  ])("stopped by %s, shows and stores what it has read", async (signal, status) => {
    const box = sandbox();
    const filter = box.start(["filter"], {
      input: `error: cannot reach db\n${NUMBERS.repeat(2)}`,
      keepsStdinOpen: true,
    });
    await eventually(() => box.json(["runs"])).toMatchObject([{ state: "running" }]);
    process.kill(filter.pid, signal);
    expect(await filter.done).toMatchObject({
      status,
      stdout: expect.stringContaining("cannot reach db"),
      stderr: expect.stringContaining(signal),
    });
    expect(await box.json(["runs"])).toMatchObject([{ state: "partial" }]);
  });

  test("names a file that it cannot read", async () => {
    const result = await sandbox().pith(["filter", "missing.log"]);
    expect(result).toMatchObject({ status: 1, stderr: "pith: cannot read missing.log: no such file\n" });
  });
});
