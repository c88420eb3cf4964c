// All that a command with small output and exit 0 needs.
import { isTerminal } from "../colour.js";
import { outputWasLost } from "../print.js";
import { runCommand } from "../run/run.js";
import type { RunRequest } from "../run-arguments.js";

const INTERRUPTED = 130;

export async function runAndExit(request: RunRequest): Promise<never> {
  let wasInterrupted = false;
  process.on("SIGINT", () => {
    wasInterrupted = true;
  });
  const status = await runCommand(request);
  // After Ctrl-C, a shell stops its script only if the program died of the signal.
  if (status === INTERRUPTED && wasInterrupted && isTerminal(2))
    process.removeAllListeners("SIGINT").kill(process.pid, "SIGINT");
  process.exit(status || (outputWasLost() ? 1 : 0));
}
