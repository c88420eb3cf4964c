import { join } from "node:path";
import { serveLanguage } from "@pith/pat/lsp";
import { type Command, Option } from "commander";
import { asInUse, placeAt } from "../pattern/installed.js";
import { openPith } from "../startup/open.js";

function serve(): void {
  serveLanguage({
    input: process.stdin,
    output: process.stdout,
    libraryFolder: join(openPith().store.folders.cache, "library"),
    testOptionsFor(folder) {
      const pith = openPith({ cwd: folder });
      return asInUse(pith, placeAt(pith, folder));
    },
  });
}

export function define(command: Command): void {
  // Editors pass these to every server.
  command
    .addOption(new Option("--stdio").hideHelp())
    .addOption(new Option("--clientProcessId <id>").hideHelp())
    .action(serve);
}
