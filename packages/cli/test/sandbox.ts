import { spawn, spawnSync } from "node:child_process";
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";

export const PITH = fileURLToPath(new URL("../bin/pith.cjs", import.meta.url));

/** Large enough to be condensed and stored. */
export const NUMBERS = `${Array.from({ length: 9000 }, (_, index) => index + 1).join("\n")}\n`;

/** As large, and what the sandbox's command `rows` prints. Its lines are few, so pith reads it several times as fast. */
export const ROWS = Array.from(
  { length: 220 },
  (_, index) => `${String(index + 1).padStart(199, "0")}\n`,
).join("");

export const onLinux = process.platform === "linux";
export const canMount = spawnSync("unshare", ["-rm", "mount", "-t", "tmpfs", "none", "/tmp"]).status === 0;
export const hasScript = onLinux && spawnSync("script", ["--version"]).status === 0;

/** A shell line that waits until the test writes the file `go`, or has ended. */
export const UNTIL_GO = 'until [ -e go ] || [ ! -d "$HOME" ]; do sleep 0.05; done';

export const idIn = (text: string) => /pith recall ([a-z0-9]+)/.exec(text)?.[1] ?? "none";

export const eventually = (read: () => unknown) => expect.poll(read, { timeout: 30_000, interval: 20 });

export function filesUnder(folder: string) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
}

interface Options {
  env?: Record<string, string>;
  cwd?: string;
  input?: string | Buffer;
  keepsStdinOpen?: boolean;
}

/** An empty home, temporary folder and project, with the built executable on PATH. */
export function sandbox(executable = PITH, onFinished = onTestFinished) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "pith-test-")));
  onFinished(() => rmSync(root, { recursive: true, force: true, maxRetries: 5 }));
  const [home, temporary, project] = ["home", "tmp", "project"].map((name) => join(root, name));
  for (const folder of [home, temporary, project]) mkdirSync(folder);

  function write(path: string, content: string | Buffer, mode = 0o644) {
    const file = path.startsWith("/") ? path : join(project, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content, { mode });
    return file;
  }
  const bin = join(root, "bin");
  mkdirSync(bin);
  symlinkSync(executable, join(bin, "pith"));
  symlinkSync(process.execPath, join(bin, "node"));
  write(join(bin, "rows"), "#!/bin/sh\nexec seq -f %0199g 220\n", 0o755);
  const env = { PATH: `${bin}:${process.env.PATH}`, HOME: home, TMPDIR: temporary, LANG: "C.UTF-8" };

  /** Starts a process as the leader of a group of its own. */
  function launch(program: string, args: string[], options: Options = {}) {
    const child = spawn(program, args, {
      cwd: options.cwd ?? project,
      env: { ...env, ...options.env },
      detached: true,
    });
    // A test that fails half-way must not leave its command waiting.
    onFinished(() => void child.kill());
    child.stdin.on("error", () => {}).write(options.input ?? "");
    if (!options.keepsStdinOpen) child.stdin.end();
    const [out, err]: Buffer[][] = [[], []];
    child.stdout.on("data", (chunk) => out.push(chunk));
    child.stderr.on("data", (chunk) => err.push(chunk));
    const stdout = () => Buffer.concat(out).toString();
    const stderr = () => Buffer.concat(err).toString();
    const done = new Promise((resolve) => child.on("close", resolve)).then((status) => {
      const bytes = Buffer.concat(out);
      return { status, bytes, stdout: bytes.toString(), stderr: stderr() };
    });
    return { pid: child.pid as number, stdin: child.stdin, stdout, stderr, done };
  }
  const start = (args: string[], options?: Options) =>
    launch(process.execPath, [executable, ...args], options);
  const pith = (args: string[], options?: Options) => start(args, options).done;

  return {
    root,
    home,
    temporary,
    project,
    env,
    state: join(home, ".local/state/pith"),
    write,
    launch,
    start,
    pith,
    sh: (line: string, options?: Options) => launch("/bin/sh", ["-c", line], options).done,
    json: async (args: string[], options?: Options) =>
      JSON.parse((await pith([...args, "--json"], options)).stdout),
    configure: (settings: object | string) =>
      write(
        join(home, ".config/pith/config.json"),
        typeof settings === "string" ? settings : JSON.stringify(settings),
      ),
    /** Stores `text` as the output of a failing `command`, and returns the run's id. */
    store: async (text: string, command = "make", options?: Options) =>
      idIn((await pith(["filter", "--command", command, "--exit", "1"], { input: text, ...options })).stdout),
  };
}
