fragment jest-error {
  use  node-frames, code-frame
  diff /^(?<text> +- (?:Expected|Snapshot))(?: +- \d+)?$/
  keep /^(?<text> +\+ Received)(?: +\+ \d+)?$/ | "  Number of calls: {:int}" | "  Cause:"
  drop "  @@ {...} @@" | "  Add a timeout value to this test {...}"
  limit 30
}

# Leaves out the page of general advice that comes with a syntax error.
fragment jest-load-error {
  drop "  ● {...}" | "  Jest encountered an unexpected token" | "  Jest failed to parse a file. {...}"
     | "  Out of the box Jest {...}" | "  By default \"node_modules\" {...}" | "  Here's what you can do:" | "  • {...}"
     | "  You'll find more details {...}" | "  For information about custom {...}" | "  https://jestjs.io/{...}"
     | "  Details:"
  use  jest-error
}

fragment jest-reports {
  # What a test logs may be the very thing that the run was for.
  test "  {name:console.log|console.info|console.debug}{? {:path}:{:int}}" indented { drop "  at {...}" }
  warning "  {code:console.warn|console.error}{? {:path}:{:int}}"
    indented while "  > {:int} |{...}" {
    use   node-frames
    drop  /^\s*(?:> )?\d* \|/
    limit 6
  }
  noise "  ● Console"

  problem "  ● Test suite failed to run" indented { use jest-load-error }
  # With two spaces after the bullet, the message is about the whole run and not about one test.
  problem "  ●{:gap}{message}" indented { use jest-error }
  problem "  ● {name}" indented { use jest-error }
}

pattern jest {
  command  jest | react-scripts test
  unless   --listTests | --showConfig
  detect   "Test Suites: {...}{:int} total" | "  ● {:text} › {:text}" | "  ● Test suite failed to run"
         | "  ● process.exit called with {...}"
         | "{:indent}{:PASS|FAIL} {...}.{:test|spec}.{:js|ts|jsx|tsx|mjs|cjs}{? ({:text})}"
  category status

  noise "Snapshots: {...}" | "Time: {:number} {:s|ms}{...}" | "Ran all test suites{...}"
      | "Summary of all failing tests" | " › {:int} snapshot{:s|} failed." | "Snapshot Summary"
  note  " › {:int} snapshot{...}" | "Jest did not exit one second after {...}" | "A worker process has failed to exit {...}"
  tally "Test Suites: {?{suites:int} failed, }{...}"
  tally "Tests: {...}{:int} total" {
    find has "{failed:int} failed"
    find has "{passed:int} passed"
    find has "{skipped:int} skipped"
    find has "{todo:int} todo"
  }

  within /^ ?(?:PASS|FAIL) +(?<testFile>[^>]+\.[cm]?[jt]sx?)(?: \([^()]+\))?$/
    until "{:indent}{:PASS|FAIL} {...}" | "Test Suites: {...}" {
    noise  "{:indent}{:PASS|FAIL} {...}"
    failed "  ✕ {name}{? ({:number} {:ms|s})}"
    problem "  ● Test suite failed to run" indented {
      set name "{testFile}: Test suite failed to run"
      use jest-load-error
    }
    use jest-reports
  }
  use   jest-reports
  noise "  {:✓|√|○|✎} {...}"

  note /^-+\|-+\|-+\|-+\|-+\|-+\|?$/ while /^-+\|/ | has " | " {
    drop /^-+\|/ | /\|\s+100 \|\s+100 \|\s+100 \|\s+100 \|$/
  }
  problem "Jest: {...}coverage threshold for {...}" | "Jest: Coverage {...}"
  problem "● {:Validation Error|Multiple configs found}{?:}" indented {
    drop "  Configuration Documentation:" | "  https://jestjs.io/{...}"
  }

  # A test can fail twice, in its body and in a hook, and a long run repeats its failures at the end.
  check   count(error) >= sum(failed)
  summary "[{sum(failed)} failed, ][{sum(passed)} passed, ][{sum(skipped)} skipped, ][{sum(todo)} todo, ][{sum(suites)} suite{s} failed]"
}

# `--json`. Each file's message is what the text form prints.
pattern jest-json {
  label    "jest"
  category status

  record .testResults[].assertionResults[] "{:invocations}jest test: {fullName}"
  record .testResults[] "{:summary}{:assertionResults}jest file: {name}" "  {?{message}}"
  record . "{:numRuntimeErrorTestSuites}jest totals: failed {numFailedTests}, passed {numPassedTests}, skipped {numPendingTests}, todo {numTodoTests}, suites {numFailedTestSuites}"

  noise "jest test: {...}"
  within "jest file: {testFile}" indented {
    problem "  ● Test suite failed to run" indented {
      set name "{testFile}: Test suite failed to run"
      use jest-load-error
    }
    use jest-reports
  }
  tally "jest totals: failed {failed:int}, passed {passed:int}, skipped {skipped:int}, todo {todo:int}, suites {suites:int}"

  check   count(error) >= sum(failed)
  summary "[{sum(failed)} failed, ][{sum(passed)} passed, ][{sum(skipped)} skipped, ][{sum(todo)} todo, ][{sum(suites)} suite{s} failed]"
}
