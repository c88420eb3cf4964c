# Errors are printed as they happen, and again at the end with "[ERROR]" before every line.
fragment maven-diagnostics {
  problem "[{severity:ERROR|WARNING}] {file}:[{line:int}{?,{column:int}}] {message}" while /^(?:\[ERROR\] )? {2}/ {
    keep /^(?:\[ERROR\])? +(?<text>.*)/
  }
  noise "[{:ERROR|WARNING}] COMPILATION {:ERROR|WARNING} :" | "[{:ERROR|WARNING|INFO}]"
}

fragment surefire {
  # The totals of one class end with a time, and are skipped. Those of a module have none, and are counted.
  noise "{?[{:word}] }Tests run: {:int}, {:text} Time elapsed: {...}"
  tally "{?[{:word}] }Tests run: {run:int}, Failures: {failed:int}, Errors: {errors:int}, Skipped: {skipped:int}{?, Flakes: {flaky:int}}"

  # A report ends with its stack trace. The closing list names the method without its parameters.
  problem /^(?:\[ERROR\] )?(?<method>[\w$]+)(?<case>\[.*\])?\((?<class>[\w$]+\.[\w.$]+)\) +Time elapsed: .*<<< (?:FAILURE|ERROR)!$/
        | /^(?:\[ERROR\] )?(?<name>[^\s([{]+)(?<case>\S.*?)? (?:--)? Time elapsed: .*<<< (?:FAILURE|ERROR)!$/
    past "  at {...}" until /^\[(?:INFO|WARNING|ERROR)\]/ {
    set name "{class}.{method}"
    set code "{case}"
    use jvm-frames
  }
  within "[ERROR] {:Failures|Errors}:" until "{?[{:word}] }Tests run: {...}" | "[WARNING] Flakes:" {
    noise  "[ERROR] {:Failures|Errors}:" | /^\[\w+\] +Run \d+: /
    failed /^\[ERROR\] {3}(?:[\w$]+>)?(?<name>[\w.$]+):?(?<at>\d+)?\S*(?: (?:» )?(?<message>.*))?/
      until /^\[(?:INFO|WARNING|ERROR)\]/ { set message "line {at}: {message}" }
  }

  problem has "The forked VM terminated without properly saying goodbye" while "[ERROR] {...}" until "[ERROR] -> [Help {...}" {
    find /(?<message>The forked VM .*)/
    find /^\[ERROR\] (?<name>[\w$]+\.[\w.$]+)$/
    stop has "The forked VM terminated"
    keep /^\[ERROR\] (?<text>Process Exit Code: .*|[\w.$]+)$/
    otherwise drop
  }
}

pattern maven {
  command  mvn | mvnw | mvnd
  detect   "[INFO] Scanning for projects..." | "[INFO] BUILD {:SUCCESS|FAILURE}" | "[ERROR] Failed to execute goal {...}"
         | "[{:INFO|WARNING|ERROR}] Tests run: {:int}, Failures: {...}"
  category status

  use   maven-diagnostics, surefire
  tally "[INFO] BUILD {result:SUCCESS|FAILURE}"
  noise "[INFO] {:skip non existing resourceDirectory|Recompiling the module|Changes detected|Nothing to compile|Using auto detected provider}{...}"
      | "[INFO] Compiling {:int} source file{...}"

  # An error line is Maven's own, except under plugins that run the project's code, where it may be a log line.
  within /^\[INFO\] --- (?!\S*(?:surefire|failsafe|exec|spring-boot))/ until "[INFO] {:---|BUILD} {...}" {
    use     maven-diagnostics
    problem "[ERROR] {message}"
  }

  noise "[ERROR] Failed to execute goal {:text}: {:Compilation failure|There are test failures}{...}"
      | /^\[ERROR\] Failed to execute goal \S*(?:surefire|failsafe)\S* \S+ on project \S+:$/
      | "[ERROR] There are test failures." | "{?[ERROR] }{:Please refer to|See} {...}{:test results.|dumpstream.}"
      | "[ERROR] {:-> [Help|[Help|To see the full stack trace|Re-run Maven using|For more information about the errors} {...}"
      | "[ERROR] After correcting the problems, {...}" | "[ERROR] mvn <{:args|goals}> -rf {...}"
      | "{?[INFO] }{:Downloading|Downloaded} from {:word}: {...}" | "Progress ({:int}): {...}"
      | "[INFO] {:Scanning for projects|Total time:|Finished at:|Building|Running|Results:|T E S T S}{...}" | /^\[INFO\] -{3}/
  note  "[INFO] {:text} ...{...} FAILURE [{...}"
  problem "[ERROR] Failed to execute goal {?{:word} ({:word}) }on project {:word}: {message}"
    while "[ERROR]{...}" until "[ERROR] {:-> [Help|To see the full stack trace} {...}" {
    drop "[ERROR]" | "[ERROR] at {...}"
    keep "[ERROR] {text}"
  }

  check   count(error) >= sum(failed) + sum(errors)
  summary "[{sum(failed)} failed, ][{sum(errors)} error{s}, ]{sum(run) - sum(failed) - sum(errors) - sum(skipped)} passed[, {sum(skipped)} skipped][, {sum(flaky)} flaky]"
  summary "BUILD {last(result)}[, {distinct(error)} error{s}][, {distinct(warning)} warning{s}]"
}

# These goals are run for what they print.
pattern maven-report {
  command  mvn dependency:tree | mvn dependency:list | mvn help:* | mvn versions:display-* | mvn exec:*
         | mvnw dependency:tree | mvnw dependency:list | mvnw help:* | mvnw versions:display-* | mvnw exec:*
  category content
}
