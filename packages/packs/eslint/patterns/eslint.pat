fragment eslint-messages {
  problem /^ +(?<line>\d+):(?<column>\d+) +(?<severity>error|warning) +(?<message>\S.*\S) {2,}(?<code>[@\w/-]+)$/
  # Parsing errors and unused directives name no lint rule. A message of several lines names it on the last.
  problem "  {line:int}:{column:int}{:gap}{severity:error|warning}{:gap}{message}"
    until /^(?:\/|[A-Z]:\\)[^:]*\.\w+$/ | "✖ {...}" | "  {:int}:{:int}{:gap}{...}"
    through /^(?! +\d+:\d+ ).*\S {2,}[@a-z][\w/-]+$/ lines 30 {
    use   code-frame
    limit 4
  }
}

pattern eslint {
  command  eslint
  unless   --format=html | -f=html | --print-config | --env-info
  detect   "✖ {:int} problem{:s|} ({:int} error{:s|}, {:int} warning{:s|})"
         | "  {:int}:{:int}{:gap}{:error|warning}{:gap}{...}"
         | "{:text}: line {:int}, col {:int}, {:Error|Warning} - {...}"
         | "{:text}:{:int}:{:int}: {...} [{:Error|Warning}/{:word}]"
         | "Oops! Something went wrong! :("
  category lint

  tally "✖ {:int} problem{:s|} ({errors:int} error{:s|}, {warnings:int} warning{:s|})"
  note  "  {...} potentially fixable with the `--fix` option." | "ESLint found too many warnings {...}"

  # A file's section cannot use `indented`, since some messages have further lines with no indentation.
  within /^(?<file>(?:\/|[A-Z]:\\)[^:]*\.\w+)$/ until /^(?:\/|[A-Z]:\\)[^:]*\.\w+$/ | "✖ {...}" {
    noise /^(?:\/|[A-Z]:\\)[^:]*\.\w+$/
    use   eslint-messages
  }
  # Other linters borrow this layout, with relative paths.
  within "{file:path}" indented { use eslint-messages }
  use eslint-messages

  # The unix and compact formats, which ESLint 9 moved to packages of their own.
  problem "{file}:{line:int}:{column:int}: {message} [{severity:Error|Warning}{?/{code:word}}]"
  problem /^(?<file>.+): line (?<line>\d+), col (?<column>\d+), (?<severity>Error|Warning) - (?<message>.+) \((?<code>[@\w/-]+)\)$/
        | "{file}: line {line:int}, col {column:int}, {severity:Error|Warning} - {message}"
  tally   "{problems:int} problem{:s|}"

  problem "Oops! Something went wrong! :(" until "npm {...}" | "> {...}" | " ELIFECYCLE {...}"
    past "  at {...}" through has "https://eslint.org/chat" lines 40 {
    drop "Oops! {...}" | "ESLint: {:int}.{...}" | "If you still {...}" | "https://eslint.org/chat{...}"
    use  node-frames
  }

  check   count(error) >= sum(errors)
  check   count(warning) >= sum(warnings)
  check   count(problem) >= sum(problems)
  summary "[{sum(errors)} error{s}, ][{sum(warnings)} warning{s}]"
  summary "{sum(problems)} problem{s}"
}

# `--format json`, with or without metadata. Severity 2 is an error.
pattern eslint-json {
  label    "eslint"
  category lint

  record ..messages[] "eslint severity {severity} in {^filePath}{? at {line}:{column}}{? by {ruleId}}" "  {message}"
  record ..[] "{:filePath}eslint totals: {errorCount} errors, {warningCount} warnings"

  problem "eslint severity 2 in {file}{? at {line:int}:{column:int}}{? by {code:word}}" indented
  warning "eslint severity 1 in {file}{? at {line:int}:{column:int}}{? by {code:word}}" indented
  tally   "eslint totals: {errors:int} errors, {warnings:int} warnings"

  check   count(error) == sum(errors)
  summary "{sum(errors)} error{s}[, {sum(warnings)} warning{s}]"
}
