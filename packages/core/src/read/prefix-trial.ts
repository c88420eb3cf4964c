import type { Trial } from "../input/prefixes.js";
import { candidatesFor } from "../match/sieve.js";
import type { ActivePatterns } from "./active-patterns.js";
import type { PatternRun } from "./pattern-run.js";

function countMatches(patternRun: PatternRun, texts: readonly string[]): number {
  const { matcher, pattern } = patternRun;
  const hasRule = (text: string): boolean =>
    candidatesFor(pattern.rules, text).some(({ alternative }) => matcher.run(alternative, text));
  return patternRun.attempt(() => texts.filter(hasRule).length) ?? 0;
}

/**
 * Decides whether to strip a prefix. A known one, such as a timestamp, is stripped unless a pack would lose over half
 * of its matches. An unknown one is stripped only if some pattern gains matches, every pack that matched before gains
 * too, and the generic reader keeps at least half of its own.
 */
export function isBetterWithout(trial: Trial, patterns: ActivePatterns, generic: PatternRun): boolean {
  const countsWith = new Map(
    patterns
      .readersOf([...trial.before, ...trial.others])
      .map((run) => [run, countMatches(run, trial.before)]),
  );
  const served = [...countsWith].filter(([, count]) => count > 0);
  if (trial.isKnown && served.length === 0) return true;

  const readers = [...patterns.readersOf(trial.after), generic];
  const countWithout = (run: PatternRun): number =>
    readers.includes(run) ? countMatches(run, trial.after) : 0;
  if (trial.isKnown) return served.every(([run, count]) => count <= 2 * countWithout(run));

  const genericWith = countMatches(generic, trial.before);
  const gains = (run: PatternRun): boolean =>
    countWithout(run) > (run === generic ? genericWith : (countsWith.get(run) ?? 0));
  return (
    readers.some(gains) && served.every(([run]) => gains(run)) && genericWith <= 2 * countWithout(generic)
  );
}
