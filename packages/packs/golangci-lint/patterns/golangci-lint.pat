pattern golangci-lint {
  command  golangci-lint run
  unless   --out-format=json | --out-format=checkstyle | --output.json.path=stdout
  detect   /\.go:\d+:\d+: .+ \((?:errcheck|govet|staticcheck|unused|ineffassign|revive|gosec|gocritic|gosimple|typecheck)\)$/
         | "* {:errcheck|govet|staticcheck|unused|ineffassign|revive|gosec|gocritic|typecheck}: {:int}"
  category lint

  tally "{issues:int} issues{::|.}" while "* {:word}: {:int}"

  # A package that does not compile is one issue, which quotes the compiler.
  noise "{:path}:{:int}: : # {...}"
  problem /^(?<file>[^\s:]+\.(?:go|mod)):(?<line>\d+)(?::(?<column>\d+))?: (?<message>.+) \((?<code>[a-z][a-z\d_]*)\)$/
    until /^[^\s:]+\.(?:go|mod):\d+/ | "{:int} issues:" through /^\s*\^$/ lines 2 {
    otherwise drop
  }
  problem /^(?<file>[^\s:]+\.go):(?<line>\d+):(?<column>\d+): (?<message>.+)$/ while /^\t/

  check   count(error) >= sum(issues)
  summary "{sum(issues)} issue{s}"
}
