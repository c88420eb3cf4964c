// How many lines of a folder's samples each rule claims.
import { explain, type Pack } from "@pith/core";
import { claimsByRule } from "@pith/core/internal";
import { registryFor, type TestOptions } from "../tester/index.js";
import { readableSamples } from "../tester/sample.js";

/** By each rule's `file:line`. Empty when there are no samples. */
export function countClaims(folder: string, pack: Pack, options: TestOptions): Map<string, number> {
  const registry = registryFor(pack, options);
  const samples = readableSamples(folder);
  const lines = samples.flatMap((sample) => explain(sample, registry).lines);
  return samples.length > 0 ? claimsByRule(pack, lines) : new Map();
}
