pattern prettier {
  command  prettier --check | prettier -c | prettier --write | prettier -w
  detect   "Checking formatting..." | "[warn] Code style issues {:found|fixed} in {...}"
         | "Error occurred when checking code style in {...}" | "{:word} {:int}ms (unchanged)"
  category lint

  noise "Checking formatting..." | "Error occurred when checking code style in {...}"
  tally "All matched files use {style}!" | "[warn] Code style issues found in {unformatted:int} files. {...}"
      | "[warn] Code style issues {:found|fixed} in {...}"
  tally /^(?<unchanged>.+\.\w+) \d+ms \((?:unchanged|cached)\)/ | /^(?<written>\S+\.\w+) \d+ms$/

  problem /^\[error\] (?<file>[^:]+): (?<message>\w*Error: .*) \((?<line>\d+):(?<column>\d+)\)$/
    while /^\[error\](?: +>? *\d* \||$)/ {
    source "[error] > {:int} | {text}"
    otherwise drop
  }
  problem /^\[warn\] (?<file>(?!Ignored )\S.*\.\w+)$/ { set message "needs formatting" }

  check   count(error) >= sum(unformatted)
  summary "[{count(error)} file{s} to fix, ][{count(written)} file{s} rewritten, ][{count(unchanged)} unchanged]"
  summary "all files use {last(style)}"
}

# With both --check and --write, the files that Prettier names are already fixed.
pattern prettier-mend {
  label    "prettier"
  command  prettier --check --write | prettier -c -w
  category lint

  noise   "[warn] Code style issues fixed in {...}"
  tally   /^\[warn\] (?<written>(?!Ignored )\S.*\.\w+)$/
  summary "{count(written)} file{s} rewritten"
}

pattern prettier-list {
  command  prettier --list-different | prettier -l
  category data
}

# With none of those flags, it prints the formatted file.
pattern prettier-print {
  command  prettier
  category content
}
