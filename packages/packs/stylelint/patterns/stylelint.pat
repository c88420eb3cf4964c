fragment stylelint-report {
  problem /^ +(?<line>\d+):(?<column>\d+) +[✖×] +(?<message>\S.*\S) {2,}(?<code>[@\w/-]+)$/
        | "  {line:int}:{column:int} {:✖|×} {message}"
  warning /^ +(?<line>\d+):(?<column>\d+) +[⚠‼] +(?<message>\S.*\S) {2,}(?<code>[@\w/-]+)$/
        | "  {line:int}:{column:int} {:⚠|‼} {message}"
  tally   "{?{:✖|×|⚠|‼} }{:int} problem{:s|} ({errors:int} error{:s|}, {warnings:int} warning{:s|})"
}

pattern stylelint {
  command  stylelint
  unless   --formatter=json | -f=json | --print-config
  detect   "  {:int}:{:int}{:gap}{:✖|×|⚠|‼}{:gap}{...}"
  category lint

  # Only relative paths match: ESLint prints absolute ones. Its totals look the same, so ours are read in this scope.
  within /^(?<file>[^\s/][^:]*\.(?:p?css|s[ac]ss|less|sss|html|vue|svelte|astro|[jt]sx?|md))$/
    while /^[ ✖×⚠‼\d]/ | "" {
    # Claim a bare file name, or ESLint's pattern would. It is not noise, since it may be another tool's finding.
    test /^[^\s:]+\.[a-z]+$/ {
      set name "{file}"
      otherwise output
    }
    use  stylelint-report
  }
  use  stylelint-report
  note '  {...} potentially fixable with the "--fix" option.' | "Max warnings exceeded: {...}"

  check   count(error) == sum(errors)
  check   count(warning) == sum(warnings)
  summary "[{sum(errors)} error{s}, ][{sum(warnings)} warning{s}]"
}
