import { AGENT_NAMES } from "@pith/agents/hook";
import type { Command } from "commander";
import { hook } from "../hook.js";

export function define(command: Command): void {
  command
    .argument("[agent]", AGENT_NAMES.join(", "))
    .option("--project", "give way to the user's own hook, if there is one")
    .allowUnknownOption()
    .allowExcessArguments()
    .action(hook);
}
