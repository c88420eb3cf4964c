pattern javac {
  command  javac
  detect   "{:text}.java:{:int}: {:error|warning}: {...}"
  category status

  # Gradle prints these a second time, indented. The quoted source line keeps its own indentation, which may be none.
  problem /^ *(?<file>\S[^:]*\.java):(?<line>\d+): (?<severity>error|warning): (?:\[(?<code>[\w-]+)\] )?(?<message>.*)/
    indented while /^\s*\^$|[;{}]$/ until "" | has ".java:{:int}: " | "{:indent}{:int} {:error|warning}{:s|}" | "  Note: {...}" {
    drop /^\s*\^$/
    stop "  where {:text} {:is a|are} {...}:"
    keep /^\s+(?<text>(?:symbol|location|required|found|reason):.*)/
    otherwise source
  }
  noise "{:indent}Note: {:Some messages have been simplified|Recompile with}{...}" | "  {:int} {:error|warning}{:s|}"
  note  "only showing the first {...}"

  tally "{errors:int} error{:s|}" | "{warnings:int} warning{:s|}"
  # javac counts this line as an error, but it is the warnings that must be fixed.
  tally /^error: (?<strict>warnings found and -Werror specified)/

  check   count(error) + count(strict) >= sum(errors)
  summary "[{sum(errors)} error{s}, ][{sum(warnings)} warning{s}, ][{last(strict)}]"
  summary "[{distinct(error)} error{s}, ][{distinct(warning)} warning{s}]"
}

pattern javac-lint {
  command  javac -Xlint*
  category lint
}
