fragment doctest-failure {
  cancel "{...} marking it as not failed{...}"
  limit  30
}

fragment doctest-assertions {
  problem "{file}:{line:int}: {?FATAL }ERROR: {message}" | "{file}({line:int}): {?FATAL }ERROR: {message}"
    indented while has " marking it as not failed" { use doctest-failure }
  warning "{file}:{line:int}: WARNING: {message}" indented
  note    "{:text}:{:int}: MESSAGE: {...}" indented
  noise   "{:text}:{:int}: SUCCESS: {...}" indented
}

pattern doctest {
  detect   "[doctest] {:doctest version is|test cases:} {...}" | "TEST CASE:{:gap}{...}"
  category status

  noise "[doctest] {:doctest version is|run with|assertions:|Status:} {...}" | /^\S+\.(?:[ch]pp|cc|cxx|h):\d+:$/
  noise /^={79}$/

  within "TEST CASE: {name}" | /^ +(?<name>Scenario: .+)/ until /^={79}$/ {
    use     doctest-assertions
    problem /^(?<message>(?:Should have failed but didn't|Didn't fail exactly|Test case exceeded time limit).*)/
    within  /^ {2}(?!Scenario: )(?<subcase>\S.*)/ {
      noise   /^ {2}\S/
      problem "{file}:{line:int}: {?FATAL }ERROR: {message}" indented while has " marking it as not failed" {
        set name "{name} > {subcase}"
        use doctest-failure
      }
    }
  }
  use doctest-assertions

  tally "[doctest] test cases: {:int} \| {passed:int} passed \| {failed:int} failed \|{? {skipped:int} skipped}"

  # A test case can fail many assertions.
  check   count(error) >= sum(failed)
  summary "[{sum(failed)} failed, ]{sum(passed)} passed[, {sum(skipped)} skipped]"
}
