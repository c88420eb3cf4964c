pattern pyright {
  command  pyright | basedpyright
  unless   --verifytypes
  detect   "{:int} error{:s|}, {:int} warning{:s|}, {:int} {:information|note}{:s|}"
         | "  {:text}.py:{:int}:{:int} - {:error|warning}: {...}"
  category lint

  tally "{errors:int} error{:s|}, {warnings:int} warning{:s|}, {notes:int} {:information|note}{:s|}"
  noise /^(?:\/|[A-Za-z]:\\)[^:]+\.(?:pyi?|ipynb)$/

  note    "  {:text}:{:int}:{:int} - {:information|note}: Type of {...}"
  problem /^ {2}(?<file>\S.*):(?<line>\d+):(?<column>\d+) - (?<severity>error|warning|information|note): (?<message>.+?)(?: \((?<code>report\w+)\))?$/
    indented {
    # The last indented line gives the root cause, and ends with the rule's name.
    find /^\s{4,}(?<reason>\S.*) \((?<code>report\w+)\)$/
    set  message "{message}: {reason}"
  }

  check   count(error) == sum(errors)
  summary "{sum(errors)} error{s}[, {sum(warnings)} warning{s}]"
}

# `--outputjson`, which counts lines and columns from 0.
pattern pyright-json {
  label    "pyright"
  category lint

  record .generalDiagnostics[]
    "pyright {severity}: {file}{? at {range.start.line + 1}:{range.start.character + 1}}{? by {rule}}" "  {message}"
  record .summary "{:filesAnalyzed}pyright totals: errors {errorCount}, warnings {warningCount}"

  tally   "pyright totals: errors {errors:int}, warnings {warnings:int}"
  problem "pyright {severity:word}: {file}{? at {line:int}:{column:int}}{? by {code:word}}" indented

  check   count(error) == sum(errors)
  summary "{sum(errors)} error{s}[, {sum(warnings)} warning{s}]"
}
