import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { canMount, eventually, hasScript, idIn, onLinux, ROWS, sandbox } from "./sandbox.js";

const isInstalled = (shell: string) => spawnSync(shell, ["-c", ":"]).status === 0;
const SHELLS = ["dash", "bash", "zsh"].filter(isInstalled);
const SYSTEMS = canMount ? ["with /proc", "without /proc"] : ["with /proc"];
const WHOLE = `${ROWS}warned\n`;

/** Starts `SHELL -c LINE` for each line, as agents do, and prints what it captured. Node's own pipes are sockets. */
const AGENT = `
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const [capture, shell, ...lines] = process.argv.slice(2);
const run = (line, mark, streams) =>
  spawnSync(shell, ["-c", line], { env: { ...process.env, [mark]: "1" }, stdio: ["pipe", ...streams] });
function runIntoFile(line, mark, folder) {
  fs.mkdirSync(folder, { recursive: true });
  const fd = fs.openSync(folder + "/b1.output", "w");
  run(line, mark, [fd, fd]);
  fs.writeFileSync(1, fs.readFileSync(folder + "/b1.output"));
}
for (const line of lines) {
  if (capture === "sockets") {
    const { stdout, stderr } = run(line, "AI_AGENT", ["pipe", "pipe"]);
    fs.writeFileSync(1, stdout);
    fs.writeFileSync(2, stderr);
  }
  if (capture === "task") runIntoFile(line, "CLAUDECODE", process.env.TMPDIR + "/claude-" + process.getuid() + "/shop/s1/tasks");
  if (capture === "file") runIntoFile(line, "AI_AGENT", ".");
  // It lends the pipes that its own shell made, while its own streams lead elsewhere.
  if (capture === "pipe") run(line, "AI_AGENT", [3, 3]);
  if (capture === "pipes") run(line, "AI_AGENT", [3, 4]);
}`;

const CAPTURES = {
  sockets: "node agent.cjs sockets",
  "Claude Code's task file": "node agent.cjs task",
  "one file": "node agent.cjs file",
  "one pipe": 'lend() { "$@" 3>&1 >/dev/null 2>&1 | cat; }; lend node agent.cjs pipe',
  "two pipes": 'lend() { { "$@" 4>&1 >/dev/null 2>&1 | cat >&2; } 3>&1 | cat; }; lend node agent.cjs pipes',
};
/** Without /proc, nothing tells the other captures from a shell's redirection. */
const PLAIN_TO_SEE = ["sockets", "Claude Code's task file"];

/** Each form is a line of its own, since a shell may become the last command of its line. */
const REDIRECTIONS = {
  foreground: "pith sh job > foreground 2>&1",
  background: "pith sh job > background 2>&1 &",
  group: "{ pith sh job; } > group 2>&1",
  replaced: "exec pith sh job > replaced 2>&1",
  logged: "exec > logged 2>&1; pith sh job",
  piped: "timeout 60 pith sh job 2>&1 | cat > piped",
  substituted: 'echo "$(pith sh job 2>&1)" > substituted',
};

function underAgent(capture: string, shell: string, system: string) {
  const box = sandbox();
  box.write("agent.cjs", AGENT);
  box.write("job", "rows; echo warned >&2");
  box.write("calls", `${CAPTURES[capture]} ${shell} "$@"`);
  const hidingProc = ["-rm", "sh", "-c", 'mount -t tmpfs none /proc && exec sh "$@"', "sh"];
  const [program, ...args] = system === "with /proc" ? ["sh"] : ["unshare", ...hidingProc];
  const pathOf = (name: string) => join(box.project, name);
  return {
    read: (name: string) => (existsSync(pathOf(name)) ? readFileSync(pathOf(name), "utf8") : ""),
    run: (...lines: string[]) => box.launch(program, [...args, "calls", ...lines]).done,
  };
}

const COMBINATIONS = Object.keys(CAPTURES).flatMap((capture) =>
  SHELLS.flatMap((shell) => SYSTEMS.map((system) => [capture, shell, system])),
);

