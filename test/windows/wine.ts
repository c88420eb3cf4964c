import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, win32 } from "node:path";
import { inject } from "vitest";

export const NODE_FOLDER = String.raw`C:\Program Files\nodejs`;
export const NODE = win32.join(NODE_FOLDER, "node.exe");
/** Where `npm install -g` puts pith, for a user whose name a shell could misread. */
export const GLOBAL_FOLDER = String.raw`C:\users\Ann O'Neil & Co\npm`;
export const PITH = win32.join(GLOBAL_FOLDER, "node_modules/pith/bin/pith.cjs");
export const AGENT = String.raw`C:\agent.cjs`;

/** The file that stands behind a path on drive C. */
export const onDisk = (prefix: string, path: string) => join(prefix, "drive_c", ...path.split("\\").slice(1));

/** Runs one of Wine's programs, with nothing of this machine's environment but its PATH. */
export async function inPrefix(prefix: string, program: string, args: string[]) {
  const env = {
    PATH: process.env.PATH,
    HOME: dirname(prefix),
    LANG: "C.UTF-8",
    WINEPREFIX: prefix,
    WINEDEBUG: "-all",
    // Wine would offer to download these two.
    WINEDLLOVERRIDES: "mscoree,mshtml=",
  };
  const [status] = await once(spawn(program, args, { env, stdio: "ignore", timeout: 200_000 }), "exit");
  return status;
}

/** An empty home and project on drive C. */
export function windows() {
  const prefix = inject("prefix");
  const root = `C:\\${basename(mkdtempSync(onDisk(prefix, String.raw`C:\test-`)))}`;
  const [home, project] = [`${root}\\home`, `${root}\\my project`];
  const fileOf = (path: string) => onDisk(prefix, win32.resolve(project, path));
  for (const folder of [home, project]) mkdirSync(fileOf(folder));
  const read = (path: string) => readFileSync(fileOf(path), "utf8");
  function write(path: string, content: string | Buffer) {
    mkdirSync(dirname(fileOf(path)), { recursive: true });
    writeFileSync(fileOf(path), content);
  }

  const PATH = [NODE_FOLDER, GLOBAL_FOLDER, String.raw`C:\windows\system32`].join(";");
  const env = { PATH, USERPROFILE: home, npm_config_update_notifier: "false" };
  let requests = 0;
  async function run(program: string, args: string[], options = {}) {
    const [request, result] = [`${root}\\request-${++requests}`, `${root}\\result-${requests}`];
    write(
      request,
      JSON.stringify({ program, args, cwd: project, ...options, env: { ...env, ...options.env } }),
    );
    await inPrefix(prefix, "wine", [NODE, AGENT, request, result]);
    return JSON.parse(read(result));
  }

  return {
    home,
    project,
    read,
    readBytes: (path: string) => readFileSync(fileOf(path)),
    run,
    write,
    pith: (args: string[], options = {}) => run(NODE, ["--", PITH, ...args], options),
    cmd: (line: string, options = {}) =>
      run("cmd.exe", ["/c", `"${line}"`], { ...options, windowsVerbatimArguments: true }),
  };
}
