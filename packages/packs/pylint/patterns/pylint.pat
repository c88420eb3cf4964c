pattern pylint {
  command  pylint
  unless   --output-format=json* | -f=json* | --list-msgs | --help-msg | --generate-rcfile | --generate-toml-config
  detect   "************* Module {:word}" | "Your code has been rated at {...}"
  category lint

  tally "Your code has been rated at {rating:word}{...}"
  noise "************* Module {...}" | /^-{30,}$/

  problem /^(?<file>[^:]+):(?<line>\d+):(?<column>\d+): (?<code>(?<severity>[CRWEFI])\d{4}): (?<message>.+) \([a-z\d-]+\)$/
        | /^(?<file>[^:]+):(?<line>\d+): \[(?<code>(?<severity>[CRWEFI])\d{4})\([a-z\d-]+\), [^\]]*\] (?<message>.+)$/
  # A message of several lines ends with its symbol.
  problem /^(?<file>[^:]+):(?<line>\d+):(?<column>\d+): (?<code>(?<severity>[CRWEFI])\d{4}): (?<message>.+)$/
    until /^[^:]+:\d+:\d+: [CRWEFI]\d{4}: / | "************* Module {...}" through / \([a-z]+-[a-z-]+\)$/ {
    keep "=={text}"
    otherwise drop
  }

  summary "[{count(error)} error{s}, ][{count(warning)} warning{s}, ][rated {last(rating)}]"
}
