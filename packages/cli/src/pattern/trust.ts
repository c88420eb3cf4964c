import type { Command } from "commander";
import { loadContext } from "../context.js";
import { notice, print } from "../print.js";
import { loadRegistry } from "../registry/index.js";
import { distrustProject, PROJECT_FOLDER, projectTrust, trustProject } from "../registry/trust.js";

function trust({ revoke }: { readonly revoke?: true }): void {
  const { store } = loadContext();
  const { root } = store.project;
  if (revoke) {
    distrustProject(store);
    print(`${root} is not trusted.\n`);
    return;
  }
  const project = projectTrust(store);
  if (project.state === "empty") {
    throw new Error(
      `${root} has nothing to trust: no files in ${PROJECT_FOLDER}, and no pack in its package.json`,
    );
  }
  trustProject(store, project);
  print(`Trusted in ${root}, until one of them changes:\n`);
  for (const path of project.files.keys()) print(`  ${path}\n`);

  // Loading them now names what is broken, and leaves the cache warm for a sandbox that cannot write it.
  const trusting = loadContext();
  [...trusting.notices, ...loadRegistry(trusting).notices].forEach(notice);
}

export function defineTrust(command: Command): void {
  command.option("--revoke", "make them inactive again").action(trust);
}
