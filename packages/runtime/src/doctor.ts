import { join } from "node:path";
import { checkStore, formatSize, statistics } from "@pith/store";
import { switchOf } from "./condense/exempt.js";
import { CONFIG_FILE } from "./config/config.js";
import { adviseOn } from "./official.js";
import { loadRegistry } from "./registry/load.js";
import { closePipe, openPipe } from "./run/pipe.js";
import type { Setup } from "./setup.js";

const RECENT_DAYS = 30;

export interface Check {
  readonly name: string;
  readonly status: "ok" | "warning" | "error";
  readonly detail: string;
}

const ok = (name: string, detail: string): Check => ({ name, status: "ok", detail });
const warning = (name: string, detail: string): Check => ({ name, status: "warning", detail });
const error = (name: string, detail: string): Check => ({ name, status: "error", detail });

function checkConfiguration({ configFiles, notices, store, env }: Setup): Check[] {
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

async function checkCapture(setup: Setup): Promise<Check> {
  const pipe = await openPipe(setup);
  if (!pipe)
    return warning(
      "capture",
      "two pipes, as one for both could not be made: stdout and stderr may lose their order",
    );
  closePipe(pipe);
  return ok("capture", "one pipe for both streams");
}

function checkStorage({ store }: Setup): Check[] {
  const { writable, runs, archives, bytes, unreadable } = checkStore(store);
  const contents = `runs: ${runs}, archives: ${archives}, ${formatSize(bytes)}`;
  const place = (): Check => {
    if (writable instanceof Error) return error("store", `${writable.message}, so all output is shown whole`);
    if (writable === store.folders.state) return ok("store", `${writable} (${contents})`);
    return warning(
      "store",
      `${store.folders.state} is not writable, so runs go to ${writable} (${contents})`,
    );
  };
  return [place(), ...unreadable.map((line) => warning("store", line))];
}

function checkPacks(setup: Setup): Check[] {
  const loaded = loadRegistry(setup);
  const enabled = loaded.packs.filter((pack) => pack.enabled).length;
  const patterns = loaded.registry.patterns.filter(({ origin }) => origin !== "built-in").length;
  const unknown = adviseOn(
    setup.installation,
    statistics(setup.store, { days: RECENT_DAYS }).unknown,
    loaded,
  );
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

export async function checkSetup(setup: Setup): Promise<Check[]> {
  const capture = await checkCapture(setup);
  return [...checkConfiguration(setup), capture, ...checkStorage(setup), ...checkPacks(setup)];
}
