import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { canMount, hasScript, idIn, NUMBERS, onLinux, sandbox } from "./sandbox.js";

const SHELLS = ["sh", "bash", "zsh"].filter((shell) => spawnSync(shell, ["-c", ":"]).status === 0);

/** Starts `SHELL -c LINE` as agents do, and prints what it captured. Node's own pipes are sockets. */
const AGENT = `
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const [capture, ...words] = process.argv.slice(2);
const run = (program, args, stdio) => spawnSync(program, args, { stdio: ["pipe", ...stdio] });
if (capture === "sockets") run(words[0], words.slice(1), [1, 2]);
if (capture === "file") {
  const fd = fs.openSync("captured", "w");
  run(words[0], words.slice(1), [fd, fd]);
  fs.writeSync(1, fs.readFileSync("captured"));
}
if (capture.endsWith("pipe") || capture.endsWith("pipes")) {
  // It lends the two pipes that its own shell made, while its own streams lead elsewhere.
  run(words[0], words.slice(1), [3, capture === "one pipe" ? 3 : 4]);
}`;

const CAPTURES = {
  sockets: "node agent.cjs sockets",
  "one file": "node agent.cjs file",
  "one pipe": 'lend() { "$@" 3>&1 >/dev/null 2>&1 | cat; }; lend node agent.cjs "one pipe"',
  "two pipes":
    'lend() { { "$@" 4>&1 >/dev/null 2>&1 | cat >&2; } 3>&1 | cat; }; lend node agent.cjs "two pipes"',
};

function underAgent(capture: string, shell: string) {
  const box = sandbox();
  box.write("agent.cjs", AGENT);
  box.write("job", "seq 9000; echo warned >&2");
  return {
    read: (name: string) => readFileSync(join(box.project, name), "utf8"),
    run: (line: string) => box.launch("sh", ["-c", `${CAPTURES[capture]} ${shell} -c "$0"`, line]).done,
  };
}

const COMBINATIONS = Object.keys(CAPTURES).flatMap((capture) => SHELLS.map((shell) => [capture, shell]));

describe.runIf(onLinux).each(COMBINATIONS)(
  "an agent that captures through %s, and runs %s",
  (capture, shell) => {
    test("gets the display of what its shell leaves in place", async () => {
      const { run, read } = underAgent(capture, shell);
      const lines = [
        "pith sh job",
        "{ pith sh job 2>&1; } < /dev/null",
        "pith sh job 2> errors",
        "timeout 60 pith sh job",
      ];
      const { stdout } = await run(lines.join("; "));
      expect(stdout.match(/pith recall/g)).toHaveLength(lines.length);
      expect(read("errors")).toBe("warned\n");
    });

    test("has the command's own bytes sent to files and programs", async () => {
      const { run, read } = underAgent(capture, shell);
      const { stdout, stderr } = await run(
        `pith sh job > file
       pith sh job > both 2>&1
       { pith sh job; } > group 2>&1
       timeout 60 pith sh job 2> /dev/null | cat > wrapped
       echo "$(cd . && pith sh job 2>&1; true)" > substituted
       pith sh job 2>&1 | cat > piped`,
      );
      expect(stdout + stderr).toBe("warned\n");
      for (const name of ["file", "wrapped"]) expect(read(name) === NUMBERS, name).toBe(true);
      for (const name of ["both", "group", "substituted", "piped"]) {
        expect(read(name) === `${NUMBERS}warned\n`, name).toBe(true);
      }
    });
  },
);

test("binary output survives a pipe, the exit status is kept, and nothing is stored", async () => {
  const box = sandbox();
  box.write("numbers", NUMBERS);
  const { stdout } = await box.sh(
    "pith gzip -c numbers | gzip -d; pith sh -c 'seq 9000; exit 3' > file; echo $?",
  );
  expect(stdout).toBe(`${NUMBERS}3\n`);
  expect(await box.json(["runs"])).toEqual([]);
});

test.runIf(canMount)(
  "all this holds in a sandbox whose processes have other ids than /proc shows",
  async () => {
    const box = sandbox();
    box.write(
      "job",
      `pith seq 9000 2>&1 | wc -l
     pith sh -c 'kill -40 $$' 2> /dev/null; echo $?
     pith sh -c 'sh -c "touch ready; exec sleep 100"; echo unreached' 2> notices &
     until [ -e ready ]; do sleep 0.05; done; kill $!; wait $!; echo $?; cat notices`,
    );
    const { stdout } = await box.sh("unshare -rpf sh job");
    expect(stdout).toBe("9000\n168\n143\npith: killed by SIGTERM\n");
  },
);

test("a reader that has had enough ends the command", async () => {
  const { stdout, stderr } = await sandbox().sh("pith yes ready | head -1");
  expect([stdout, stderr]).toEqual(["ready\n", ""]);
});

test.each(["PITH=on pith seq 9000", "pith --json seq 9000", "seq 9000 | pith filter"])(
  "`%s` condenses into a file all the same",
  async (line) => {
    const box = sandbox();
    const { stdout } = await box.sh(`${line} > file; cat file`);
    expect((await box.pith(["recall", idIn(stdout), "--raw"])).stdout).toBe(NUMBERS);
  },
);

test.runIf(hasScript)("a terminal gets the display, and a file beside it the bytes", async () => {
  const box = sandbox();
  const { stdout } = await box.sh('script -qec "pith seq 9000 > file; pith seq 9000" /dev/null < /dev/null');
  expect(stdout.match(/pith recall/g)).toHaveLength(1);
  expect(readFileSync(join(box.project, "file"), "utf8")).toBe(NUMBERS);
});

test("a raw recall counts as read unless it goes to a file", async () => {
  const box = sandbox();
  const id = await box.store(NUMBERS);
  const recalled = async () => (await box.json(["stats"])).total.recalled;
  await box.sh(`pith recall ${id} --raw > file`);
  expect(await recalled()).toBe(0);
  await box.sh(`pith recall ${id} --raw`);
  expect(await recalled()).toBeGreaterThan(5000);
});
