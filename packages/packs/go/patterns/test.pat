# What t.Log and t.Error wrote. The first entry gives the place, and the others keep theirs.
fragment go-test-log {
  find  "  {file:path}:{line:int}:{? {message}}"
  # testify's headings, and the lines of its diff that say nothing.
  drop  "  Test: {:word}" | "  Diff:" | "  --- Expected" | "  +++ Actual" | "  @@ {...} @@"
  frame "  Error Trace: {file}:{line:int}" | /^\s+(?<file>\/\S+\.go):(?<line>\d+)$/
  find  "  Error: {message}"
  keep  /^ +\t {12}\t(?<text>.*)/ | /^ +\t(?:Error|Messages): *\t(?<text>.*)/
  limit 40
}

fragment go-panic {
  use  go-frames
  find "  {name:word} ({:word})"
  drop "exit status {:int}" | "runtime stack:" | "  running tests:" | "...{:int} frames elided..." | /^[\w./*()[\]{}-]+\(.*\)$/
  keep /^(?<text>FAIL\t\S+)/
}

fragment go-failure {
  failed  "  --- FAIL: {name} ({:number}s)" { otherwise drop }
  problem /^panic: .* \[recovered(?:, repanicked)?\]$/ while "{...}" through /^FAIL\t/ { use go-panic }
  problem "  {:path}:{:int}:{...}" while "  {...}" | "" until "  --- {:PASS|FAIL|SKIP}: {...}" { use go-test-log }
}

# gotestsum ends with the output of each failed test, which its verbose formats have printed once already.
fragment gotestsum {
  tally "DONE {?{:int} runs, }{ran:int} test{...} in {:word}" {
    find has "{failed:int} failure"
    find has "{skipped:int} skipped"
    find has "{errors:int} error"
  }
  noise "{:✓|✖|∅}{:gap}{:word}{? ({...})}" | "{:PASS|SKIP|EMPTY} {:word}{? ({...})}" | /^FAIL [^\s:]+(?: \([\d.]+m?s\))?$/
      | "=== {:Failed|Skipped|Errors}" | /^\[\S+\][·✖↷]/
  note  "=== SKIP: {...}" indented
  # A package that failed outside any test: the lines below say why.
  noise "=== FAIL: {:word} ({:word})"

  within /^=== FAIL: \S+ (?<name>\S+) (?:\(re-run \d+\) )?\([^()]+\)$/ until /^=== (?!RUN)/ | "DONE {...}" {
    problem "{:panic|fatal error}: {...}" while "{...}" | "" { use go-panic }
    failed  "=== FAIL: {...}" until "{:panic|fatal error}: {...}" {
      drop "=== {...}"
      use  go-test-log
    }
  }
}

pattern go-test {
  label    "go test"
  command  go test | gotestsum
  unless   -list
  detect   "=== RUN {:word}" | "{:indent}--- FAIL: {:word} ({:number}s)" | /^(?:ok {2}|FAIL)\t\S+(?:\t(?:[\d.]+s|\(cached\))| \[\w+ failed\])/
         | "=== FAIL: {:word} {:word} ({:number}s)" | "DONE {:int} test{...} in {:number}s"
  category status

  tally "ok {empty:word} {:word} [no tests to run]"
  note  "ok {:word} {:word} coverage: {...}" | "Benchmark{:word} {:int} {:number} ns/op{...}"
  tally "ok {ok:word} {:number}s" | "ok {ok:word} (cached)" | /^(?<passing>PASS)$/
  noise "? {:word} [no test files]" | "=== PAUSE {...}" | /^={18}$/
      | "coverage: {...}" | "  {:word} coverage: 0.0% of statements" | "{:goos|goarch|pkg|cpu}: {...}"
      | "testing: warning: no tests to run"

  # Under -v, a test's output comes before its result, in several pieces if tests run in parallel.
  test "=== {:RUN|CONT|NAME} {name}"
    until /^(?:=== (?:RUN|CONT|NAME|PAUSE)|\s*--- (?:PASS|FAIL|SKIP): |FAIL\b|panic: |fatal error: |={18}$)/ {
    use  go-test-log
    keep /^\s/
    otherwise output
  }

  passed "{:indent}--- {:PASS|SKIP}: {name:word} ({...})"

  # gotestsum does not indent a subtest's result. The lines after it belong to the parent test.
  failed /^--- FAIL: (?<name>\S+\/\S+) \(/

  # Without -v, the output follows the result.
  failed /^--- FAIL: (?<name>Example\S*) \(/ until /^(?:=== RUN|--- (?:PASS|FAIL): |FAIL\b|panic: )/
  within "{:indent}--- FAIL: {name} ({:number}s)"
    until /^(?:=== (?:RUN|CONT|NAME)|--- (?:PASS|FAIL|SKIP): |FAIL$|(?:PASS|FAIL) \S|=== Failed|ok {2}\t|# )/ {
    # What the test printed to stdout comes right above this line.
    failed "--- FAIL: {...}" above 4 {
      drop /^(?:\s|--- |=== |\? |go: |fuzz: |coverage: )/
      otherwise output
    }
    # A parent's own lines can follow those of its subtests, and only their indentation tells them apart.
    within /^ {4}--- FAIL: (?<name>.+) \([\d.]+s\)$/ until /^ {4}\S/ {
      within /^ {8,}--- FAIL: (?<name>.+) \([\d.]+s\)$/ until /^ {8}\S/ | "  --- {:PASS|FAIL|SKIP}: {...}" { use go-failure }
      use go-failure
    }
    use go-failure
  }

  problem "{:panic|fatal error}: {...}" through /^FAIL\t/ until /^(?:FAIL \S|=== (?:FAIL:|Failed|Errors))/ { use go-panic }
  problem "WARNING: DATA RACE" through /^={18}$/ {
    stop "Goroutine {:int} ({:word}) created at:"
    find "{access:Read|Write} at {...}"
    find "Previous {earlier:read|write} at {...}"
    set  message "DATA RACE: {access} against an earlier {earlier}"
    use  go-frames
    drop /^={18}$/ | "WARNING: DATA RACE"
  }

  # A package whose tests all ran prints a bare FAIL first. Without it the package crashed, and its last lines say why.
  within "FAIL" while /^FAIL\t/ | "exit status {:int}" | "coverage: {...}" {
    tally "FAIL"
    note  /^(?<text>FAIL\t\S+)\t/
  }
  note    "FAIL {:word} [{:build|setup} failed]"
  problem /^FAIL\t(?<name>\S+)\t[\d.]+s$/ above 3 {
    drop "? {...}" | "=== FAIL: {...}"
    set  message "exited before its tests finished"
  }

  use gotestsum

  summary "[{sum(failed)} failed, ][{sum(errors)} error{s}, ]{sum(ran)} run[, {sum(skipped)} skipped]"
  summary "[{count(error)} failure{s}, ]{count(ok)} package{s} ok[, {count(empty)} with no tests to run]"
  summary "[{count(error)} failure{s}, ][{count(passing) - count(empty)} package{s} ok, ][{count(empty)} with no tests to run]"
}

# `-json` wraps each line of text in an event. Packages run in parallel, so each is read separately.
pattern go-json {
  record . "{:Action}{Package} |> {Output}"
  record . "{:Action}{:ImportPath}{?{Output}}"
  record . "{:Action}{:Package}{:Time}"
  prefix /(?<package>\S+) \|>(?: |$)/
}
