fragment vitest-error {
  find  "  File: {file}:{line:int}:{column:int}"
  # A path may hold spaces, so a first word with a slash in it is not a function.
  frame /^ +❯ (?<file>[^\s/]*\/.*):(?<line>\d+):\d+$/
      | "  ❯ {file:path}:{line:int}:{:int}" | "  ❯ {?new }{?async }{function:word}{? [as {:word}]} {file}:{line:int}:{:int}"
  use   node-frames
  # The failing source line is marked only by a caret below it.
  caret /^\s*\|\s*\^/
  drop  /^\s*\d+\s*\|(?<text>.*)/ | /^\s*\|/ | "  ❯ {...}" | "If this is a long-running {...}" | "At file: {...}"
  diff  "{text:- Expected|- Snapshot}{...}"
  keep  "Caused by: {...}"
  drop  "@@ {...} @@" | /^⎯+$/
  source "Serialized Error: {...}"
  limit 30
}

pattern vitest {
  command  vitest
  detect   " {:RUN|DEV} v{:int}.{:int}.{:int}{...}" | " Test Files {...} ({:int})" | has "⎯ Failed Tests {:int} ⎯"
  category status

  noise " {:RUN|DEV} v{:int}.{...}" | " {:Start at|Duration}{:gap}{...}" | "  Coverage enabled with {:word}"
      | /^⎯+(?:\[\d+\/\d+\]⎯*| (?:Failed Tests \d+|Failed Suites \d+) ⎯+)?$/ | /^[·x-]+$/
      | " {:✓|↓} {...}"
  noise has "⎯ Unhandled Errors ⎯" while "" | "Vitest caught {...}" | "This might cause false positive {...}"
  tally " Test Files{:gap}{?{files:int} failed }{...}"
  tally "  Tests{:gap}{...} ({:int})" {
    find has "{failed:int} failed"
    find has "{passed:int} passed"
    find has "{skipped:int} skipped"
    find has "{todo:int} todo"
  }
  tally "  Errors{:gap}{errors:int} error{:s|}"
  noise "  Type Errors{:gap}{...}"
  note  "  Snapshots{:gap}{...}"
  use   vitest-coverage

  # A blank line is not enough to end the block, because `pnpm -r` removes blank lines.
  test "{:stdout|stderr} | {name}" while "{...}"
    until "" | "{:stdout|stderr} | {...}" | " {:✓|×|❯|↓} {...}" | "⎯{...}" | " Test Files {...}" {
    output "{:stdout|stderr} | {...}"
  }

  # A result is printed as each file ends. The reports come only at the end of the run.
  within " ❯ {?\|{:text}\| }{testFile} ({:int} test{...}" indented while "If this is a long-running {...}" {
    failed "  ❯ {:text} > {name}" while "  → {...}" { use vitest-result }
    failed "  × {name}{? {:int}ms}{? (retry x{:int})}{? {:int} MB heap used}" while "  → {...}" { use vitest-result }
  }
  failed " × {?\|{:word} }{testFile} > {name}{? {:int}ms}{? (retry x{:int})}{? {:int} MB heap used}" while "  → {...}" {
    use vitest-result
  }

  # Tests that failed in the same way are stacked above one error.
  problem /^ FAIL +(?<name>.+ > .+)$/ | " FAIL {name} [ {:text} ]"
    while /^/ until /^⎯+\[\d+\/\d+\]⎯*$/ | " Test Files {...}" {
    also " FAIL {name}{? [ {:text} ]}"
    use  vitest-error
  }
  problem /^⎯+ (?:Unhandled Rejection|Uncaught Exception|Unhandled Error|Startup Error|Unhandled Source Error) ⎯+$/
    until /^⎯{20,}$/ | " Test Files {...}" {
    drop   /^⎯+ .+ ⎯+$/ | "- The error was thrown, {...}" | "- If the error occurred after {...}" | "- cancel {...}"
    source "{text}. It {:doesn't|might} mean {...}"
    use    vitest-error
  }
  problem "No test files found, exiting with code 1" while "" | "{:filter|projects|include|exclude}: {...}"

  # Soft assertions, hooks and files that do not load add problems that the totals leave out.
  check   count(error) >= sum(failed)
  summary "[{sum(failed)} failed, ][{sum(passed)} passed, ][{sum(skipped)} skipped, ][{sum(todo)} todo, ][{sum(errors)} error{s}, ][{sum(files)} file{s} failed]"
}

fragment vitest-result {
  keep "  → {text}"
}

fragment vitest-coverage {
  note    " % Coverage report from {:word}" while /^-+\|/ | has " | " {
    drop /^-+\|/ | " % Coverage report {...}" | /\|\s+100 \|\s+100 \|\s+100 \|\s+100 \|$/
  }
  problem "ERROR: Coverage for {...}"
}

# The TAP reporters print no totals.
pattern vitest-tap {
  label    "vitest"
  command  vitest --reporter=tap | vitest --reporter=tap-flat
  detect   '  at: "{:text}:{:int}:{:int}"'
  category status

  noise "TAP version 13" | "{:indent}1..{:int}" | "{:indent}ok {:int} - {...}"
  # A suite's line ends with a brace. It is noise, since the tests inside say what failed.
  noise "{:indent}not ok {:int} - {...} \{" | /^\s*\}$/

  problem /^\s*not ok \d+ - (?<name>.+?)(?: # time=[\d.]+ms)?$/ until /^\s*(?:(?:not )?ok \d+ - |\}$)/ through "  ..." {
    find  /^ {8,}name: "(?<kind>.*)"$/
    find  /^ {8,}message: "(?<message>.*?)"?$/
    find  '  at: "{file}:{line:int}:{:int}"'
    set   message "{kind}: {message}"
    drop  "  ---" | "  ..." | "  error:"
    keep  /^ +(?<text>(?:actual|expected): .*)/
    limit 30
  }
}

pattern vitest-list {
  command  vitest list | vitest bench
  category data
}

# `--reporter=json`. A file has a message only if it failed outside its tests.
pattern vitest-json {
  label    "vitest"
  category status

  record .testResults[].assertionResults[] "vitest test {status}: {fullName}" "  {?{failureMessages}}"
  record .testResults[] "{:assertionResults}vitest file {status}: {name}" "  {?{message}}"
  record . "vitest totals: failed {numFailedTests}, passed {numPassedTests}, skipped {numPendingTests}, todo {numTodoTests}"

  problem "vitest test failed: {name}" indented { use vitest-error }
  noise   "vitest test {...}"
  within  "vitest file {:word}: {name}" indented {
    problem "  {message}" while "  {...}" { use vitest-error }
  }
  tally   "vitest totals: failed {failed:int}, passed {passed:int}, skipped {skipped:int}, todo {todo:int}"

  check   count(error) >= sum(failed)
  summary "[{sum(failed)} failed, ][{sum(passed)} passed, ][{sum(skipped)} skipped, ][{sum(todo)} todo]"
}
