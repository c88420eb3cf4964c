# nextest repeats all that the test binary printed. Only the panic adds anything.
fragment nextest-output {
  drop "  {:stdout|stderr|output} ─{...}" | /^(?:---|────) STD(?:OUT|ERR): / | "{:indent}running 1 test"
     | "{:indent}test {:word} {?- should panic }... FAILED" | "{:indent}test result: {...}" | "{:indent}failures:"
     | "{:indent}---- {:word} stdout ----" | /^ {8}[^\s",]+$/ | /^ {4}\w+::\S+$/
  use  rust-panic
}

pattern cargo-nextest {
  label    "cargo nextest"
  command  cargo nextest run | cargo nextest r
  detect   "  Nextest run ID {...}" | "  Summary [{:text}] {:word} test{:s|} run: {...}"
  category status

  noise "{:indent}{?TRY {:int} }{:PASS|SKIP|START|TERMINATING|TRMNTG} [{:text}] {...}"
      | "  {:RETRY|DELAY} {:int}/{:int} [{...}" | "  Nextest run ID {...}" | "  Starting {:int} test{...}"
      | /^[─-]{12}$/ | "error: test run failed"
  incomplete "  {:Cancelling|Canceling} due to {...}" | "warning: {:word} test{:s|} {:was|were} not run {...}"

  # A failure is printed when it happens, with its output, and named again after the summary.
  failed "{:indent}{:FAIL|TIMEOUT|ABORT|LEAK-FAIL|SIGSEGV|SIGABRT|SIGKILL|SIGBUS|SIGILL} [{:text}] {?({:text}) }{name}"
    until /^ *[A-Z][A-Z\d /-]+ \[[ >\d.s]+\] / | /^ +Cancell?ing due to / | /^[─-]{12}$/ | "error: test run failed"
        | "warning: {:word} test{:s|} {:was|were} not run {...}" {
    use nextest-output
  }
  # A try that will be retried has dashes in place of its number.
  noise /^ *TRY \d+ \S+ \[[^\]]+\] \(─+\) /
    until /^ *[A-Z][A-Z\d /-]+ \[[ >\d.s]+\] / | /^ +Cancell?ing due to / | /^[─-]{12}$/
  # A try that failed counts only if the list after the summary names its test.
  test "{:indent}TRY {:int} {:word} [{:text}] {?({:text}) }{name}"
    until /^ *[A-Z][A-Z\d /-]+ \[[ >\d.s]+\] / | /^ +Cancell?ing due to / | /^[─-]{12}$/ {
    use nextest-output
  }

  within "  Summary [{:text}] {:word} test{:s|} run: {...}" while /^ *[A-Z][A-Z\d /-]+ \[[ >\d.s]+\] / {
    tally "  Summary {...}" {
      find has "{passed:int} passed"
      find has "{flaky:int} flaky"
      find has "{failed:int} failed"
      find has "{timedOut:int} timed out"
      find has "{skipped:int} skipped"
    }
    note   "  FLAKY {...}"
    noise  "{:indent}TRY {:int} {:PASS|SLOW|LEAK} [{...}"
    failed "{:indent}TRY {:int} {:word} [{:text}] {?({:text}) }{name}"
  }

  check   count(problem) == sum(failed) + sum(timedOut)
  summary "[{sum(failed)} failed, ][{sum(timedOut)} timed out, ]{sum(passed)} passed[, {sum(flaky)} flaky][, {sum(skipped)} skipped]"
}
