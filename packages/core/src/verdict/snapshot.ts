import type { RunEnd, Snapshot } from "../classification.js";
import type { Problem } from "../problem.js";
import type { Assessment } from "./assessment.js";

/** FNV-1a. It only has to tell one run's problems apart. */
function hash(text: string): string {
  let value = 0x811c9dc5;
  for (let index = 0; index < text.length; index += 1) {
    value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  }
  return (value >>> 0).toString(36);
}

/** A test is known by its name, a diagnostic by its file and words. Line numbers move with every edit. */
function fingerprint({ stream, name, code, file, message }: Problem): string {
  return hash([stream, ...(name === undefined ? [code, file, message] : [name])].join("\n"));
}

/** A problem that is missing from a run which stopped early has not been fixed, so such a run has no snapshot. */
export function takeSnapshot({ isExplained, trusted, problems, overflow }: Assessment): Snapshot | undefined {
  const patterns = trusted.map(({ pattern }) => pattern.name).sort();
  const isChecked = trusted.some(({ pattern }) => pattern.checks);
  const hasOtherErrors = problems.some(
    ({ severity, pattern }) => severity === "error" && !patterns.includes(pattern),
  );
  const isComplete =
    isExplained &&
    overflow.error + overflow.warning === 0 &&
    !trusted.some(({ isIncomplete }) => isIncomplete);
  if (!isChecked || !isComplete || hasOtherErrors) return undefined;
  return {
    patterns,
    tallies: trusted.reduce((total, { tallyCount }) => total + tallyCount, 0),
    problems: problems.filter(({ pattern }) => patterns.includes(pattern)).map(fingerprint),
  };
}

function countMissing(from: readonly string[], among: readonly string[]): number {
  const left = new Map<string, number>();
  for (const item of among) left.set(item, (left.get(item) ?? 0) + 1);
  return from.filter((item) => {
    const count = left.get(item) ?? 0;
    left.set(item, count - 1);
    return count <= 0;
  }).length;
}

export function describeChange(previous: RunEnd["previous"], now: Snapshot | undefined): string | undefined {
  if (!previous || !now || previous.snapshot.patterns.join() !== now.patterns.join()) return undefined;
  if (now.tallies < previous.snapshot.tallies) return undefined;
  const before = previous.snapshot.problems;
  if (before.length + now.problems.length === 0) return undefined;
  const fixed = countMissing(before, now.problems);
  const added = countMissing(now.problems, before);
  return `since ${previous.runId}: ${fixed} fixed, ${added} new`;
}
