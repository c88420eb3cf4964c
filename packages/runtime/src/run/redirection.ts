// A display is only for a reader: a terminal or an agent. Without evidence of one, pith passes on the command's bytes.
import { fstatSync } from "node:fs";
import type { Installation } from "../installation.js";
import { agentMarks, isCapturedByAgent, isStderrSameAsStdout } from "./agent-capture.js";

/** Which of pith's streams does not lead to a reader. `stdout` covers the case where neither does. */
export type Redirection = "none" | "stdout" | "stderr";

function isTerminal(fd: number): boolean {
  return fstatSync(fd).isCharacterDevice() && process.getBuiltinModule("node:tty").isatty(fd);
}

export function findRedirection(installation: Installation): Redirection {
  if (isTerminal(1)) return isTerminal(2) ? "none" : "stderr";
  if (!isCapturedByAgent(1, installation)) return "stdout";
  if (isStderrSameAsStdout() || isCapturedByAgent(2, installation)) return "none";
  // An agent captures both streams, unless its line has `2> FILE`. Any other program that captures only
  // stdout wants the bytes.
  return agentMarks().length > 0 ? "stderr" : "stdout";
}
