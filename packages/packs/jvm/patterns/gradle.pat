pattern gradle {
  command  gradle | gradlew
  detect   "> Task :{...}" | "BUILD {:SUCCESSFUL|FAILED} in {...}" | "FAILURE: Build {:failed|completed} with {...}"
  category status

  noise "> Task :{:word}{? {:UP-TO-DATE|NO-SOURCE|SKIPPED|FROM-CACHE}}" | "> Configure project {...}"
      | /^\S.* > .* (?:PASSED|SKIPPED|STARTED)$/ | "{:int} actionable task{...}"
      | "To honour the JVM settings {...}" | "Daemon will be stopped {...}" | "Starting a Gradle Daemon{...}"
      | "[Incubating] Problems report {...}" | "Consider enabling configuration cache {...}"
      | "Deprecated Gradle features were used {...}" | "You can use '--warning-mode all' {...}" | "For more on this, please refer {...}"
      | "FAILURE: Build {:failed|completed} with {...}" | "{:int}: Task failed with an exception." | /^(?:-{11}|={78})$/
      | "* Where:" | "{:Build file|Settings file|Script} '{:text}' line: {:int}" | "* Get more help at {...}"
  noise "Welcome to Gradle {...}" through "For more details see {...}" lines 12
  noise "* Try:" while "> {...}" | "Run with {...}"
  test  /^(?<name>\S.*) STANDARD_(?:OUT|ERROR)$/ indented { otherwise output }
  noise "* Exception is:" until ""
  note  "> Task :{:word} FAILED"

  # By default Gradle gives only the exception's class and place.
  problem /^(?<name>\S.* > .*) FAILED$/ indented {
    find "  {message:word} at {file:path}:{line:int}"
    use  jvm-frames
  }
  # The Kotlin compiler.
  problem "e: {?file://}{file:path}:{line:int}:{column:int} {message}"
  warning "w: {?file://}{file:path}:{line:int}:{column:int} {message}"

  problem "* What went wrong:" above 3 until "* Try:" through "> Compilation failed{...}" {
    find   "{:Build file|Settings file|Script} '{file}' line: {line:int}"
    drop   "* {:Where|What went wrong}:" | "FAILURE: Build {...}" | "{:int}: Task failed with an exception." | /^-{11}$/
    # The failures themselves were printed earlier.
    cancel "> Compilation failed{...}" | "> There were failing tests.{...}"
  }

  tally "{run:int} test{:s|} completed, {failed:int} failed{?, {skipped:int} skipped}"
      | "BUILD {result:SUCCESSFUL|FAILED} in {...}"

  check   count(error) >= sum(failed)
  summary "{sum(failed)} failed, {sum(run) - sum(failed) - sum(skipped)} passed[, {sum(skipped)} skipped]"
  summary "BUILD {last(result)}"
}

# These tasks are run for what they print.
pattern gradle-report {
  command  gradle *dependencies | gradle *dependencyInsight | gradle tasks | gradle properties | gradle run
         | gradlew *dependencies | gradlew *dependencyInsight | gradlew tasks | gradlew properties | gradlew run
  category content
}
