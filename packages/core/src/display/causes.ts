import type { Problem } from "../problem.js";
import { familyOf } from "../problem-kinds.js";

/** A group of problems that the display can explain once. */
export interface Cause {
  readonly first: Problem;
  readonly members: readonly Problem[];
  /** How many of the members are among the problems that are shown in full. */
  named: number;
}

/**
 * The key that groups problems: those with the same text share a cause. When there are few problems, failed tests must
 * also have the same place, and compiler errors the same source lines, which often name the mismatched types.
 */
function causeOf(problem: Problem, areFew: boolean): string {
  const { severity, stream, step, name, code, file, line, message, lines, source } = problem;
  const details = name === undefined ? source : [file, line];
  const words = [code, message || source.join(), ...lines];
  return [
    severity,
    stream,
    step,
    name === undefined,
    ...words,
    ...(areFew && severity === "error" ? details : []),
  ].join("\n");
}

export function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): [T, ...T[]][] {
  const groups = new Map<string, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** Takes one item from each list in turn. */
export function interleave<T>(lists: readonly (readonly T[])[], count: number): T[] {
  const taken: T[] = [];
  let rest = lists;
  for (let round = 0; rest.length > 0 && taken.length < count; round += 1) {
    rest = rest.filter((list) => round < list.length);
    taken.push(...rest.flatMap((list) => list.slice(round, round + 1)));
  }
  return taken.slice(0, count);
}

/**
 * Groups problems by cause, and picks `quota` of them to name.
 * Every family gets one before any gets a second, so a common problem never displaces a rare one.
 */
export function chooseCauses(problems: readonly Problem[], quota: number): Cause[] {
  const groups = groupBy(problems, (problem) => causeOf(problem, problems.length <= quota));
  const causes = groups.map((members): Cause => ({ first: members[0], members, named: 0 }));
  const turnsByFamily = groupBy(causes, ({ first }) => familyOf(first)).map((family) => {
    const turnsByCause = family.map((cause) => cause.members.slice(0, quota).map(() => cause));
    return interleave(turnsByCause, quota);
  });
  for (const cause of interleave(turnsByFamily, quota)) cause.named += 1;
  return causes;
}
