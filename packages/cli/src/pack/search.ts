import { searchPacks, specOfPackage } from "@pith/runtime/internal";
import { formatTable } from "@pith/store";
import type { Command } from "commander";
import { print, printJson } from "../print.js";

function search(words: string[], { json }: { readonly json?: true }, command: Command): void {
  if (words.join("").trim() === "") command.error("error: give a word to search for");
  const packs = searchPacks(words);
  if (json) {
    printJson(packs);
  } else if (packs.length === 0) {
    print("No pack in the registry has those words. pith pack new FOLDER starts one.\n");
  } else {
    const rows = packs.map(({ name, description }) => [specOfPackage(name), description]);
    const table = formatTable([["Pack", "Description"], ...rows]);
    print(`${table.join("\n")}\npith pack add NAME installs one.\n`);
  }
}

export function defineSearch(command: Command): void {
  command
    .argument("<words...>", "words that a pack's name, description or keywords must all hold")
    .option("--json", "print the packs as JSON")
    .action(search);
}
