# A failure's title has one line for each suite, each two spaces deeper, and then the test's line with a
# colon. That line sets the deeper levels to empty text, so that no later line is taken for a suite.
fragment mocha-title {
  find /^ {7}(?<second>)(?<third>)(?<fourth>)(?<fifth>)(?<title>\S.*):$/
  find /^ {9}(?<third>)(?<fourth>)(?<fifth>)(?<title>\S.*):$/
  find /^ {11}(?<fourth>)(?<fifth>)(?<title>\S.*):$/
  find /^ {13}(?<fifth>)(?<title>\S.*):$/
  find /^ {15,}(?<title>\S.*):$/
  find /^ {6}(?<second> \S.*)(?<!:)$/
  find /^ {8}(?<third> \S.*)(?<!:)$/
  find /^ {10}(?<fourth> \S.*)(?<!:)$/
  find /^ {12}(?<fifth> \S.*)(?<!:)$/
  set  name "{name}{second}{third}{fourth}{fifth} {title}"
}

fragment mocha-error {
  find  /^ {5,6}(?<message>\S.*)$/
  use   node-frames
  diff  /^(?<text> *\+ (?:actual - expected|expected - actual))/
  keep  "  Caused by: {...}"
  drop  "..."
  limit 30
}

# Unlike Node's runner, Mocha puts no dash before a name, and its message and stack are not YAML.
fragment mocha-tap {
  noise   /^ok \d+ [^-]/ | "1..{:int}"
  problem /^not ok \d+ (?<name>[^-].*)$/ indented {
    find  "  {message}"
    use   node-frames
    diff  /^(?<text> *\+ actual - expected)/
    limit 30
  }
  within "# tests {:int}" while "# {:pass|fail} {:int}" {
    tally "# pass {passed:int}" | "# fail {failed:int}"
  }
}

pattern mocha {
  command  mocha | _mocha | ts-mocha
  unless   --reporter=json-stream | -R=json-stream | --dry-run
  detect   "  {:int} passing ({:number}{:ms|s|m|h})" | "  at Context.<anonymous> ({...})"
  category status

  # Mocha prints a time only for a slow test.
  note  "  {:✔|✓} {...} ({:int}ms)"
  noise "  {:✔|✓} {...}" | /^ {2}[․.,!]+$/
  tally "  {passed:int} passing ({:word})" | "  {pending:int} pending"

  within "  {:int} failing" {
    tally   "  {failed:int} failing"
    problem /^ {2}\d+\) (?<name>.*):$/ past "  at {...}" until /^ {2}\d+\) / { use mocha-error }
    # A name with › is Playwright's, later in the same script.
    problem /^ {2}\d+\) (?<name>[^›]*)$/ past "  at {...}" until /^ {2}\d+\) / { use mocha-title, mocha-error }
  }

  # While tests run, a failure is only named. With two spaces, it may also be a report whose totals `tail` cut off.
  failed /^ {4,}\d+\) (?<name>.*)$/
  failed /^ {2}\d+\) (?<name>.*[^:]):?$/ past "  at {...}" until /^ +(?:\d+\)|[✔✓]) / | "  {:int} failing"
    lines 80 {
    use mocha-title, mocha-error
  }

  problem " Exception during run: {message}" while /^\s/ | "Require stack:" | "- {...}" | "\}" {
    use node-frames
    drop "\}" | "  requireStack: {...}"
  }

  use mocha-tap

  check   count(problem) == sum(failed)
  summary "[{sum(failed)} failed, ]{sum(passed)} passed[, {sum(pending)} pending]"
}

# `--reporter json`.
pattern mocha-json {
  label    "mocha"
  category status

  record .passes[] "{:currentRetry}mocha pass: {fullTitle}"
  record .failures[] "{:currentRetry}mocha failure: {fullTitle}" "  {?{err.stack}}" "  {?actual: {err.actual}}"
    "  {?expected: {err.expected}}"
  record . "{:failures}mocha totals: failed {stats.failures}, passed {stats.passes}, pending {stats.pending}"

  noise   "mocha pass: {...}"
  problem "mocha failure: {name}" indented {
    use   node-frames
    limit 30
  }
  tally   "mocha totals: failed {failed:int}, passed {passed:int}, pending {pending:int}"

  check   count(problem) == sum(failed)
  summary "[{sum(failed)} failed, ]{sum(passed)} passed[, {sum(pending)} pending]"
}
