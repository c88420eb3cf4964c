import { closeSync } from "node:fs";
import { join } from "node:path";
import { checkStore, formatSize, statistics } from "@pith/store";
import type { Command } from "commander";
import { paintMark } from "../colour.js";
import { switchOf } from "../condense/exempt.js";
import { CONFIG_FILE } from "../config/config.js";
import { type Context, loadContext } from "../context.js";
import { adviseOn } from "../official.js";
import { print, printJson } from "../print.js";
import { loadRegistry } from "../registry/index.js";
import { openPipe } from "../run/pipe.js";
import { checkAgents } from "./init.js";

const MARKS = { ok: "✓", warning: "!", error: "✗" } as const;
const RECENT_DAYS = 30;

interface Check {
  readonly name: string;
  readonly status: keyof typeof MARKS;
  readonly detail: string;
}

const ok = (name: string, detail: string): Check => ({ name, status: "ok", detail });
const warning = (name: string, detail: string): Check => ({ name, status: "warning", detail });
const error = (name: string, detail: string): Check => ({ name, status: "error", detail });

function checkConfiguration({ configFiles, notices, store, env }: Context): Check[] {
  const checks = [
    ...configFiles.map((path) => ok("configuration", path)),
    ...notices.map((line) => error("configuration", line)),
  ];
  const defaults = ok("configuration", `the defaults (no ${join(store.folders.config, CONFIG_FILE)})`);
  const isOff = switchOf(env) === "off";
  return [
    ...(checks.length > 0 ? checks : [defaults]),
    ...(isOff ? [warning("configuration", "PITH=off is set, so nothing is condensed")] : []),
  ];
}

function checkCapture(context: Context): Check {
  const pipe = openPipe(context);
  if (!pipe)
    return warning(
      "capture",
      "two pipes, as mkfifo could not make one: stdout and stderr may lose their order",
    );
  closeSync(pipe.readEnd);
  closeSync(pipe.writeEnd);
  return ok("capture", "one pipe for both streams");
}

function checkStorage({ store }: Context): Check[] {
  const { writable, searchError, runs, archives, bytes, unreadable } = checkStore(store);
  const contents = `runs: ${runs}, archives: ${archives}, ${formatSize(bytes)}`;
  const place = (): Check => {
    if (writable instanceof Error) return error("store", `${writable.message}, so all output is shown whole`);
    if (writable === store.folders.state) return ok("store", `${writable} (${contents})`);
    return warning(
      "store",
      `${store.folders.state} is not writable, so runs go to ${writable} (${contents})`,
    );
  };
  return [
    place(),
    ...unreadable.map((line) => warning("store", line)),
    searchError ? warning("search", searchError.message) : ok("search", "SQLite with FTS5"),
  ];
}

function checkPacks(context: Context): Check[] {
  const loaded = loadRegistry(context);
  const enabled = loaded.packs.filter((pack) => pack.enabled).length;
  const patterns = loaded.registry.patterns.filter(({ origin }) => origin !== "built-in").length;
  const unknown = adviseOn(statistics(context.store, { days: RECENT_DAYS }).unknown, loaded);
  return [
    ok("packs", `${enabled} in use, ${loaded.packs.length - enabled} not in use, ${patterns} patterns`),
    ...loaded.notices.map((line) => error("packs", line)),
    ...unknown
      .filter(({ packs }) => packs.length > 0)
      .map(({ tool, packs }) =>
        warning("packs", `${tool} ran without its pack: add or enable ${packs.join(" or ")}`),
      ),
  ];
}

async function doctor({ json }: { readonly json?: true }): Promise<void> {
  const context = loadContext();
  const checks = [
    ...checkConfiguration(context),
    checkCapture(context),
    ...checkStorage(context),
    ...checkPacks(context),
    ...(await checkAgents()).map((agent) => (agent.ok ? ok : error)(agent.name, agent.detail)),
  ];
  if (json) printJson(checks);
  else
    for (const { name, status, detail } of checks) print(paintMark(`${MARKS[status]} ${name}: ${detail}\n`));
  if (checks.some(({ status }) => status === "error")) process.exitCode = 1;
}

export function define(command: Command): void {
  command.option("--json", "print the checks as JSON").action(doctor);
}
