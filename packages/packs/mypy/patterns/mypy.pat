fragment mypy-detail {
  drop has ": note: See http" | "  {...}"
  keep /^[^:]+:[\d:]* note: (?<text>.*)/
}

pattern mypy {
  command  mypy | dmypy run | dmypy check | dmypy recheck
  detect   "Found {:int} error{:s|} in {:int} file{:s|} ({:checked|errors prevented} {...})"
         | "Success: no issues found in {:int} source file{:s|}" | "{:path}.py:{...}: error: {...}{:gap}[{:word}]"
  category lint

  tally "Found {errors:int} error{:s|} in {files:int} file{:s|} (checked {...})"
      | /^Found (?<errors>\d+) errors? in (?<files>\d+) files? \((?<stopped>errors prevented further checking)\)$/
      | "Success: no issues found in {clean:int} source file{:s|}"

  problem /^(?<file>[^:]+\.pyi?)(?::(?<line>\d+))?(?::(?<column>\d+))?(?::\d+:\d+)?: error: (?<message>.+?) {2}\[(?<code>[a-z-]+)\]$/
    indented while /^[^:]+:[\d:]+ note: / until "" | has "note: Revealed " | has "[annotation-unchecked]" {
    use mypy-detail
  }
  # Under --pretty, a long message goes on over unindented lines, and its code comes last.
  problem /^(?<file>[^:]+\.pyi?)(?::(?<line>\d+))?(?::(?<column>\d+))?(?::\d+:\d+)?: error: (?<message>.+)$/
    until "" | has ": error: " | /^[^:]+: note: / | has "note: Revealed " lines 16 {
    use mypy-detail
  }
  note    /^[^:]+:[\d:]+ note: Revealed /
  warning /^(?<file>[^:]+\.pyi?):(?<line>\d+)(?::\d+)?: note: (?<message>.+)$/
  noise   "{:text}: note: {:In|At} {...}:"

  check   count(error) == sum(errors)
  summary "{sum(errors)} error{s} in {sum(files)} file{s}[, {last(stopped)}]"
  summary "no issues in {sum(clean)} file{s}"
}

# `--output json`, which gives no totals and counts columns from 0.
pattern mypy-json {
  label    "mypy"
  category lint

  record . "{:hint}mypy {severity}: {file}:{line}:{column + 1}{? {code}}" "  {message}" "  {?{hint}}"

  problem "mypy {severity:word}: {file}:{line:word}:{column:int}{? {code:word}}" indented

  summary "{count(error)} error{s}"
}
