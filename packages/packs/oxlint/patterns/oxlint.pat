fragment oxlint-detail {
  use    arrow-place
  source "  help: {...}"
  drop   /^ *\d+ [|│]/
  use    arrow-excerpt
  otherwise source
}

pattern oxlint {
  command  oxlint
  unless   --format=json | -f=json | --format=junit | -f=junit | --format=sarif | -f=sarif | --format=checkstyle
         | -f=checkstyle | --format=gitlab | -f=gitlab | --rules | --print-config
  detect   "Finished in {:word} on {:int} file{:s|} {...}using {:int} threads."
         | "  {:x|×|!|⚠} {:word}({:word}): {...}" | "{:path}:{:int}:{:int}: {:error|warning} {:word}({:word}): {...}"
  category lint

  problem /^ {2}[x×] (?:(?<code>[\w@/-]+\([\w/-]+\)): )?(?<message>.+)/ while /^ / until /^ {2}[x×!⚠] / { use oxlint-detail }
  warning /^ {2}[!⚠] (?:(?<code>[\w@/-]+\([\w/-]+\)): )?(?<message>.+)/ while /^ / until /^ {2}[x×!⚠] / { use oxlint-detail }
  # Under a coding agent, oxlint prints one line for each problem and no totals.
  problem /^(?<file>[^:]+\.(?:[cm]?[jt]sx?|vue|svelte|astro)):(?<line>\d+):(?<column>\d+): (?<severity>error|warning)(?: (?<code>\S+\(\S+\)))?: (?<message>.+)/
  problem "{file}:{line:int}:{column:int}: {message} [{severity:Error|Warning}{?/{code:word}}]"

  tally "Found {warnings:int} warning{:s|} and {errors:int} error{:s|}." | "{problems:int} problem{:s|}"
      | "Finished in {:word} on {files:int} file{:s|} {...}"

  # With --quiet, warnings are counted and not printed.
  check   count(error) >= sum(errors)
  check   count(problem) >= sum(problems)
  summary "{sum(errors)} error{s}[, {sum(warnings)} warning{s}][ in {sum(files)} file{s}]"
  summary "[{count(error)} error{s}, ][{count(warning)} warning{s}]"
}
