import { formatRuns, listRuns, summarizeRun, sweep } from "@pith/store";
import type { Command } from "commander";
import { wholeNumber } from "../options.js";
import { notice, print, printJson } from "../print.js";
import { openPith } from "../startup/open.js";

const LISTED_BY_DEFAULT = 20;

interface Options {
  readonly all?: true;
  readonly limit?: number;
  readonly json?: true;
}

function runs({ all, json, limit = json ? Number.POSITIVE_INFINITY : LISTED_BY_DEFAULT }: Options): void {
  const { store, notices } = openPith();
  notices.forEach(notice);
  try {
    sweep(store);
  } catch {
    // A store that is read-only can still be listed.
  }
  const found = listRuns(store, { allProjects: all });
  const listed = found.slice(0, limit);
  if (json) {
    printJson(listed.map(summarizeRun));
    return;
  }
  print(formatRuns(listed));
  if (found.length > limit) print(`[${found.length - limit} older: add --limit ${found.length}]\n`);
}

export function define(command: Command): void {
  command
    .option("--all", "of every project, not only this one")
    .option("-n, --limit <count>", `how many to list (default: ${LISTED_BY_DEFAULT})`, wholeNumber(1))
    .option("--json", "print them as JSON, with no default limit")
    .action(runs);
}
