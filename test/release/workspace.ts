import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { afterAll } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export const readJson = (...path: string[]) => JSON.parse(readFileSync(join(...path), "utf8"));

/** The caller's environment, without what the package manager and the test runner have added to it. */
export const USER_ENV = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(?:npm_|PNPM_|VITEST|NODE_PATH$|NODE_ENV$|INIT_CWD$)/.test(name),
    ),
  ),
  PATH: process.env.PATH?.split(delimiter)
    .filter((folder) => !folder.startsWith(ROOT))
    .join(delimiter),
  TURBO_TELEMETRY_DISABLED: "1",
};

/** Resolves to stdout. A failure carries both streams. */
export async function run(program: string, args: string[], cwd: string, env: NodeJS.ProcessEnv = USER_ENV) {
  try {
    return (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

/** A folder that lasts as long as the test file. */
export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "pith-release-")));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function publicPackages(root = ROOT) {
  return ["packages", "packages/packs"]
    .flatMap((parent) => readdirSync(join(root, parent)).map((name) => join(root, parent, name)))
    .filter((folder) => existsSync(join(folder, "package.json")))
    .map((folder) => ({ folder, ...readJson(folder, "package.json") }))
    .filter((manifest) => !manifest.private);
}

export async function commitAll(folder: string) {
  await run("git", ["add", "--all"], folder);
  await run("git", ["commit", "--quiet", "--message=Release test"], folder);
}

/** A new repository of the checkout's files as they are now, committed or not, and nothing that was built. */
export async function copyCheckout(folder: string) {
  const listing = await run("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], ROOT);
  const paths = listing.split("\0").filter((path) => path !== "" && existsSync(join(ROOT, path)));
  for (const path of paths) cpSync(join(ROOT, path), join(folder, path));
  await run("git", ["init", "--quiet", "--initial-branch=main"], folder);
  const settings = { "user.name": "test", "user.email": "test@example.com", "commit.gpgSign": "false" };
  for (const setting of Object.entries(settings)) await run("git", ["config", ...setting], folder);
  await commitAll(folder);
}
