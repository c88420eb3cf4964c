// All that a command with small output and exit 0 needs.
import { exitAs } from "../run/exit.js";
import { runCommand } from "../run/run.js";
import type { RunRequest } from "../run-arguments.js";

export async function runAndExit(request: RunRequest): Promise<never> {
  exitAs(await runCommand(request));
}
