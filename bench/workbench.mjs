import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const PITH = join(ROOT, "packages/pith/bin/pith.cjs");
export const TOKENJUICE_VERSION = "0.8.5";

/** Installs the peer on first use, outside the workspace's own dependencies, and returns its entry. */
export function tokenjuice() {
  const prefix = join(ROOT, "node_modules/.cache", `tokenjuice-${TOKENJUICE_VERSION}`);
  const folder = join(prefix, "node_modules/tokenjuice");
  if (!existsSync(folder)) {
    const spec = `tokenjuice@${TOKENJUICE_VERSION}`;
    execFileSync("npm", ["install", "--prefix", prefix, "--ignore-scripts", "--silent", spec]);
  }
  return join(folder, JSON.parse(readFileSync(join(folder, "package.json"), "utf8")).bin.tokenjuice);
}

/** A scratch home and project. Its environment is built from nothing, so no setting of the user's counts. */
export class Workbench {
  folder = mkdtempSync(join(tmpdir(), "pith-bench-"));
  home = join(this.folder, "home");

  write(name, content, mode) {
    const path = join(this.folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content, { mode });
    return path;
  }

  /** Puts a program on PATH that prints these files and exits with this status. */
  standIn(program, files, status) {
    const quoted = files.map((file) => `'${file}'`).join(" ");
    this.write(join("bin", program), `#!/bin/sh\n/bin/cat ${quoted}\nexit ${status}\n`, 0o755);
  }

  /** Gives nothing when the process is still running after `timeout` milliseconds. */
  node(args, input = "", timeout = undefined) {
    const env = { PATH: `${join(this.folder, "bin")}:${process.env.PATH}`, HOME: this.home, LANG: "C.UTF-8" };
    const options = {
      cwd: this.folder,
      env,
      input,
      encoding: "utf8",
      maxBuffer: 2 ** 28,
      timeout,
      killSignal: "SIGKILL",
    };
    const result = spawnSync(process.execPath, args, options);
    if (result.error?.code === "ETIMEDOUT") return undefined;
    if (result.error) throw result.error;
    return result;
  }

  emptyHome() {
    rmSync(this.home, { recursive: true, force: true });
  }

  remove() {
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

export function markdownTable(heading, rows) {
  return [heading, heading.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
