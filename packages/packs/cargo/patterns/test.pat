fragment rust-panic {
  find "{:indent}thread '{:text}' {?({:int}) }panicked at {file}:{line:int}:{column:int}:"
  find /^\s*(?<message>(?:assertion |Error: |called `|note: test did not panic|error(?:\[E\d+\])?: ).*)/
  find /^\s*thread '.*' (?:\(\d+\) )?(?<message>has overflowed its stack)/
  drop "stderr:" | "stdout:" | "Test executable failed ({:text})."
  use  rust-backtrace
}

# With --nocapture, printed text can break up the result lines. This closing list is still complete.
fragment libtest-failures {
  within "failures:" indented {
    failed /^ {4}(?<name>\S.*)/
  }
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
    use   libtest-failures
    # With --nocapture and several threads, nothing says which test returned this.
    note  "Error: {...}"
    # The same goes for a panic in a doctest, or in a thread that a test started.
    note  "thread '{:<unnamed>|main|tokio-runtime-worker}' {?({:int}) }panicked at {...}"
      until "" | "test {:text} ... {...}" | "FAILED" | "ok" | "failures:" { use rust-backtrace }
  }
  note  "test {:text} ... {:ignored,|bench:} {...}"
  noise "test {:text} ... {:ok|ignored}{? <{:word}>}" | /^[.iF]+(?: \d+\/\d+)?$/
  use   libtest-failures
  # --show-output prints what each passing test did, and then their names.
  within "successes:" until "failures:" | "test result: {...}" {
    noise "successes:" while /^ {4}\S/
    note  "---- {:text} stdout ----" until "successes:"
  }

  failed  "test {name}{? - {:should panic|compile fail|compile}} ... FAILED" | "{name} --- FAILED"
  problem "---- {name} stdout ----" until "failures:" { use rust-panic }
  # With --nocapture, a panic is printed as it happens, whether or not the test expects it.
  test "thread '{name}' {?({:int}) }panicked at {file}:{line:int}:{column:int}:"
    until "" | "test {:text} ... {...}" | "FAILED" | "ok" | "failures:" { use rust-backtrace }
  test /^test (?<name>\S+) \.\.\. (?<message>Error: .*)/
  problem "thread '{name}' {?({:int}) }has overflowed its stack" while "fatal runtime error: {...}" {
    set message "has overflowed its stack"
  }
  problem "  process didn't exit successfully: `{file}` ({message})"

  # A suite that crashes plans more than it reports. Output cut by `tail` reports more than it plans.
  check   sum(planned) <= sum(passed) + sum(failed) + sum(ignored) + sum(measured)
  check   count(problem) == sum(failed)
  summary "[{sum(failed)} failed, ]{sum(passed)} passed[, {sum(ignored)} ignored]"
}
