fragment ctest-output {
  drop "{:Test command|Working Directory|Test timeout computed to be|Environment variables}:{...}"
  stop "Looked in the following places:"
  use  native-frames
  limit 40
}

pattern ctest {
  command  ctest
  unless   -N | --show-only*
  detect   "Test project {:text}" | "{:int}% tests passed{...} out of {:int}"
         | "{:indent}{:int}/{:int} Test #{:int}: {...} sec"
  category status

  # GoogleTest is also read in this scope, because its totals count other things than CTest's do.
  within "Test project {...}" | "  Start {:int}: {...}" | "{:indent}{:int}/{:int} Test #{:int}: {...}"
    until "{:int}% tests passed{...}" | "No tests were found!!!" {
    noise "Test project {...}" | "test {:int}" | "{:Constructing|Done constructing} a list of tests"
        | "Updating test list for fixtures" | "Added {:int} tests to meet {...}" | "Checking test dependency graph{...}"
        | /^ *\d+\/\d+ Test +#\d+: .*(?: Passed|\*Skipped|\(Disabled\)) +[\d.]+ sec$/

    # With --verbose a test's output comes before its result, and with --output-on-failure after it.
    test "  Start {:int}: {name}"
      until /^ +Start +\d+: |^ *(?:\d+\/\d+)? +Test +#\d+: |^\[={10}\] |^Running main\(\) from / { use ctest-output }
    failed /^ *\d+\/\d+ Test +#\d+: (?<name>.+?) \.*(?:\*\*\*|Subprocess |Child |Exception)/
      until /^\t *\d+ - / | /^ +Start +\d+: |^ *(?:\d+\/\d+)? +Test +#\d+: |^\[={10}\] |^Running main\(\) from / { use ctest-output }

    problem "[ RUN ] {name}" through has "[ {:OK|FAILED|SKIPPED} ] "
      until /^ +Start +\d+: |^ *(?:\d+\/\d+)? +Test +#\d+: / {
      cancel has "[ {:OK|SKIPPED} ] "
      keep   "[ FAILED ] {:word}, where {text} ({:int} ms)"
      drop   "[ FAILED ] {...}"
      use    gtest-failure
    }
    use   gtest-progress
    noise "[ {:PASSED|FAILED|SKIPPED} ] {...}"
  }

  tally "{:int}% tests passed{?, {failed:int} tests failed} out of {total:int}"
  failed /^\t *\d+ - (?<name>.+) \(Failed\)/
  # A crash, a timeout or a missing program.
  note  /^\t *\d+ - .+ \(/
  note  "The following tests did not run:" while "{:indent}{:int} - {...}" { limit 6 }
  note  "No tests were found!!!" | "Unable to find executable: {...}" | "Output from these tests are in: {...}"
  noise "The following tests passed:" until ""
  noise "Internal ctest changing into directory: {...}" | "UpdateCTestConfiguration {...}" | "Total Test time (real) = {...}"
      | "Errors while running CTest" | "The following tests FAILED:" | 'Use "--rerun-failed {...}' | "Running tests..."

  # One of CTest's tests may hold many of GoogleTest's.
  check   count(problem) >= sum(failed)
  summary "[{sum(failed)} failed of ]{sum(total)} test{s}"
}

# Under --verbose, each test's lines begin with its number. Its start and result lines are grouped with them.
pattern ctest-verbose {
  detect "{:int}: Test command: {...}" | "{:int}: Test timeout computed to be: {...}"
  prefix /(?<test>\d+):(?: |$)/
       | /(?= +Start +(?<test>\d+): )/
       | /(?= *\d+\/\d+ Test +#(?<test>\d+): )/
       | /(?=\t *(?<test>\d+) - .+ \(Failed\))/
}
