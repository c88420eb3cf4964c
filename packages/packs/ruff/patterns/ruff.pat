# A diagnostic is a heading and then an arrow to the place. The rule matches the arrow, since any tool could print the heading.
fragment ruff-diagnostics {
  problem /^\s+--> (?<file>.+\.(?:pyi?|toml|md|ipynb:cell \d+)):(?<line>\d+):(?<column>\d+)$/ above 1 until "" {
    use    arrow-heading
    source "help: {...}"
    otherwise drop
  }
}

pattern ruff {
  command  ruff check
  unless   --diff | --statistics | --show-settings | --show-files | --output-format=gitlab | --output-format=rdjson
  detect   "[*] {:int} fixable with the `--fix` option{...}" | "No fixes available ({:int} hidden fix{...}"
         | "All checks passed!" | /^[A-Z]{1,5}\d{3,4} (?:\[\*\] )?\S/ | "{:path}:{:int}:{:int}: {:word} [*] {...}"
  category lint

  tally "Found {errors:int} error{:s|}." | "Found {:int} error{:s|} ({fixed:int} fixed, {errors:int} remaining)."
      | /^(?<clean>All checks passed)!$/
  tally "[*] {fixable:int} fixable with the `--fix` option{...}"
  noise "No fixes available ({:int} hidden fix{...}"

  use ruff-diagnostics
  # The concise format. Up to ruff 0.12, the full one was this with an excerpt under it.
  problem /^(?<file>[^:]+\.(?:pyi?|toml|ipynb:cell \d+)):(?<line>\d+):(?<column>\d+): (?<code>[A-Z]+\d+|[a-z]+-[a-z-]+):? (?:\[\*\] )?(?<message>.+)$/
        | /^(?<file>[^:]+\.pyi?):(?<line>\d+):(?<column>\d+): (?<message>SyntaxError: .+)$/
    while /^[\s\d]*\|/ | "  = help: {...}" | "..." {
    source "  = {text}"
    otherwise drop
  }
  within /^(?<file>[^\s:][^:]*\.(?:pyi?|toml|ipynb)):$/ indented {
    noise   /^\S.*:$/
    problem "  {line:int}:{column:int} {code:word}{?:} {?[*] }{message}"
  }

  check   count(error) == sum(errors)
  summary "{sum(errors)} error{s}[, {sum(fixed)} fixed][, {sum(fixable)} fixable with --fix]"
  summary "{last(clean)}"
}

pattern ruff-format {
  label    "ruff format"
  command  ruff format
  unless   --diff
  detect   "Would reformat: {...}" | "{:int} file{:s|} would be reformatted{...}"
  category lint

  tally "{unformatted:int} file{:s|} would be reformatted{?, {formatted:int} file{...}}"
      | "{changed:int} file{:s|} reformatted{?, {formatted:int} file{...}}"
      | "{formatted:int} file{:s|} {:already formatted|left unchanged}"

  # This rule matches the heading, because the pattern for `ruff check` would claim the arrow.
  problem /^(?<code>unformatted): (?<message>.+)/ until "" {
    use arrow-place
    otherwise drop
  }
  use ruff-diagnostics
  problem "Would reformat: {file}" { set message "needs formatting" }
  problem "error: Failed to parse {file}:{line:int}:{column:int}: {message}"

  check   count(error) >= sum(unformatted)
  summary "[{sum(unformatted)} file{s} to format, ][{sum(changed)} reformatted, ][{sum(formatted)} already formatted]"
}

# `--output-format json` and `json-lines`, which give no totals.
pattern ruff-json {
  label    "ruff"
  category lint

  record .[] "{:noqa_row}ruff: {filename}:{location.row}:{location.column}{? {code}}" "  {message}" "  {?help: {fix.message}}"
  record . "{:noqa_row}ruff: {filename}:{location.row}:{location.column}{? {code}}" "  {message}" "  {?help: {fix.message}}"

  problem "ruff: {file}:{line:int}:{column:int}{? {code:word}}" indented { source "  help: {...}" }

  summary "{count(error)} error{s}"
}
