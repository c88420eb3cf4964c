pattern esbuild {
  command  esbuild
  detect   "{:✘|X} [ERROR] {...}" | "⚡ Done in {:word}"
  category status

  problem /^[✘X▲] \[(?<severity>ERROR|WARNING)\] (?<message>.+?)(?: \[(?<code>[a-z][\w -]+)\])?$/
    indented until /^ {2}\S+ +[\d.]+[kmg]?b\b/ {
    find   "  {file}:{line:int}:{column:int}:"
    source "  {:int} │ {text}"
    drop   /^ +[│╵]/
    source "  You can mark the path {...}"
  }

  tally /^\d+ (?:of \d+ )?(?:warning|error)s?(?: and \d+ (?:of \d+ )?errors?)?(?: shown \(.*\))?$/ {
    find /(?<errors>\d+) error/
    find /(?<warnings>\d+) warning/
  }
  note  /^ {2}\S+ +[\d.]+[kmg]?b\b/ while /^ {2}\S+ +[\d.]+[kmg]?b\b/
  tally "⚡ Done in {time:word}"

  # There is no check, since past its log limit esbuild counts messages that it does not print.
  summary "[{sum(errors)} error{s}, ][{sum(warnings)} warning{s}, ][done in {last(time)}]"
}
