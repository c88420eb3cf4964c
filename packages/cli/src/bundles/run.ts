// All that a command with small output and exit 0 needs.
import { isTerminal } from "../colour.js";
import { outputWasLost } from "../print.js";
import { runCommand } from "../run/run.js";
import type { RunRequest } from "../run-arguments.js";

export async function runAndExit(request: RunRequest): Promise<never> {
  const { exitCode, signal } = await runCommand(request);
  // After Ctrl-C, a shell stops its script only if the program died of the signal.
  if (signal === "SIGINT" && isTerminal(2)) process.removeAllListeners(signal).kill(process.pid, signal);
  process.exit(exitCode || (outputWasLost() ? 1 : 0));
}
