# Under -s, what a test prints comes before its result, and is in no report.
fragment pytest-prints {
  note /^(?!.*(?:PASSED|FAILED|ERROR|SKIPPED|XFAIL|XPASS|RERUN))[^:]+\.py::[^\s[]+(?:\[[^\]]*\])? /
    while "{...}" | "" through "{...}{:PASSED|FAILED}{? [{...}]}" | "ERROR" | "{:SKIPPED|XFAIL|XPASS|RERUN}{...}"
    until "[gw{:int}] {...}" {
    cancel "{...}PASSED{? [{...}]}" | "{:SKIPPED|XFAIL|XPASS|RERUN}{...}"
    drop   /^(?:FAILED|ERROR)$/
    limit  12
  }
  # Without -v, a failure is an F at the start of the next line.
  note /^F(?!.*[\d%]\]$)(?:$|[F.]|[A-Z][a-z])/ above 4 {
    drop /^F(?:$|[F.]|[A-Z][a-z])/ | /^(?:\S+\.py )?[.sxXFE]+(?: +\[.*\])?$/
       | "{:platform|rootdir:|configfile:|testpaths:|plugins:|collected}{...}"
  }
}

# With -q there is no heading to show where the tests start, so only the command can tell.
pattern pytest-quiet-prints {
  label   "pytest"
  command pytest -q -s | pytest -q --capture=no | pytest -qs | pytest -sq
  use     pytest-prints
}
