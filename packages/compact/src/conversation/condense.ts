import { classify, type Registry } from "@pith/core";
import { archiveId } from "../archive/segment.js";
import type { ArchiveStore } from "../archive/store.js";
import type { ResultPart } from "../formats/format.js";
import { condensedRunId, readShellResult } from "../history/shell.js";

/** A shell result as `pith CMD` would have shown it. What that leaves out is stored first. */
export async function condense(
  command: string,
  result: ResultPart,
  registry: Registry,
  store: ArchiveStore,
): Promise<string> {
  const { output, exitCode, session, linesBefore } = readShellResult(result);
  // The wrapping of a command that is still running says how to poll it.
  if (session || condensedRunId(output)) return result.text;
  // The result follows the output that was unwrapped from it, so that no field of it is lost.
  const stored = linesBefore === 0 ? output : `${output}\n--- the result as it came\n${result.text}`;
  const runId = archiveId(stored);
  const { whole, display } = classify({ command, output, exitCode, runId }, registry);
  if (whole) return result.text;
  try {
    await store.save(runId, stored);
  } catch {
    // What cannot be recalled is not left out.
    return result.text;
  }
  return display;
}
