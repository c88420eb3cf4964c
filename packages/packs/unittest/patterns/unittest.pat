pattern unittest {
  command  unittest | manage.py test | django-admin test
  detect   "Ran {:int} test{:s|} in {:number}s" | /^(?:FAIL|ERROR): test\w* \([\w.]+\)/
  category status

  tally "Ran {ran:int} test{:s|} in {:number}s" while "" | /^(?:OK|FAILED|NO TESTS RAN)\b/ {
    find /^(?<outcome>OK|FAILED|NO TESTS RAN)\b/
    find has "(failures={failed:int}"
    find has "errors={errors:int}"
    find has "skipped={skipped:int}"
    find has "unexpected successes={unexpected:int}"
  }

  # The report starts at the dashes: above them stands the test's docstring, which can say anything.
  within /^(?:FAIL|ERROR): (?<test>\S+) \((?:\S+\.)?(?<suite>[A-Z][^\s.]*)(?:\.[^\s.]+)?\)(?<case>.*)$/
       | /^(?:FAIL|ERROR): (?<name>\w+) \(unittest\.loader\.[\w.]+\)$/
       | /^(?:FAIL|ERROR): (?<name>\S+ \(\S*\).*)$/
    until /^={70}$/ | "Slowest test durations" | "Ran {:int} test{:s|} in {:number}s" {
    noise   "{:FAIL|ERROR}: {...}"
    problem /^-{70}$/ while "{...}" {
      output "{:Stdout|Stderr}:"
      use    python-frames
      drop   "  + Exception Group Traceback {...}" | /^\s+\+[-+]{3,}[-\d ]*$/
      keep   "  | {text}"
      drop   /^-{70}$/ | /^\?[\s^+-]*$/ | "ImportError: Failed to import test module: {...}"
      find   /^(?<message>\S.*)/
      keep   "The above exception was the {text}" | "During handling of the above exception, {text}"
      set    name "{suite}.{test}{case}"
    }
  }
  problem "UNEXPECTED SUCCESS: {name:word} ({...}" { set message "passed, but was expected to fail" }

  noise /^={70}$/ | /^-{70}$/ | /^[.sxuEF]{3,}$/ | /^\s*\w\S* \([^\s()]+\)$/
      | "{...} ... {:ok|FAIL|ERROR|expected failure|unexpected success|}"
  note  "{...} ... skipped {...}"
  note  "Slowest test durations" while /^-{70}$/ | "{:number}s {...}" {
    drop /^-{70}$/
  }

  # Django's runner.
  noise "Found {:int} test(s)." | "{:Creating|Destroying|Cloning|Preserving|Using existing} test database for alias {...}"
      | "System check identified no issues {...}"
  noise "{:Operations to perform|Synchronizing apps without migrations}:" indented
  noise "Running migrations:" while "  Applying {:word}... OK" | "  No migrations to apply."

  check   count(ran) == count(outcome)
  check   count(error) >= sum(failed) + sum(errors)
  check   count(error) <= sum(failed) + sum(errors) + sum(unexpected)
  summary "[{sum(failed)} failed, ][{sum(errors)} error{s}, ][{sum(unexpected)} passed unexpectedly, ]{sum(ran)} run[, {sum(skipped)} skipped]"
}
