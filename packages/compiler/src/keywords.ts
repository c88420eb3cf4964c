/** An example of each statement, for the help line of an error. */
const USAGE = {
  label: 'label "mytool test"',
  command: "command mytool test | mytool t",
  wrapper: "wrapper mytool exec",
  unless: "unless --json | --list",
  detect: 'detect "Running {:int} checks"',
  category: "category status",
  answers: "answers 1",
  prefix: 'prefix "{service:word} | "',
  marker: 'marker "@@ -0,0 +0,0 @@"',
  record: 'record .results[] "FAIL {name}" "  {message}"',
  check: "check count(problem) == sum(failed)",
  summary: 'summary "[{sum(failed)} failed, ]{sum(passed)} passed"',
  use: "use python-frames, source-excerpt",
  noise: 'noise "ok {...}"',
  note: 'note "Coverage: {...}"',
  tally: 'tally "{passed:int} passed, {failed:int} failed"',
  problem: 'problem "{file:path}:{line:int}: {message}" indented',
  warning: 'warning "warning: {message}"',
  failed: 'failed "FAIL {name}"',
  passed: 'passed "OK {name}"',
  test: 'test "RUN {name}" until "OK {...}" | "FAIL {...}"',
  incomplete: 'incomplete "Stopped after {:int} failures"',
  section: 'section "# {title}"',
  within: 'within "Failures:" until "Finished {...}" { … }',
  find: 'find "at {file:path}:{line:int}"',
  keep: 'keep "expected: {...}"',
  source: 'source "> {...}"',
  drop: 'drop "hint: {...}"',
  frame: 'frame "  at {function} ({file}:{line:int})"',
  quote: 'quote "  {text}"',
  output: 'output "Captured output:"',
  diff: 'diff "- expected, + actual"',
  caret: 'caret "{:indent}^"',
  also: 'also "FAIL {name}"',
  cancel: 'cancel "reason: a subtest failed"',
  stop: 'stop "Environment:"',
  otherwise: "otherwise drop",
  limit: "limit 30",
  library: 'library "vendor/" | "/usr/lib/"',
  set: 'set message "needs formatting"',
} as const;

export type Keyword = keyof typeof USAGE;

export const RULE_KEYWORDS = [
  "noise",
  "note",
  "tally",
  "problem",
  "warning",
  "failed",
  "passed",
  "test",
  "incomplete",
  "section",
  "within",
] as const satisfies Keyword[];

export const BODY_RULE_KEYWORDS = [
  "find",
  "keep",
  "source",
  "drop",
  "frame",
  "quote",
  "output",
  "diff",
  "caret",
  "also",
  "cancel",
  "stop",
] as const satisfies Keyword[];

export const KEYWORDS = Object.keys(USAGE) as readonly Keyword[];

export function isOneOf<T extends string>(names: readonly T[], name: string): name is T {
  return (names as readonly string[]).includes(name);
}

export function usageOf(word: string): string | undefined {
  return isOneOf(KEYWORDS, word) ? USAGE[word] : undefined;
}
