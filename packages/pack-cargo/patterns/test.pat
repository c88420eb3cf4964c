fragment rust-panic {
  find "{:indent}thread '{:text}' {?({:int}) }panicked at {file}:{line:int}:{column:int}:"
  find /^\s*(?<message>(?:assertion |Error: |called `|note: test did not panic|error(?:\[E\d+\])?: ).*)/
  drop "stderr:" | "stdout:" | "Test executable failed ({:text})."
  use  rust-backtrace
}

pattern cargo-test {
  label    "cargo test"
  command  cargo test | cargo t
  unless   --list
  detect   "running {:int} test{:s|}" | "test result: {:word}. {:int} passed; {...}"
  category status

  noise "  {:Running|Doc-tests} {...}" | "all doctests ran in {...}" | "Caused by:"
      | "error: {:test|doctest} failed, to rerun pass {...}"
  noise "error: {:int} target{:s|} failed:" indented
  tally "test result: {:word}. {passed:int} passed; {failed:int} failed; {ignored:int} ignored; {measured:int} measured{...}"

  within "running {:int} test{:s|}"
    until "test result: {:word}. {:int} passed; {:int} failed; {:int} ignored; {...}"
        | "error: {:test|doctest} failed, to rerun pass {...}" {
    tally "running {planned:int} test{:s|}"
  }
  noise "test {:text} ... {:ok|ignored|bench:}{...}" | /^[.iF]+(?: \d+\/\d+)?$/
  noise "failures:" indented
  noise "successes:" until "failures:"

  failed  "test {name}{? - should panic} ... FAILED" | "{name} --- FAILED"
  problem "---- {name} stdout ----" until "failures:" { use rust-panic }
  # With --nocapture, a panic is printed as it happens, whether or not the test expects it.
  test "thread '{name}' {?({:int}) }panicked at {file}:{line:int}:{column:int}:"
    until "" | "test {:text} ... {...}" | "FAILED" | "ok" | "failures:" { use rust-backtrace }
  problem "thread '{name}' {?({:int}) }has overflowed its stack" while "fatal runtime error: {...}" {
    set message "has overflowed its stack"
  }
  problem "  process didn't exit successfully: `{file}` ({message})"

  check   sum(planned) == sum(passed) + sum(failed) + sum(ignored) + sum(measured)
  check   count(problem) == sum(failed)
  summary "[{sum(failed)} failed, ]{sum(passed)} passed[, {sum(ignored)} ignored]"
}

pattern cargo-nextest {
  label    "cargo nextest"
  command  cargo nextest run | cargo nextest r
  detect   "  Nextest run ID {...}" | "  Summary [{:text}] {:word} test{:s|} run: {...}"
  category status

  noise "  {:PASS|SKIP|SLOW|LEAK|START} [{:text}] {...}" | "  Nextest run ID {...}" | "  Starting {:int} test{...}"
      | /^─+$/ | "error: test run failed"
  tally "  Summary [{:text}] {:word} test{:s|} run: {...}" {
    find has "{passed:int} passed"
    find has "{failed:int} failed"
    find has "{timedOut:int} timed out"
    find has "{skipped:int} skipped"
  }
  incomplete "  Cancelling due to {...}" | "warning: {:word} test{:s|} {:was|were} not run {...}"

  # A failure is printed when it happens, with its output, and named again after the summary.
  failed "  {?TRY {:int} }{:FAIL|TIMEOUT|ABORT|SIGSEGV|SIGABRT|SIGKILL} [{:text}] {?({:text}) }{:word} {name}"
    while "" | "  {...}" until "  {:PASS|SKIP|SLOW|FAIL|TRY|TIMEOUT|ABORT|SIGSEGV|SIGABRT|SIGKILL|Cancelling|Summary} {...}" {
    drop "  {:stdout|stderr} ─{...}" | "  running 1 test" | "  test {...}" | "  failures:" | /^\s{8}[\w:]+$/
    use  rust-panic
  }

  check   count(problem) == sum(failed) + sum(timedOut)
  summary "[{sum(failed)} failed, ][{sum(timedOut)} timed out, ]{sum(passed)} passed[, {sum(skipped)} skipped]"
}
