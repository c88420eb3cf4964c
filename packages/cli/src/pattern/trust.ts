import { distrustProject, PROJECT_FOLDER, projectTrust, trustProject } from "@pith/runtime/internal";
import type { Command } from "commander";
import { notice, print } from "../print.js";
import { openPith } from "../startup/open.js";

async function trust({ revoke }: { readonly revoke?: true }): Promise<void> {
  const pith = openPith();
  const { store } = pith;
  const { root } = store.project;
  if (revoke) {
    distrustProject(store);
    print(`${root} is not trusted.\n`);
    return;
  }
  const project = projectTrust(pith);
  if (project.state === "empty") {
    throw new Error(
      `${root} has nothing to trust: no files in ${PROJECT_FOLDER}, and no pack in its package.json`,
    );
  }
  trustProject(store, project);
  print(`Trusted in ${root}, until one of them changes:\n`);
  for (const path of project.files.keys()) print(`  ${path}\n`);

  // Load the patterns now. That reports any that are broken, and fills the cache for a sandbox that cannot write it.
  const trusting = openPith();
  [...trusting.notices, ...(await trusting.loadRegistry()).notices].forEach(notice);
}

export function defineTrust(command: Command): void {
  command.option("--revoke", "make them inactive again").action(trust);
}
