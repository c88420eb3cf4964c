import { join, relative } from "node:path";
import { type Origin, Registry } from "@pith/core";
import type { Store } from "@pith/store";
import type { Config } from "../config/config.js";
import { messageOf } from "../errors.js";
import type { compileWhatWorks } from "./compile.js";
import type { PackPlaces } from "./packs.js";
import { type FoundPack, userPacks } from "./packs.js";
import { isPatternFile, nameOfPatterns, patternFilesIn, readFiles, readPlainFile } from "./sources.js";
import { type ProjectTrust, projectTrust, trustNotice } from "./trust.js";

export interface PatternSources extends PackPlaces {
  /** The result may be kept in `cacheFile`. */
  compilePatterns(
    ...args: [...Parameters<typeof compileWhatWorks>, cacheFile: string]
  ): ReturnType<typeof compileWhatWorks>;
}

/** The part of a setup that decides which patterns are in use. */
export interface RegistrySetup {
  readonly config: Config;
  readonly store: Store;
  readonly installation: PatternSources;
}

export interface ListedPack extends FoundPack {
  /** `shadowed`: a pack of the same name is used in its place. */
  readonly state: "enabled" | "disabled" | "untrusted" | "shadowed" | "broken";
  readonly enabled: boolean;
}

export interface LoadedRegistry {
  readonly registry: Registry;
  /** Every pack that was found, in use or not. */
  readonly packs: readonly ListedPack[];
  /** One line for each thing that was skipped. */
  readonly notices: readonly string[];
}

class Loader {
  readonly registry = new Registry();
  readonly packs: ListedPack[] = [];
  readonly notices: string[] = [];
  readonly #setup: RegistrySetup;
  readonly #trust: ProjectTrust;

  constructor(setup: RegistrySetup, trust: ProjectTrust) {
    this.#setup = setup;
    this.#trust = trust;
  }

  addPack(pack: FoundPack): void {
    const state = this.#reasonToSkip(pack) ?? (this.#register(pack) ? "enabled" : "broken");
    this.packs.push({ ...pack, state, enabled: state === "enabled" });
  }

  addPatterns(origin: Origin, files: ReadonlyMap<string, Buffer>, cacheName: string): void {
    const sources = [...files]
      .filter(([path]) => isPatternFile(path))
      .map(([file, bytes]) => ({ file, text: bytes.toString() }));
    if (sources.length === 0) return;
    const name = nameOfPatterns(origin);
    try {
      const cacheFile = join(this.#setup.store.folders.cache, "patterns", `${cacheName}.json`);
      const { pack, notices } = this.#setup.installation.compilePatterns(name, sources, cacheFile);
      this.registry.register(pack, origin);
      this.notices.push(...notices);
    } catch (error) {
      this.notices.push(`${name} are skipped: ${messageOf(error)}`);
    }
  }

  #reasonToSkip({ name, source }: FoundPack): ListedPack["state"] | undefined {
    if (this.#setup.config.packs.disabled.includes(name)) return "disabled";
    if (source === "project" && this.#trust.state !== "trusted") return "untrusted";
    return this.packs.some((other) => other.name === name && other.enabled) ? "shadowed" : undefined;
  }

  #read({ name, file, source }: FoundPack): unknown {
    const trusted = this.#trust.files.get(relative(this.#setup.store.project.root, file));
    const bytes = source === "project" ? trusted : readPlainFile(file);
    if (!bytes) throw new Error(`${file} cannot be read`);
    return { ...JSON.parse(new TextDecoder().decode(bytes)), name };
  }

  #register(pack: FoundPack): boolean {
    try {
      const known = this.registry.issues.length;
      this.registry.register(pack.load?.() ?? this.#read(pack), "pack");
      return this.registry.issues
        .slice(known)
        .every(({ kind }) => kind === "conflict" || kind === "overridden");
    } catch (error) {
      this.notices.push(`pack ${pack.name} is skipped: ${messageOf(error)}`);
      return false;
    }
  }
}

/** Never throws: what is broken is named in `notices` and skipped. */
export function loadRegistry(setup: RegistrySetup): LoadedRegistry {
  const { folders, project } = setup.store;
  const trust = projectTrust(setup);
  const loader = new Loader(setup, trust);
  for (const pack of [...trust.packs, ...userPacks(folders, setup.installation)]) loader.addPack(pack);
  const user = readFiles(patternFilesIn(folders.config));
  loader.addPatterns("user", user.files, "user");
  if (trust.state === "trusted") loader.addPatterns("project", trust.files, project.key);

  const { registry, packs } = loader;
  const issues = registry.issues.filter(({ kind }) => kind !== "overridden").map(({ message }) => message);
  const ofProject = trustNotice(trust) ?? trust.notices;
  return { registry, packs, notices: [loader.notices, user.notices, ofProject, issues].flat() };
}
