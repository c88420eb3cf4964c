// All that a command with small output and exit 0 needs.
import { outputWasLost } from "../print.js";
import { runCommand } from "../run/run.js";
import type { RunRequest } from "../run-arguments.js";

export async function runAndExit(request: RunRequest): Promise<never> {
  const status = await runCommand(request);
  process.exit(status || (outputWasLost() ? 1 : 0));
}
