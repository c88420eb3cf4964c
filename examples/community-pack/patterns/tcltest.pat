# tcltest, the test harness that comes with Tcl.
pattern tcltest {
  command  tclsh* *all.tcl | tclsh* *.test
  detect   "{:word}: Total {:int} Passed {:int} Skipped {:int} Failed {:int}"
  category status

  noise    "Tests running in interp: {...}" through "Tests began at {...}"
  noise    "++++ {:word} {:PASSED|SKIPPED}{...}" | "Tests ended at {...}" | "Sourced {:int} Test Files."
  noise    "{:word}.test" | "Files with failing tests: {...}"
  noise    "Number of tests skipped for each constraint:" indented

  # Only under `-verbose line`. It is merged with the report of the same name.
  failed   "{file}:{line:int}: error: test failed: {name:word}{...}"

  problem  "==== {name:word} {message} FAILED" through "==== {:word} FAILED" {
    drop   "==== {...}" | "---- Return code should have been {...}"
    keep   "---- {text}"
  }

  # A file that cannot be loaded counts for nothing in the totals.
  problem  "Test file error: {message}" indented while '"{...}' {
    find   '  (file "{file}" line {line:int})'
  }

  tally    "{:word}: Total {:int} Passed {passed:int} Skipped {skipped:int} Failed {failed:int}"
  check    count(problem) == sum(failed)
  summary  "[{sum(failed)} failed, ]{sum(passed)} passed[, {sum(skipped)} skipped]"
}
