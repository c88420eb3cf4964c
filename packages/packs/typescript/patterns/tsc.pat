pattern tsc {
  command  tsc | tsgo | vue-tsc
  unless   --showConfig | --listFilesOnly | --listFiles | --explainFiles | --traceResolution | --all
  detect   has "): error TS{:int}: " | has " - error TS{:int}: " | "error TS{:int}: {...}"
  category status

  noise "{:text} - Project '{:text}' is {...}" | "{:text} - Building project '{:text}'..."
      | "{:text} - Updating {...} of project '{:text}'..."
  noise "{:text} {:Starting compilation in watch mode|File change detected. Starting incremental compilation}..."
  noise "{:text} - Projects in this build:" | "Errors{:gap}Files" indented
  tally "Found {errors:int} error{:s|}{:.| in }{...}" | "{:text} Found {errors:int} error{:s|}. Watching for file changes."

  problem /^(?<file>\S.*)\((?<line>\d+),(?<column>\d+)\): error (?<code>TS\d+): (?<message>.*)/
        | /^error (?<code>TS\d+): (?<message>.*)/
    while "  {...}" { limit 10 }

  # With --pretty, source is quoted under the error, and under each place that it relates to.
  problem /^(?<file>\S.*):(?<line>\d+):(?<column>\d+) - error (?<code>TS\d+): (?<message>.*)/
    indented while /^\d+(?: |$)/ | "... {...}" | "..." until "  {:ELIFECYCLE|WARN|Tasks:} {...}" {
    drop   /^[\s~.]+$/ | /^ {4,}\d+ /
    source /^ ?\d+ (?<text>.*)/ | "  {:path}:{:int}:{:int}{...}" | "  {...} is declared here."
         | "  The expected type comes from {...}"
    limit  10
  }

  check   count(error) >= sum(errors)
  summary "{count(error)} error{s}"
}
