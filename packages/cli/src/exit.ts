import type { Ending } from "@pith/runtime/internal";
import { isTerminal } from "./colour.js";
import { outputWasLost } from "./print.js";

export function exitAs({ exitCode, signal }: Ending): never {
  // After Ctrl-C, a shell stops its script only if the program died of the signal.
  if (signal === "SIGINT" && isTerminal(2)) process.removeAllListeners(signal).kill(process.pid, signal);
  process.exit(exitCode || (outputWasLost() ? 1 : 0));
}