describe.runIf(onLinux).each(COMBINATIONS)("an agent that captures through %s, in %s, %s", (...how) => {
  const [capture, , system] = how;
  const isSeen = system === "with /proc" || PLAIN_TO_SEE.includes(capture);

  test.runIf(isSeen)("gets the display of what its shell leaves in place", async () => {
    const { run, read } = underAgent(...how);
    const lines = ["pith sh job", "{ timeout 60 pith sh job 2>&1; } < /dev/null", "pith sh job 2> errors"];
    const { stdout } = await run(...lines);
    expect(stdout.match(/pith recall/g)).toHaveLength(lines.length);
    expect(read("errors")).toBe("warned\n");
  });

  test.runIf(!isSeen)("gets the bytes, as pith cannot tell who reads", async () => {
    const { stdout } = await underAgent(...how).run("pith sh job 2>&1");
    expect(stdout === WHOLE).toBe(true);
  });

  test("has the command's own bytes sent to files and programs", async () => {
    const { run, read } = underAgent(...how);
    const { stdout, stderr } = await run("pith sh job > apart", ...Object.values(REDIRECTIONS));
    expect(stdout + stderr).toBe("warned\n");
    expect(read("apart") === ROWS).toBe(true);
    await eventually(() => /warned|pith recall/.test(read("background"))).toBe(true);
    expect(Object.keys(REDIRECTIONS).filter((name) => read(name) !== WHOLE)).toEqual([]);
  });
});

test.runIf(isInstalled("ksh")).each(SYSTEMS)(
  "ksh's pipeline of sockets gets the bytes, %s",
  async (system) => {
    const { run, read } = underAgent("sockets", "ksh", system);
    await run(REDIRECTIONS.piped);
    expect(read("piped") === WHOLE).toBe(true);
  },
);

test.runIf(onLinux)("a script that an agent runs gets the bytes", async () => {
  const script = "console.log(child_process.execSync('pith rows').length)";
  const { stdout } = await underAgent("sockets", "sh", "with /proc").run(`node -e "${script}"`);
  expect(stdout).toBe(`${ROWS.length}\n`);
});

test("a program that takes both streams through pipes, and is no agent, gets the bytes", async () => {
  const box = sandbox();
  box.write("reader.cjs", 'require("node:child_process").spawnSync("pith", ["rows"], { stdio: [0, 3, 3] })');
  const { stdout } = await box.sh("node reader.cjs 3>&1 > /dev/null | cat");
  expect(stdout === ROWS).toBe(true);
});

test("binary output survives a pipe, the exit status is kept, and nothing is stored", async () => {
  const box = sandbox();
  box.write("numbers", ROWS);
  const { stdout } = await box.sh(
    "pith gzip -c numbers | gzip -d; pith sh -c 'rows; exit 3' > file; echo $?",
  );
  expect(stdout).toBe(`${ROWS}3\n`);
  expect(await box.json(["runs"])).toEqual([]);
});

test.runIf(canMount)(
  "all this holds in a sandbox whose processes have other ids than /proc shows",
  async () => {
    const box = sandbox();
    box.write(
      "job",
      `pith rows 2>&1 | wc -l
     pith sh -c 'kill -40 $$' 2> /dev/null; echo $?
     PITH=on pith sh -c 'sh -c "touch ready; exec sleep 100"; echo unreached' 2> notices &
     until [ -e ready ]; do sleep 0.05; done; kill $!; wait $!; echo $?; cat notices`,
    );
    const { stdout } = await box.sh("unshare -rpf sh job");
    expect(stdout).toBe("220\n168\n143\npith: killed by SIGTERM\n");
  },
);

test("a reader that has had enough ends the command", async () => {
  const { stdout, stderr } = await sandbox().sh("pith yes ready | head -1");
  expect([stdout, stderr]).toEqual(["ready\n", ""]);
});

test.each(["PITH=on pith rows", "pith --json rows", "rows | pith filter"])(
  "`%s` condenses into a file all the same",
  async (line) => {
    const box = sandbox();
    const { stdout } = await box.sh(`${line} > file; cat file`);
    expect((await box.pith(["recall", idIn(stdout), "--raw"])).stdout).toBe(ROWS);
  },
);

test.runIf(hasScript)("a terminal gets the display, and a file beside it the bytes", async () => {
  const box = sandbox();
  const { stdout } = await box.sh('script -qec "pith rows > file; pith rows" /dev/null < /dev/null');
  expect(stdout.match(/pith recall/g)).toHaveLength(1);
  expect(readFileSync(join(box.project, "file"), "utf8")).toBe(ROWS);
});

test("a raw recall counts as read unless it goes to a file", async () => {
  const box = sandbox();
  const id = await box.store(ROWS);
  const recalled = async () => (await box.json(["stats"])).total.recalled;
  await box.sh(`pith recall ${id} --raw > file`);
  expect(await recalled()).toBe(0);
  await box.sh(`pith recall ${id} --raw`);
  expect(await recalled()).toBeGreaterThan(5000);
});
