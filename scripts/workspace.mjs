// Installs and builds the workspace for `npm start`, `npm test` and an install from git.
// It runs before any dependency exists, so it imports nothing but Node.
import { spawnSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  lstatSync,
  readFileSync,
  realpathSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { constants } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const [task, ...taskArguments] = process.argv.slice(2);

function exitStatus({ status, signal }) {
  return status ?? 128 + (constants.signals[signal] ?? 0);
}

function pnpm(args, stdio) {
  const env = { ...process.env, TURBO_TELEMETRY_DISABLED: "1", TURBO_NO_UPDATE_NOTIFIER: "1" };
  // A global install would otherwise pass its mode on to the installs inside it.
  for (const setting of ["global", "prefix", "location", "force"]) delete env[`npm_config_${setting}`];
  const result = spawnSync("npx", ["--yes", manifest.packageManager, ...args], {
    cwd: root,
    env,
    stdio,
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  if (result.error) throw result.error;
  if (result.status === 0) return;
  process.stderr.write(`${result.stdout ?? ""}${result.stderr ?? ""}`);
  process.exit(exitStatus(result));
}

/** Stdin and both output streams belong to the command that follows, so these steps are silent unless they fail. */
const QUIET = ["ignore", "pipe", "pipe"];
/** Each is a large install, which only its own task needs. `pith-pat` is the extension for VS Code. */
const OPTIONAL_TOOLS = ["release-tests", "structure-tests", "mutation-tests", "browser-tests", "pith-pat"];

/** Does nothing if this lock file was installed before, with these tools. */
function install(tools = []) {
  const marker = join(root, "node_modules", `.installed-${tools.join("+")}`);
  const lock = readFileSync(join(root, "pnpm-lock.yaml"), "utf8");
  if (existsSync(marker) && readFileSync(marker, "utf8") === lock) return;
  const skipped = OPTIONAL_TOOLS.filter((name) => !tools.includes(name)).map((name) => `--filter=!${name}`);
  pnpm(["install", "--frozen-lockfile", "--config.confirmModulesPurge=false", ...skipped], QUIET);
  writeFileSync(marker, lock);
}

function installAndBuild(tools) {
  install(tools);
  pnpm(["exec", "turbo", "run", "build", "--output-logs=errors-only"], QUIET);
}

/** The global package, when `npm install -g git+…` has made it a link to this clone, which it will delete. */
function doomedGlobalLink() {
  const { npm_config_global, npm_config_global_prefix, _PACOTE_NO_PREPARE_ } = process.env;
  const isGitInstall = npm_config_global === "true" && basename(root).startsWith("git-clone");
  if (!isGitInstall || _PACOTE_NO_PREPARE_) return undefined;
  const installed = join(npm_config_global_prefix, "lib", "node_modules", manifest.name);
  const isLink = existsSync(installed) && lstatSync(installed).isSymbolicLink();
  return isLink && realpathSync(installed) === realpathSync(root) ? installed : undefined;
}

/** The link replaced a folder into which npm had already put the dependencies, so they are put back. */
function restoreFolder(installed) {
  unlinkSync(installed);
  for (const name of Object.keys(manifest.optionalDependencies)) {
    if (!existsSync(join(root, "node_modules", name))) continue;
    // pnpm keeps a package and its own dependencies side by side.
    const family = realpathSync(join(root, "node_modules", name)).slice(0, -name.length);
    cpSync(family, join(installed, "node_modules"), { recursive: true, dereference: true });
  }
}

const tasks = {
  start() {
    installAndBuild();
    const executable = join(root, manifest.bin.pith);
    const cwd = process.env.INIT_CWD;
    const result = spawnSync(process.execPath, ["--", executable, ...taskArguments], {
      cwd,
      stdio: "inherit",
    });
    process.exit(exitStatus(result));
  },
  build() {
    installAndBuild();
  },
  test() {
    install();
    pnpm(["exec", "vitest", "run", ...taskArguments], "inherit");
  },
  "test:watch"() {
    install();
    pnpm(["exec", "vitest", "watch", ...taskArguments], "inherit");
  },
  "test:release"() {
    installAndBuild(["release-tests"]);
    pnpm(["exec", "vitest", "run", "--root=test/release", ...taskArguments], "inherit");
  },
  "test:structure"() {
    // knip follows the imports of the other tools too.
    installAndBuild(["structure-tests", "browser-tests", "pith-pat"]);
    pnpm(["--filter=structure-tests", "run", "check"], "inherit");
  },
  "test:browser"() {
    installAndBuild(["browser-tests"]);
    pnpm(["exec", "vitest", "run", "--root=test/browser", ...taskArguments], "inherit");
  },
  vsix() {
    install(["pith-pat"]);
    pnpm(["--filter=pith-pat", "run", "package"], "inherit");
  },
  "test:mutation"() {
    installAndBuild(["mutation-tests"]);
    pnpm(["exec", "node", "test/mutation/run.mjs", ...taskArguments], "inherit");
  },
  prepare() {
    // pnpm runs `prepare` at the end of the install that this script starts.
    if (process.env.npm_config_user_agent?.startsWith("pnpm")) return;
    installAndBuild();
    const link = doomedGlobalLink();
    if (link) restoreFolder(link);
  },
};

tasks[task]();
