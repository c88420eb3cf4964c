import { basename } from "node:path";
import type { Command } from "@pith/core";
import { parseCommand } from "@pith/core/internal";

/** These open a construct, and the words after them are no command. */
const CONSTRUCTS = new Set(["for", "select", "case", "esac", "function"]);
/** These are used as a run's name only if it has no other program. */
const BUILT_INS = new Set(
  "cd pushd popd export unset set source . : true false echo printf read test [ [[ exit".split(" "),
);
const ASSIGNMENT = /^\w+=/;

/** Names a run for the statistics without loading the engine. It returns only a program's name, never an argument. */
export function mainProgramOf(command: Command): string {
  const programs = parseCommand(command)
    .flatMap(([words = []]) => words.find((word) => !ASSIGNMENT.test(word)) ?? [])
    .filter((program) => !CONSTRUCTS.has(program));
  const main = programs.find((program) => !BUILT_INS.has(program)) ?? programs[0] ?? "";
  return /^[\w./+-]{1,200}$/.test(main) ? basename(main) : "other";
}
