import { switchPacks } from "@pith/runtime/internal";
import type { Command } from "commander";
import { notice, print } from "../print.js";
import { openPith } from "../startup/open.js";

function switchAndReport(given: readonly string[] | "all", enable: boolean): void {
  const names = switchPacks(openPith(), given, enable);
  const what = given === "all" ? `all packs (${names.length})` : names.join(", ");
  print(`${enable ? "Enabled" : "Disabled"} ${what}\n`);

  const stillOff = enable ? openPith().config.packs.disabled.filter((name) => names.includes(name)) : [];
  if (stillOff.length > 0) notice(`this project's configuration still disables ${stillOff.join(", ")}`);
}

export function defineSwitch(command: Command, enable: boolean): void {
  command
    .argument("[names...]", "package names, or short ones such as cargo")
    .option("--all", "every pack that is found now")
    .action((given: string[], { all = false }: { readonly all?: boolean }) => {
      if (given.length > 0 === all) command.error("error: name some packs, or give --all");
      switchAndReport(all ? "all" : given, enable);
    });
}
