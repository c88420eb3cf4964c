import { commandKey, isLookup, pipelinesOf } from "./shell.js";

/** Programs and tasks that check everything unless they are told what to check. `make` alone is not one. */
const CHECK =
  /(?:^|\/)(?:test|pytest|vitest|jest|mocha|rspec|phpunit|lint|eslint|check|vet|clippy|tsc|mypy|build)$/;
/** Flags that change how a check prints or runs, and not what it covers. */
const NEUTRAL_FLAG = /^(?:--|-v+|-q|--verbose|--quiet|--no-color|-count=\d+|--run)$/;
/** Flags that pick some of the tests, or stop early. Any other, such as `-race`, may add to what is checked. */
const NARROWING_FLAG =
  /^(?:-[kmtgpx]|-run|--(?:grep|filter|package|lib|test|testNamePattern|test-name-pattern|bail|maxfail|lf))(?:=|$)/;

/** Whether the command that passed checks everything that the failed one checks. */
export function covers(passed: string, failed: string): boolean {
  if (commandKey(passed) === commandKey(failed)) return true;
  // After `;` or `||`, the exit status says nothing of what came before.
  const proven = /;|\|\||\n/.test(passed) ? pipelinesOf(passed).slice(-1) : pipelinesOf(passed);
  const needed = pipelinesOf(failed).filter((pipeline) => !isLookup(pipeline));
  const isCovered = (narrow: string): boolean =>
    proven.some((wide) => includes(wordsOf(wide), wordsOf(narrow)));
  return needed.length > 0 && needed.every(isCovered);
}

function wordsOf(pipeline: string): string[] {
  return commandKey(pipeline)
    .split(/\s+/)
    .filter((word) => !NEUTRAL_FLAG.test(word));
}

/** Whether `wide` is the same command as `narrow`, or the same check with fewer filters or on a parent folder. */
function includes(wide: readonly string[], narrow: readonly string[]): boolean {
  if (wide.join(" ") === narrow.join(" ")) return true;
  const checkAt = wide.findIndex((word) => CHECK.test(word));
  if (checkAt < 0 || wide.slice(0, checkAt + 1).some((word, at) => word !== narrow[at])) return false;
  const [filters, others] = [wide.slice(checkAt + 1), narrow.slice(checkAt + 1)];
  const checksMore = (word: string): boolean =>
    word.startsWith("-") && !filters.includes(word) && !NARROWING_FLAG.test(word);
  if (others.some(checksMore)) return false;
  const isMatched = (filter: string): boolean =>
    others.some((word) => word === filter || isInside(word, filter));
  // `pytest a.py` does not cover `pytest a.py b.py`, although all its words are in that command.
  const paths = filters.filter(isPath);
  const reachesAll =
    paths.length === 0 ||
    others.filter(isPath).every((word) => paths.some((path) => word === path || isInside(word, path)));
  return filters.every(isMatched) && reachesAll;
}

function isPath(word: string): boolean {
  return !word.startsWith("-") && /[/.]/.test(word);
}

function isInside(path: string, folder: string): boolean {
  return path.startsWith(`${folder.replace(/\/(?:\.\.\.)?$/, "")}/`);
}
