fragment phpunit-report {
  frame   /^(?:\s+[│╵] )?(?<file>(?:\/|phar:|[A-Z]:\\)\S*|\/[^:]+\.php):(?<line>\d+)$/
  library "/vendor/" | "/usr/share/php/" | "phar:"
  drop    /^(?:\s+[│┊] )?(?:---.Expected|\+\+\+.Actual)$/ | /^\s+[│┐┴]$/
  diff    "@@ @@"
  drop    "  {:│|┊} @@ @@"
  keep    /^\s+[│├┊] (?<text>.*)/
}

pattern phpunit {
  command  phpunit | phpunit.phar | paratest
  unless   --list-tests | --list-groups | --list-suites | --teamcity
  detect   "PHPUnit {:int}.{:word} by {...}" | "Tests: {:int}, Assertions: {:int}{...}." | "OK ({:int} test{:s|}, {:int} assertion{:s|})"
  category status

  tally "OK ({ran:int} test{:s|}, {:int} assertion{:s|})"
  tally "Tests: {ran:int}, Assertions: {:int}{...}." {
    find has ", Failures: {failed:int}"
    find has ", Errors: {errors:int}"
    find has ", Warnings: {warnings:int}"
    find has ", Deprecations: {deprecations:int}"
    find has ", Notices: {notices:int}"
    find has ", Skipped: {skipped:int}"
    find has ", Incomplete: {incomplete:int}"
    find has ", Risky: {risky:int}"
  }
  noise "PHPUnit {:int}.{:word} by {...}" | "{:Runtime|Configuration}: {...}" | "Time: {...}, Memory: {...}" | "--"
      | /^[.FEWRSIDN]+ +\d+ \/ \d+ \( *\d+%\)$/ | "{:FAILURES|ERRORS|WARNINGS|DEPRECATIONS|NOTICES}!" | "OK, but {...}"
      | "There {:was|were} {:int} {:error|failure}{:s|}:" | "Summary of non-successful tests:"
  noise " {:✔|↩|∅} {...}" indented
  note  "No tests executed!" | "Random Seed: {:int}"

  note "There {:was|were} {:int} {:skipped|incomplete} test{:s|}:" until "--" | "{:FAILURES|ERRORS|WARNINGS}!" | "OK, but {...}"
  within "There {:was|were} {:int} {...}{:warning|risky test|deprecation|notice}{:s|}:" | "{:int} test{:s|} triggered {:int} {...}:"
    until "--" | "{:FAILURES|ERRORS|WARNINGS}!" | "OK, but {...}" | "Tests: {...}" {
    warning "{:int}) {file:path}:{line:int}" | "{:int}) {name}" until "--" {
      stop "Triggered by:"
      use  phpunit-report
    }
  }
  problem /^\d+\) (?<name>[\w\\]+(?:::.+)?)$/ until "--" | "{:FAILURES|ERRORS}!" { use phpunit-report }

  problem " ✘ {name}" indented { use phpunit-report }
  warning " ⚠ {name}" indented { use phpunit-report }
  warning " ☢ {name}" indented {
    use phpunit-report
    set message "risky test"
  }

  # TestDox can print a failure twice.
  check   count(error) >= sum(failed) + sum(errors)
  summary "[{sum(failed)} failed, ][{sum(errors)} error{s}, ]{sum(ran)} run[, {sum(skipped)} skipped][, {sum(incomplete)} incomplete][, {sum(risky)} risky][, {sum(warnings)} warning{s}][, {sum(deprecations)} deprecation{s}][, {sum(notices)} notice{s}]"
}

# A file that does not load stops PHPUnit before it prints anything of its own.
pattern php-fatal {
  detect "{?PHP }{:Fatal|Parse} error: {...} in {:text}.php{::| on line }{:int}"

  problem "{?PHP }{:Fatal|Parse} error: {message} in {file:path}{::| on line }{line:int}"
    while "Stack trace:" | "#{:int} {...}" | "  thrown in {...}" | "" | "Next {...}" {
    use  php-frames
    drop "  thrown in {...}"
    library "/bin/phpunit"
  }
}
