fragment gtest-failure {
  find "{file}:{line:int}: Failure" | "{file}({line:int}): error: {message}"
  find /^(?<message>(?:Expected|Value of:|C\+\+ exception with|Actual function call count|Death test:|The difference between).*)/
  drop "unknown file: Failure" | "Google Test trace:" | "Stack trace:"
  use  native-frames
  limit 30
}

fragment gtest-progress {
  noise "[{:==========|----------}]{...}" | "[ DISABLED ] {...}" | "Running main() from {...}" | "Note: Google Test filter = {...}"
      | "Note: {:Randomizing tests|This is test shard}{...}" | "{:indent}{:int} FAILED TEST{:S|}" | "  YOU HAVE {:int} DISABLED TEST{:S|}"
}

pattern gtest {
  label    "googletest"
  detect   "[==========] {?Running }{:int} test{:s|} from {...}" | "[ RUN ] {:word}" | "[ PASSED ] {:int} test{:s|}."
  category status

  tally "[==========] {total:int} test{:s|} from {:text} ran.{...}"
      | "[ PASSED ] {passed:int} test{:s|}." | "[ FAILED ] {failed:int} test{:s|}, listed below:"
      | "[ SKIPPED ] {skipped:int} test{:s|}{:.|, listed below:}"
  use   gtest-progress
  noise "[ {:OK|SKIPPED} ] {...}"

  test   "[ RUN ] {name}" until has "[ {:OK|FAILED|SKIPPED} ] " { use gtest-failure }
  failed "[ FAILED ] {name:word}, where {message} ({:int} ms)" | "[ FAILED ] {name:word}, where {message}"
       | "[ FAILED ] {name:word}{? ({:int} ms)}"
  # With --gtest_brief, a test is named only after its failures. One in a suite's set-up has no name.
  problem "{:text}:{:int}: Failure" | "unknown file: Failure" while /^/
    through "[ FAILED ] {...}" until "[ {:RUN|OK|SKIPPED|PASSED} ] {...}" | "[{:==========|----------}]{...}" {
    find "[ FAILED ] {name:word}{?, where {:text}} ({:int} ms)"
    use  gtest-failure
  }

  # With --gtest_brief, no line counts the failures.
  check   count(problem) == sum(total) - sum(passed) - sum(skipped)
  summary "[{count(problem)} failed, ]{sum(passed)} passed[, {sum(skipped)} skipped]"
}
