import { type Reading, readingOfCommand, readingOfTool, SAMPLE_SIZE } from "@pith/compact/decide";
import type { Registry } from "@pith/core";
import type { HostResult } from "./hooks/adapter.js";
import { readBytes } from "./hooks/spill.js";

/** How to condense a host's result, or `undefined` when it is left as it is. `excluded` is the setting `exclude`. */
export function decideReading(
  result: HostResult,
  registry: Registry,
  excluded: readonly string[],
): Reading | undefined {
  const { output, unhooked } = result;
  const text = typeof output === "string" ? output : readBytes(output.path, 0, SAMPLE_SIZE).toString();
  const seen = { text, form: unhooked.form };
  if ("command" in result) return readingOfCommand({ ...result, ...seen }, registry, excluded);
  return readingOfTool({ ...result, ...seen }, excluded);
}
