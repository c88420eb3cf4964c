import { findSeal } from "../archive/seal.js";
import type { Entry } from "../transcript/formats/format.js";
import { recallIdOf } from "./marks.js";
import { toolUsesIn } from "./session.js";
import type { ToolUse } from "./tool-uses.js";

export interface Rereads {
  /** The archive of the latest thinning. */
  readonly archiveId: string;
  /** For each file that thinning shortened and the agent then read again, the result of that read. */
  readonly results: readonly string[];
}

/** What the agent has read again since a conversation was last thinned. */
export function rereadsIn(entries: readonly Entry[]): Rereads | undefined {
  const seal = findSeal(entries);
  if (!seal) return undefined;
  const pathsReadBy = ({ files }: ToolUse): string[] =>
    files.flatMap(({ kind, path }) => (kind === "read" ? path : []));
  const shortened = new Set<string>();
  const results: string[] = [];
  for (const use of toolUsesIn(entries)) {
    const paths = pathsReadBy(use);
    if (use.position >= seal.end) {
      if (paths.filter((path) => shortened.delete(path)).length > 0) results.push(use.output);
    } else if (recallIdOf(use.output)) {
      for (const path of paths) shortened.add(path);
    }
  }
  return { archiveId: seal.archiveId, results };
}
