fragment bun-error {
  source /^ *\d+ \| (?<text>.*)/
  drop   /^ *\^$/ | "@@ {...} @@" | "  at {:word} ({:int}:{:int})" | "  at {:word} ({:native|unknown}{...})"
  find   "error: {message}" | /^(?<message>\w*(?:Error|Exception): .*)/
  keep   /^(?<text>- Expected|\+ Received) +[-+] \d+$/
  frame  "  at <anonymous> ({file}:{line:int}:{:int})"
  use    node-frames
  limit  30
}

# An error that a test logged looks just like a failure. It is one only if a "(fail)" line follows directly.
fragment bun-test-error {
  find /^(?:\(fail\)|✗) (?<name>.+?)(?: \[[\d.]+m?s\])?$/
  set  severity "error in {name}"
  use  bun-error
}

pattern bun-test {
  label    "bun test"
  command  bun test
  detect   "bun test v{:word} ({:word})" | "Ran {:int} test{:s|} across {:int} file{:s|}. [{:word}]"
  category status

  noise  "bun test v{:word} ({:word})" | "({:pass|skip|todo}) {...}" | "{:int} test{:s|} {:failed|skipped|todo}:"
       | " {:int} expect() calls"
  failed /^(?:\(fail\)|✗) (?<name>.+?)(?: \[[\d.]+m?s\])?$/ while "  ^ {...}" { find "  ^ {message}" }

  within /^(?:::group::)?(?<testFile>\S.*[._](?:test|spec)\.[cm]?[jt]sx?):$/
    until " {:int} pass" | "Ran {:int} test{:s|} across {...}" | /^\S.*[._](?:test|spec)\.[cm]?[jt]sx?:$/ {
    noise   /^ *\d+ \|(?: |$)/ | "{:✓|»|✎} {...}" | "::endgroup::" | /^\S.*[._](?:test|spec)\.[cm]?[jt]sx?:$/
    problem "# Unhandled error between tests" while /^/ past "{...}rror{...}: {...}" until /^\((?:pass|fail)\) / lines 200 {
      set name "{testFile}: unhandled error"
      drop  "# Unhandled error between tests" | /^-{31}$/ | /^ *\d+ \| ?(?<text>.*)/
      caret /^ *\^$/
      use   bun-error
    }
    warning /^ *\^$/ above 1 while /^/ through "{:(fail)|✗} {...}" past "  at {...}" until "{:(pass)|✓} {...}" {
      use bun-test-error
    }
    warning /^(?:error|\w*Error): /
      while /^/ through "{:(fail)|✗} {...}" past "  at {...}" until "{:(pass)|✓} {...}" | /^ *\d+ \| / {
      use bun-test-error
    }
  }

  tally " {passed:int} pass" | " {failed:int} fail" | " {skipped:int} skip" | " {todo:int} todo"
      | " {errors:int} error{:s|}" | "Ran {total:int} test{:s|} across {...}"
  incomplete "Bailed out after {:int} failure{:s|}"
  note  /^-+\|-+\|-+\|-+$/ while /^-+\|/ | has " |" {
    drop /^-+\|/ | /^ \S+ +\| +100\.00 \| +100\.00 \|$/
  }

  # A file that does not load counts both as a failure and as an error.
  check   count(error) >= sum(failed)
  check   count(error) >= sum(errors)
  summary "[{sum(failed)} failed, ][{sum(errors)} error{s} outside of tests, ]{sum(passed)} passed[, {sum(skipped)} skipped][, {sum(todo)} todo]"
  summary "stopped after {sum(total)} test{s}"
}

pattern bun-build {
  label    "bun build"
  command  bun build
  category status

  noise   /^ *\d+ \|(?: |$)/
  problem /^ *\^$/ above 1 until "" {
    find "{severity:error|warn}: {message}"
    use  bun-error
  }
  tally   "Bundled {modules:int} module{:s|} in {time:word}"

  summary "bundled {sum(modules)} module{s} in {last(time)}"
  summary "[{count(error)} error{s}]"
}
