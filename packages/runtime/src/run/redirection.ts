// Decides whether pith's output has a reader, who gets the display. Without evidence of one, it gets the command's bytes.
import { fstatSync } from "node:fs";
import type { Installation } from "../installation.js";
import { agentMarks, isCapturedByAgent, isStderrSameAsStdout } from "./agent-capture.js";

/** Which of pith's streams does not lead to a reader. With `stdout`, stderr may not either. */
export type Redirection = "none" | "stdout" | "stderr";

function isTerminal(fd: number): boolean {
  return fstatSync(fd).isCharacterDevice() && process.getBuiltinModule("node:tty").isatty(fd);
}

export function findRedirection(installation: Installation): Redirection {
  if (isTerminal(1)) return isTerminal(2) ? "none" : "stderr";
  if (!isCapturedByAgent(1, installation)) return "stdout";
  if (isStderrSameAsStdout() || isCapturedByAgent(2, installation)) return "none";
  // An agent takes both streams, unless its line has `2> FILE`. A program that takes only stdout wants data.
  return agentMarks().length > 0 ? "stderr" : "stdout";
}
