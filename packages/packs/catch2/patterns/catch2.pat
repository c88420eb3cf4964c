fragment catch2-failure {
  drop  "with expansion:"
  limit 30
}

fragment catch2-assertions {
  problem "{file}:{line:int}: FAILED:" | "{file}({line:int}): FAILED:" until "" { use catch2-failure }
  noise   "{:text}:{:int}: {:PASSED|SKIPPED|FAILED - but was ok}:" until ""
  note    "{:text}:{:int}: warning:" until ""
}

# The lines under a test's heading.
fragment catch2-reports {
  noise   /^\.{79}$/
  use     catch2-assertions
  note    "{:path}:{:int}:" until ""
  # Any other line was printed by a later test, which may have no heading. It must not be taken for a test's name.
  test    /./ {
    set name "another test"
    otherwise output
  }
}

pattern catch2 {
  detect   "Randomness seeded to: {:int}" | "{:text} is a Catch{:2|} v{:word} host application."
         | "All tests passed ({:int} assertion{:s|} in {:int} test case{:s|})" | "test cases: {:int} \| {...}"
  category status

  noise /^[~=]{79}$/ | "{:text} is a Catch{:2|} v{:word} host application." | "Run with -? for options" | "Filters: {...}"
  note  "Randomness seeded to: {:int}"

  # A heading is a line of dashes, the test's name, its sections, and another line of dashes.
  within /^-{79}$/ until /^={79}$/ {
    within /^(?!-{79})(?<name>\S.*)/ {
      within /^\.{79}$/ until /^-{79}$/ { use catch2-reports }
      noise  /^(?!-{79})\S/ while /^\S/ until /^\.{79}$/
      within /^ +(?<section>\S.*)/ {
        within /^\.{79}$/ until /^-{79}$/ {
          problem "{file}:{line:int}: FAILED:" | "{file}({line:int}): FAILED:" until "" {
            set name "{name} > {section}"
            use catch2-failure
          }
          use catch2-reports
        }
        noise /^ / while /^\S/ until /^\.{79}$/
      }
    }
  }
  use catch2-assertions

  tally "All tests passed ({:int} assertion{:s|} in {passed:int} test case{:s|})"
  tally "test cases: {:int} \| {...}" {
    find /(?<passed>\d+) passed/
    find /(?<failed>\d+) failed(?! as)/
    find /(?<skipped>\d+) skipped/
    find /(?<expected>\d+) failed as expected/
  }
  noise "assertions: {...}"

  # A test case can fail many assertions.
  check   count(error) >= sum(failed)
  summary "[{sum(failed)} failed, ][{sum(passed)} passed, ][{sum(skipped)} skipped, ][{sum(expected)} failed as expected]"
}
