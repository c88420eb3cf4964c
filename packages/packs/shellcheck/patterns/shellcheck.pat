pattern shellcheck {
  command  shellcheck
  unless   --format=json* | -f=json* | --format=checkstyle | -f=checkstyle | --format=diff | -f=diff | --list-optional
  detect   /^\s*\^-*\^? SC\d{4}\b/ | /: (?:error|warning|note): .* \[SC\d{4}\]$/
  category lint

  within "In {file} line {line:int}:" past /\^-*\^? SC\d{4}\b/ {
    problem /^\s*\^-*\^? (?<code>SC\d{4})(?: \((?<severity>\w+)\))?: (?<message>.*)/ above 1 {
      drop "In {:text} line {:int}:"
      otherwise source
    }
    # The line of the script. The first finding under it quotes it.
    noise /./
  }
  # The line again with the advice applied, and links for the codes above.
  noise "Did you mean:" until "" lines 20
  noise "For more information:" while "  https://www.shellcheck.net/wiki/{...}"

  problem /^(?<file>[^:]+):(?<line>\d+):(?<column>\d+): (?<severity>error|warning|note): (?<message>.*) \[(?<code>SC\d{4})\]$/
  problem "{file}: {:text}: openBinaryFile: {message}"

  summary "[{count(error)} error{s}, ][{count(warning)} warning{s}]"
}
