// Installs and builds the workspace for `npm start`, `npm test` and an install from git.
// It runs before any dependency exists, so it imports nothing but Node.
import { spawnSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { constants } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const [task, ...taskArguments] = process.argv.slice(2);

/** npm builds an install from git in a clone in its cache, which it means to delete afterwards. */
const isNpmsClone = /[\\/]_cacache[\\/]tmp[\\/]git-clone[^\\/]*[\\/]?$/.test(root);
/** It runs `prepare` there twice: as it installs the clone's dependencies, and then to pack it. */
const isAboutToBePacked = isNpmsClone && !process.env._PACOTE_NO_PREPARE_;
const isWindows = process.platform === "win32";
/** On Windows `npx` is a batch file, which only a shell could start. */
const NPX = isWindows
  ? [process.execPath, join(dirname(process.execPath), "node_modules/npm/bin/npx-cli.js")]
  : ["npx"];

/** npm hides what a script prints during an install, so this goes to the terminal itself where there is one. */
function say(message) {
  try {
    writeFileSync(isWindows ? "\\\\.\\CONOUT$" : "/dev/tty", `\r\x1b[Kpith: ${message}\n`, { flag: "r+" });
  } catch {
    process.stderr.write(`pith: ${message}\n`);
  }
}

function exitStatus({ status, signal }) {
  return status ?? 128 + (constants.signals[signal] ?? 0);
}

function pnpm(args, stdio) {
  const env = { ...process.env, TURBO_TELEMETRY_DISABLED: "1", TURBO_NO_UPDATE_NOTIFIER: "1" };
  // A global install would otherwise pass its mode on to the installs inside it.
  for (const setting of ["global", "prefix", "location", "force"]) delete env[`npm_config_${setting}`];
  // The build's downloads then go with the clone, and do not stay in the user's caches.
  for (const setting of isNpmsClone ? ["cache", "cache_dir", "state_dir", "store_dir"] : [])
    env[`npm_config_${setting}`] = join(root, ".downloads", setting);
  const [program, ...npxArguments] = NPX;
  const result = spawnSync(program, [...npxArguments, "--yes", manifest.packageManager, ...args], {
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

const lock = readFileSync(join(root, "pnpm-lock.yaml"), "utf8");

function markerOf(tools) {
  return join(root, "node_modules", `.installed-${tools.join("+")}`);
}

/** Whether this lock file was installed before, with these tools. */
function isInstalled(tools = []) {
  return existsSync(markerOf(tools)) && readFileSync(markerOf(tools), "utf8") === lock;
}

function install(tools = []) {
  if (isInstalled(tools)) return;
  const skipped = OPTIONAL_TOOLS.filter((name) => !tools.includes(name)).map((name) => `--filter=!${name}`);
  pnpm(["install", "--frozen-lockfile", "--config.confirmModulesPurge=false", ...skipped], QUIET);
  writeFileSync(markerOf(tools), lock);
}

function installAndBuild(tools) {
  install(tools);
  pnpm(["exec", "turbo", "run", "build", "--output-logs=errors-only"], QUIET);
}

/** For a person who waits. The second time, there is nothing to tell. */
function installAndBuildAloud() {
  if (!isInstalled()) {
    say("1/2 downloading the tools that build it");
    install();
    say("2/2 building, which takes a minute or two");
  }
  installAndBuild();
}

/** The global package, when `npm install -g git+…` has made it a link to this clone, which it will delete. */
function doomedGlobalLink() {
  const { npm_config_global, npm_config_global_prefix } = process.env;
  if (npm_config_global !== "true") return undefined;
  const installed = join(npm_config_global_prefix, isWindows ? "" : "lib", "node_modules", manifest.name);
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

/** npm exits before it has deleted a large clone, so all that it will not pack goes first. */
function emptyClone() {
  const keepOnly = (folder, kept) => {
    for (const name of readdirSync(folder).filter((entry) => !kept.includes(entry)))
      rmSync(join(folder, name), { recursive: true, force: true, maxRetries: 3 });
  };
  keepOnly(root, ["package.json", "README.md", "LICENSE", "packages"]);
  keepOnly(join(root, "packages"), ["pith"]);
  keepOnly(join(root, "packages/pith"), ["package.json", "README.md", "bin", "dist"]);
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
  "test:windows"() {
    installAndBuild();
    // They are for Windows, so npm must be made to install them here.
    const options = ["--force", "--no-bin-links", "--ignore-scripts", "--no-package-lock", "--no-audit"];
    pnpm(["exec", "npm", "install", "--prefix=test/windows/programs", ...options], QUIET);
    pnpm(["exec", "vitest", "run", "--root=test/windows", ...taskArguments], "inherit");
  },
  tarball() {
    installAndBuildAloud();
    pnpm(["--filter=pith", "pack", `--out=${join(root, "pith.tgz")}`], QUIET);
    console.log("Wrote pith.tgz. To install it: npm install -g ./pith.tgz");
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
    installAndBuildAloud();
    if (!isAboutToBePacked) return;
    const link = doomedGlobalLink();
    if (link) restoreFolder(link);
    emptyClone();
    say(`built. To npm, as in npm uninstall, its name is ${manifest.name}`);
  },
};

tasks[task]();
