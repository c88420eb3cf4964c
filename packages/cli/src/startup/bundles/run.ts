// All that a command with small output and exit 0 needs.
import { runInForeground } from "@pith/runtime/internal";
import { exitAs } from "../../exit.js";
import { createPresenter } from "../../presenter.js";
import type { RunRequest } from "../../run-arguments.js";
import { INSTALLATION } from "../installation.js";

export async function runAndExit({ command, form }: RunRequest): Promise<never> {
  exitAs(await runInForeground(INSTALLATION, command, createPresenter(form === "--json")));
}
