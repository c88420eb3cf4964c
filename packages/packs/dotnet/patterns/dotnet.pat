pattern dotnet-build {
  label    "dotnet"
  command  dotnet build | dotnet publish | dotnet pack | dotnet restore | dotnet msbuild | msbuild
  detect   "  Determining projects to restore..." | "Build FAILED." | /\): (?:error|warning) [A-Z]+\d+: .*proj\S*\]$/
  category status

  noise "  Determining projects to restore..." | "  Restored {:text} (in {...})." | "  All projects are up-to-date for restore."
      | "  {:int} of {:int} projects are up-to-date for restore." | "  {:word} -> {:text}.{:dll|exe}"
      | "MSBuild version {...}" | "Time Elapsed {...}"

  # Each diagnostic is printed again after the verdict, and ends with the name of its project.
  problem /^ *(?:\d+>)?(?<file>[^\s(][^(]*)\((?<line>\d+),(?<column>\d+)[\d,]*\): (?<severity>error|warning) (?!TS)(?<code>\w+): (?<message>.*?)(?: \[[^[\]]+proj\S*\])?$/
  problem /^ *(?:\d+>)?(?<file>\S+) : (?<severity>error|warning) (?<code>\w*): (?<message>.*?)(?: \[[^[\]]+(?:proj|sln)\S*\])?$/

  tally "Build {result:succeeded|FAILED}." | "  {warnings:int} Warning(s)" | "  {errors:int} Error(s)"

  check   count(error) >= sum(errors)
  summary "build {last(result)}[, {sum(errors)} error{s}][, {sum(warnings)} warning{s}]"
  summary "[{distinct(error)} error{s}, ][{distinct(warning)} warning{s}]"
}

pattern dotnet-test {
  label    "dotnet test"
  command  dotnet test | dotnet vstest
  unless   --list-tests | -t
  detect   "A total of {:int} test files matched the specified pattern." | "{:Passed|Failed}! - Failed: {:int}, Passed: {...}"
         | "Test Run {:Successful|Failed|Aborted}."
  category status

  noise "Test run for {...}" | "VSTest version {...}" | "Starting test execution, please wait..."
      | "A total of {:int} test files matched {...}" | "  {:Passed|Skipped} {:text} [{:text}]" | "Test Run {:Successful|Failed}."
      | "[xUnit.net {:word}] {...}" | " Total time: {...}"

  problem "  Failed {name} [{:indent}{?< }{:int} {...}]" | /^ {2}Failed (?<name>[\w.]+(?:\(.*\))?)$/
    until /^ {2}(?:Passed|Failed|Skipped) \S/ | "[xUnit.net {:word}] {...}" | "Test Run {:word}." | "Results File: {...}"
        | "The active test run was aborted. {...}" {
    drop   "  {:Error Message|Stack Trace}:"
    output "  Standard {:Output|Error} Messages:"
    use    dotnet-frames
  }
  problem "The active test run was aborted. Reason: {message}" until "" { use dotnet-frames }
  incomplete "Test Run Aborted{...}"

  # The first form is the default, and the others are those of a more verbose logger.
  tally "{:Passed|Failed|Skipped}! - Failed: {failed:int}, Passed: {passed:int}, Skipped: {skipped:int}, {...}"
  within "Total tests: {:word}" indented {
    tally "  Passed: {passed:int}" | "  Failed: {failed:int}" | "  Skipped: {skipped:int}"
  }

  check   count(problem) == sum(failed)
  summary "[{sum(failed)} failed, ]{sum(passed)} passed[, {sum(skipped)} skipped]"
  summary "{sum(failed)} failed"
}
