// How many lines of a folder's samples each rule claims.
import { PatError } from "@pith/compiler";
import { claimsByRule, explain, type Pack } from "@pith/core";
import { readSample, registryFor, type Sample, sampleNames, type TestOptions } from "../tester/index.js";

/** A sample that is half written is for the tester to report. */
function readableSamples(folder: string): Sample[] {
  return sampleNames(folder).flatMap((name) => {
    try {
      return readSample(folder, name);
    } catch (error) {
      if (error instanceof PatError) return [];
      throw error;
    }
  });
}

/** By each rule's `file:line`. Empty when there are no samples. */
export function countClaims(folder: string, pack: Pack, options: TestOptions): Map<string, number> {
  const registry = registryFor(pack, options);
  const samples = readableSamples(folder);
  const lines = samples.flatMap((sample) => explain(sample, registry).lines);
  return samples.length > 0 ? claimsByRule(pack, lines) : new Map();
}
