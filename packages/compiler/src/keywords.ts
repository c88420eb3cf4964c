// The one table of statements. Errors, completion and hover all take their words from it.

export interface StatementHelp {
  /** Where it may appear. `heading`: in a pattern. `rule`: in a pattern or a `within`. `body`: in a rule's body. */
  readonly kind: "heading" | "rule" | "body" | "any";
  readonly about: string;
  readonly usage: string;
}

export const STATEMENTS = {
  label: {
    kind: "heading",
    about: "The name on the first line of the display. The default is the pattern's name.",
    usage: 'label "mytool test"',
  },
  command: {
    kind: "heading",
    about:
      "The commands that the pattern applies to: a program, then subcommands and flags that must be there.",
    usage: "command mytool test | mytool t",
  },
  wrapper: {
    kind: "heading",
    about: "A command that runs the command in its arguments.",
    usage: "wrapper mytool exec",
  },
  unless: {
    kind: "heading",
    about: "Flags that ask for output which must be left alone. The pattern does not apply with one.",
    usage: "unless --json | --list",
  },
  detect: {
    kind: "heading",
    about: "A line that only this tool prints. It brings the pattern in, whatever the command was.",
    usage: 'detect "Running {:int} checks"',
  },
  category: {
    kind: "heading",
    about: "What kind of output this is, which decides how it is cut.",
    usage: "category status",
  },
  answers: { kind: "heading", about: "Exit codes that are answers, not failures.", usage: "answers 1" },
  prefix: {
    kind: "heading",
    about: "What a task runner puts before each line. It is taken off before any rule sees the line.",
    usage: 'prefix "{service:word} | "',
  },
  marker: {
    kind: "heading",
    about:
      "Text that opens the marker of a gap, so that a program which reads this format refuses a cut copy.",
    usage: 'marker "@@ -0,0 +0,0 @@"',
  },
  record: {
    kind: "heading",
    about: "Writes lines for each object at a path in a JSON or XML report. The rules then read those lines.",
    usage: 'record .results[] "FAIL {name}" "  {message}"',
  },
  check: {
    kind: "heading",
    about: "Compares what the rules read with the tool's own totals. If it fails, the summary is withheld.",
    usage: "check count(problem) == sum(failed)",
  },
  summary: {
    kind: "heading",
    about: "The first line of the display. A [part] is left out when a value in it is zero or missing.",
    usage: 'summary "[{sum(failed)} failed, ]{sum(passed)} passed"',
  },
  use: {
    kind: "any",
    about: "Stands for the statements of a fragment.",
    usage: "use python-frames, code-frame",
  },
  noise: { kind: "rule", about: "Routine lines, which are left out.", usage: 'noise "ok {...}"' },
  note: {
    kind: "rule",
    about: "Lines that are shown as they are, after the problems.",
    usage: 'note "Coverage: {...}"',
  },
  tally: {
    kind: "rule",
    about: "The tool's own totals. Its captures feed `check` and `summary`.",
    usage: 'tally "{passed:int} passed, {failed:int} failed"',
  },
  problem: {
    kind: "rule",
    about: "An error or a failing test.",
    usage: 'problem "{file:path}:{line:int}: {message}" indented',
  },
  warning: { kind: "rule", about: "A warning.", usage: 'warning "warning: {message}"' },
  failed: {
    kind: "rule",
    about:
      "A line which says that test {name} failed. It is merged with the `problem` or `test` of that name.",
    usage: 'failed "FAIL {name}"',
  },
  passed: {
    kind: "rule",
    about: "A line which says that test {name} passed, so that its output is forgotten.",
    usage: 'passed "OK {name}"',
  },
  test: {
    kind: "rule",
    about: "The output of test {name}. It is shown if the test turns out to have failed.",
    usage: 'test "RUN {name}" until "OK {...}" | "FAIL {...}"',
  },
  incomplete: {
    kind: "rule",
    about: "A line which says that the run stopped early.",
    usage: 'incomplete "Stopped after {:int} failures"',
  },
  section: {
    kind: "rule",
    about: "An entry in the outline of a long file or listing.",
    usage: 'section "# {title}"',
  },
  within: {
    kind: "rule",
    about: "A part of the output that has rules of its own. Their problems inherit its captures.",
    usage: 'within "Failures:" until "Finished {...}" { … }',
  },
  find: {
    kind: "body",
    about: "Captures fields of the problem from a line of its block.",
    usage: 'find "at {file:path}:{line:int}"',
  },
  keep: {
    kind: "body",
    about: "A fact of this problem alone, such as an expected value.",
    usage: 'keep "expected: {...}"',
  },
  source: {
    kind: "body",
    about: "Quoted code or advice. It is shown once for a group of problems, and dropped first.",
    usage: 'source "> {...}"',
  },
  drop: { kind: "body", about: "Lines of the block that are left out.", usage: 'drop "hint: {...}"' },
  frame: {
    kind: "body",
    about: "A stack frame, innermost first. Write `frame last` where the innermost comes last.",
    usage: 'frame "  at {function} ({file}:{line:int})"',
  },
  quote: {
    kind: "body",
    about: "Source code that is indented under a `frame last`.",
    usage: 'quote "  {text}"',
  },
  output: {
    kind: "body",
    about: "After this line, the rest of the block is what the test printed.",
    usage: 'output "Captured output:"',
  },
  diff: {
    kind: "body",
    about: "After this line comes a diff, whose unchanged lines are mostly left out.",
    usage: 'diff "- expected, + actual"',
  },
  caret: {
    kind: "body",
    about: "A line that points at the dropped line above it, which is then shown as source.",
    usage: 'caret "{:indent}^"',
  },
  also: { kind: "body", about: "Another test that shares this report.", usage: 'also "FAIL {name}"' },
  cancel: {
    kind: "body",
    about: "A line which shows that the block is no problem after all.",
    usage: 'cancel "reason: a subtest failed"',
  },
  stop: {
    kind: "body",
    about: "This line and the rest of the block are left out.",
    usage: 'stop "Environment:"',
  },
  otherwise: {
    kind: "body",
    about: "What becomes of the lines that no other statement of the body takes. The default is `keep`.",
    usage: "otherwise drop",
  },
  limit: {
    kind: "body",
    about: "How many kept lines are shown. The default is 18, and the most is 60.",
    usage: "limit 30",
  },
  library: {
    kind: "body",
    about: "Frames that hold this text are not the user's own, and are left out.",
    usage: 'library "vendor/" | "/usr/lib/"',
  },
  set: {
    kind: "body",
    about: "Fills a field from text and captures.",
    usage: 'set message "needs formatting"',
  },
} as const satisfies Record<string, StatementHelp>;

export type Keyword = keyof typeof STATEMENTS;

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

export const KEYWORDS = Object.keys(STATEMENTS) as readonly Keyword[];

export function isOneOf<T extends string>(names: readonly T[], name: string): name is T {
  return (names as readonly string[]).includes(name);
}

export function usageOf(word: string): string | undefined {
  return isOneOf(KEYWORDS, word) ? STATEMENTS[word].usage : undefined;
}
