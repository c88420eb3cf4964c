import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  copyFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { networkInterfaces } from "node:os";
import { dirname, join } from "node:path";
import type { Writable } from "node:stream";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const linesOf = (path: string) => readFileSync(path, "utf8").split("\n").filter(Boolean);
const PITH = here("../../pith");
const CLIENT_TIMEOUT_MS = 240_000;

export type Machine = ReturnType<typeof createMachine>;

/** An empty home, a project, and a PATH that holds `pith`, `okcmd`, `badcmd` and `shop-server`. */
export function createMachine() {
  if (Object.keys(networkInterfaces()).join() !== "lo") {
    throw new Error(
      "These tests start real agents. Run them with `npm run test:agents`, which isolates them.",
    );
  }
  // Not under /tmp, which sandboxes either hide or leave writable.
  const root = mkdtempSync("/var/tmp/pith-agents-");
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const [home, tmp, project, bin] = ["home", "tmp", "project", "bin"].map((name) => join(root, name));
  for (const folder of [home, tmp, project, bin]) mkdirSync(folder);
  const env = {
    HOME: home,
    TMPDIR: tmp,
    PWD: project,
    PATH: `${bin}:${dirname(process.execPath)}:/usr/bin:/bin:/usr/sbin`,
    SHELL: "/bin/bash",
    LANG: "C.UTF-8",
    TERM: "dumb",
    DO_NOT_TRACK: "1",
  };

  function write(path: string, content: string | object, mode = 0o644) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, typeof content === "string" ? content : JSON.stringify(content, null, 2), { mode });
  }
  /** Adds keys to a JSON file, which need not exist. */
  function merge(path: string, keys: object) {
    write(path, { ...(existsSync(path) && JSON.parse(readFileSync(path, "utf8"))), ...keys });
  }
  const program = (name: string, script: string) => write(join(bin, name), `#!/bin/sh\n${script}\n`, 0o755);

  // The logs are in the project, the one place where every sandbox lets a command write.
  const log = join(project, "runs.log");
  write(log, "");
  copyFileSync(here("okcmd.cjs"), join(project, "okcmd.cjs"));
  program("okcmd", `exec node "${project}/okcmd.cjs" "$@"`);
  program("badcmd", `echo badcmd >> "${log}"`);
  program("shop-server", `exec node "${here("shop-server.mjs")}"`);
  const launcher = join(root, "installed here", "pith.cjs");
  write(launcher, readFileSync(here("launcher.cjs"), "utf8"));
  for (const part of ["bin", "dist"])
    cpSync(join(PITH, part), join(dirname(launcher), part), { recursive: true });
  symlinkSync(join(PITH, "node_modules"), join(dirname(launcher), "node_modules"));
  write(join(project, "hooks.jsonl"), "");
  const probe = `touch "${home}/.probe" 2>/dev/null || echo "pith, with a read-only home" >> "${log}"`;
  program("pith", `${probe}\nexec node "${launcher}" "$@"`);
  execFileSync("git", ["init", "--quiet"], { cwd: project, env });
  // OpenCode would take a snapshot of this large file at every step.
  write(join(project, ".git/info/exclude"), "hooks.jsonl\n");

  async function run([file, ...args]: string[], extraEnv = {}, type?: (stdin: Writable) => void) {
    const child = spawn(file, args, {
      cwd: project,
      env: { ...env, ...extraEnv },
      stdio: [type ? "pipe" : "ignore", "pipe", "pipe"],
      timeout: CLIENT_TIMEOUT_MS,
      killSignal: "SIGKILL",
    });
    type?.(child.stdin);
    const [stdout, stderr, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, "exit"),
    ]);
    if (status !== 0) throw new Error(`${file} ended with ${status}\n${stdout}\n${stderr}`);
    return stdout;
  }

  return {
    root,
    home,
    project,
    write,
    merge,
    program,
    run,
    pith: (...args: string[]) => run([join(bin, "pith"), ...args]),
    launcher,
    commandsRun: () => linesOf(log),
    hookCalls: () => linesOf(join(project, "hooks.jsonl")).map((line) => JSON.parse(line)),
  };
}
