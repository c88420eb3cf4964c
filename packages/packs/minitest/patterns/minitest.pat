pattern minitest {
  command  rails test
  detect   "# Running:" | "{:int} runs, {:int} assertions, {:int} failures, {:int} errors, {:int} skips"
  category status

  noise "# Running:" | /^[.FES]+$/ | /^(?:\S.*#test_.* = )?\d+\.\d+ s = [.FES]$/ | "Finished in {...} assertions/s."
      | "Fabulous run in {...} assertions/s." | "You have skipped tests. Run with --verbose for details."
  note /^ *(?:\d+\) )?Skipped:$/ until ""
  note  "Run options: {...}"

  # Rails prints each report as it happens, with no number, and ends it with the command that runs it again.
  problem /^ *(?:\d+\) )?(?:Failure|Error):$/ until /^ *\d+\) Skipped:$/ | "Finished in {...} assertions/s."
    through "{?bin/}rails test {:word}" {
    drop  /^ *(?:\d+\) )?(?:Failure|Error):$/ | "---Backtrace---" | "---------------" | "@@ {...} @@" | "{?bin/}rails test {:word}"
    find  /^(?<name>[^#]+#.+) \[(?<file>.+):(?<line>\d+)\]:$/ | /^(?<name>[^#]+#.+):$/
    frame "{file:path}:{line:int}:in {:`|'}{function}'"
    use   ruby-frames
    limit 30
  }
  # Rake only repeats that the tests failed.
  noise "rake aborted!" while "Command failed with status ({:int}){...}"
  noise "Tasks: TOP => {...}" | "(See full trace by running task with --trace)"

  tally "{runs:int} runs, {:int} assertions, {failed:int} failures, {errors:int} errors, {skipped:int} skips"

  check   count(error) == sum(failed) + sum(errors)
  summary "{sum(runs)} run{s}, {sum(failed)} failure{s}[, {sum(errors)} error{s}][, {sum(skipped)} skip{s}]"
}
