pattern rubocop {
  command  rubocop
  unless   --format=json | --format=j | -f=json | -f=j | --format=html | --format=offenses | --show-cops
  detect   "{:int} file{:s|} inspected, {:word} offense{:s|} detected{...}"
         | "{:path}.rb:{:int}:{:int}: {:C|R|W|E|F}: {?[{:word}] }{:word}/{:word}: {...}"
  category lint

  tally "{files:int} file{:s|} inspected, {offenses:word} offense{:s|} detected{...}" {
    find /(?<corrected>\d+) offenses? corrected/
    find /(?<correctable>\d+) (?:more )?offenses? (?:auto-?correctable|can be corrected)/
  }
  noise "Inspecting {:int} file{:s|}" | /^[.CRWEFI]+$/ | "Offenses:"
  noise "The following cops were added to RuboCop, but are not configured.{...}" through "For more information: {...}"
  noise "Tip: Based on detected gems, {...}" through "  SuggestExtensions: false"

  # The line of code and its carets follow, unless that line is blank.
  noise /^[^:]+:\d+:\d+: [CRWEFI]: \[Corrected\] / until /^[^:]+:\d+:\d+: [CRWEFI]: / | "" through /^\s*\^+$/
  problem /^(?<file>[^:]+):(?<line>\d+):(?<column>\d+): (?<severity>[CRWEFI]): (?:\[\w+\] )?(?:(?<code>[A-Z][\w/]+\/\w+): )?(?<message>.+)$/
    until /^[^:]+:\d+:\d+: [CRWEFI]: / | "" through /^\s*\^+$/ {
    otherwise drop
  }
  within "== {file} ==" while "{:C|R|W|E|F|I}:{...}" {
    noise   has ": [Corrected] "
    problem "{severity:C|R|W|E|F|I}:{:indent}{line:int}:{:indent}{column:int}: {?[{:word}] }{code:word}: {message}"
  }

  check   count(problem) == sum(offenses) - sum(corrected)
  summary "{sum(offenses)} offense{s} in {sum(files)} file{s}[, {sum(corrected)} corrected][, {sum(correctable)} autocorrectable]"
}
