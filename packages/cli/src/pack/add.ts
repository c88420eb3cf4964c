import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { type Pack, Registry } from "@pith/core";
import { compilePack, readSources } from "@pith/pat";
import type { Command } from "commander";
import { type Context, loadContext } from "../context.js";
import { messageOf, notice, print, printError } from "../print.js";
import { loadRegistry } from "../registry/index.js";
import { addedPackFile } from "../registry/packs.js";
import { patternFilesIn } from "../registry/sources.js";
import type { Fetched } from "./fetch.js";
import { type Manifest, readJsonFile, readManifest } from "./manifest.js";
import { resolvePackName } from "./names.js";

const HOW_TO_REMOVE = {
  bundled: "is part of this pith; pith pack disable turns it off",
  installed: "is installed beside the command; uninstall it with npm, or use pith pack disable",
  project: "is in this project's package.json; uninstall it there, or use pith pack disable",
} as const;

function packOf({ folder, isBuilt }: Fetched, { name, packFile, pith }: Manifest): Pack {
  const useSources = patternFilesIn(folder).length > 0 && !(isBuilt && existsSync(packFile));
  const content = useSources ? compilePack(name, readSources(folder)) : readJsonFile(packFile, pith.pack);
  const pack = { ...(content as Pack), name };
  const refusal = new Registry([pack]).issues.find(({ kind }) => kind !== "overridden");
  if (refusal) throw new Error(refusal.message);
  if (pack.patterns.length === 0) throw new Error(`${name} holds no pattern`);
  return pack;
}

/** Only the compiled patterns are kept: no code, and none of the package's dependencies. */
function install({ store, config }: Context, fetched: Fetched): void {
  const manifest = readManifest(fetched.folder);
  const { name, version } = manifest;
  const pack = packOf(fetched, manifest);
  const path = addedPackFile(store.folders, name);
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  writeFileSync(`${path}.${process.pid}`, JSON.stringify(pack), { mode: 0o600 });
  renameSync(`${path}.${process.pid}`, path);
  const patterns = pack.patterns.map((pattern) => pattern.name).join(", ");
  print(`Added ${name}${version ? ` ${version}` : ""}: ${patterns}\n`);
  if (config.packs.disabled.includes(name)) notice(`it is disabled; to use it: pith pack enable ${name}`);
}

async function add(specs: string[]): Promise<void> {
  const { fetchPackage } = await import("./fetch.js");
  const context = loadContext();
  for (const spec of specs) {
    const scratch = mkdtempSync(join(tmpdir(), "pith-pack-"));
    try {
      install(context, fetchPackage(spec, scratch));
    } catch (error) {
      printError(`pith: ${spec} was not added: ${messageOf(error)}\n`);
      process.exitCode = 1;
    } finally {
      rmSync(scratch, { recursive: true, force: true });
    }
  }
  loadRegistry(context).notices.forEach(notice);
}

function remove(given: string[], { all }: { readonly all?: true }, command: Command): void {
  if (given.length > 0 === (all === true)) command.error("error: name some packs, or give --all");
  const { packs } = loadRegistry(loadContext());
  const added = packs.filter(({ source }) => source === "added");
  const known = packs.map(({ name }) => name);
  const named = given.map((word) => {
    const name = resolvePackName(word, known);
    const pack = [...added, ...packs].find((candidate) => candidate.name === name);
    if (pack && pack.source !== "added") throw new Error(`${name} ${HOW_TO_REMOVE[pack.source]}`);
    return name;
  });
  for (const { name, file } of added.filter((pack) => all || named.includes(pack.name))) {
    rmSync(file);
    print(`Removed ${name}\n`);
  }
}

export function defineAdd(command: Command): void {
  command
    .argument("<specs...>", "an npm name, a tarball, a folder or a git URL; adding a pack again updates it")
    .action(add);
}

export function defineRemove(command: Command): void {
  command.argument("[names...]").option("--all", "every pack that you added").action(remove);
}
