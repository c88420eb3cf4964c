import { basename } from "node:path";
import type { Command } from "@pith/core";
import { parseCommand } from "@pith/core/internal";

/** These open a construct, and the words after them are no command. */
const CONSTRUCTS = new Set(["for", "select", "case", "esac", "function"]);
/** These name a run only if it has no other program. */
const BUILT_INS = new Set(
  "cd pushd popd export unset set source . : true false echo printf read test [ [[ exit".split(" "),
);
const ASSIGNMENT = /^\w+=/;

/** Names a run without loading the engine. Only a plain program name passes, so no argument can. */
export function mainProgramOf(command: Command): string {
  const programs = parseCommand(command)
    .flatMap(([words = []]) => words.find((word) => !ASSIGNMENT.test(word)) ?? [])
    .filter((program) => !CONSTRUCTS.has(program));
  const main = programs.find((program) => !BUILT_INS.has(program)) ?? programs[0] ?? "";
  return /^[\w./+-]{1,200}$/.test(main) ? basename(main) : "other";
}
