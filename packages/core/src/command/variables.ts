import type { Command } from "../classification.js";
import { parseCommand, type Words } from "./parse.js";

/** Shell words that assignments can follow. */
const TAKES_ASSIGNMENTS = new Set(["env", "export", "sudo", "time"]);
/** `NAME=value`, or PowerShell's `$env:NAME=value`. */
const ASSIGNMENT = /^(?:\$env:)?(\w+)=(.*)$/is;

function assignmentsIn(words: Words): [string, string][] {
  const [first, second, third] = words;
  const spelled = second === "=" ? [`${first}=${third}`] : words;
  const assignments: [string, string][] = [];
  for (const word of spelled) {
    const [, name, value = ""] = ASSIGNMENT.exec(word) ?? [];
    if (name !== undefined) assignments.push([name, value]);
    else if (!TAKES_ASSIGNMENTS.has(word) && !word.startsWith("-")) break;
  }
  return assignments;
}

/** The variables that a command line sets, for any of the commands in it. */
export function variablesSetBy(command: Command): Record<string, string> {
  return Object.fromEntries(parseCommand(command).flat().flatMap(assignmentsIn));
}
