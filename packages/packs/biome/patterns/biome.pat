# The mark before the message is the severity.
fragment biome-message {
  find "  {:×|✖} {message}"
  find "  {mild:!|⚠|i|ℹ} {message}"
  set  severity "warning{mild}"
}

pattern biome {
  command  biome check | biome lint | biome format | biome ci
  unless   --reporter=json* | --reporter=gitlab | --reporter=checkstyle
         | --reporter=summary | --stdin-file-path
  detect   "{:Checked|Formatted} {:int} file{:s|} in {:word}. {:No fixes applied|Fixed }{...}"
         | "{:text} {:lint/|assist/|format|parse}{...} ━━━{...}"
  category lint

  # tsc and ruff also print "Found 3 errors.", so it counts as Biome's only under this line.
  within "{:Checked|Formatted} {:int} file{:s|} in {:word}.{...}" while "Found {:int} {:word}." {
    tally "{:word} {files:int} file{:s|} in {:word}.{? Fixed {fixed:int} file{:s|}.}{? No fixes {:applied|needed}.}"
    tally "Found {errors:int} error{:s|}." | "Found {warnings:int} warning{:s|}." | "Found {infos:int} info{:s|}."
  }
  tally "Diagnostics not shown: {hidden:int}."
  note  "The number of diagnostics exceeds {...}" | "Skipped {:int} suggested fixes."
      | "If you wish to apply the suggested {...}"

  # The closing block usually just repeats that there were errors. It is kept if it says anything else.
  problem /^(?:check|lint|format|ci) ━+$/ indented {
    cancel "  {:×|✖} Some {:errors|warnings} were emitted while {...}"
    drop   /━$/
    use    biome-message
  }
  problem "{file} {code:format|organizeImports} ━{...}" indented {
    use biome-message
    otherwise drop
  }
  problem /^(?<file>.+):(?<line>\d+):(?<column>\d+) (?<code>[\w/]+)(?: {2}[A-Z]+ ?)? +━+$/
        | /^(?:(?<file>.+) )?(?<code>[a-z][\w/]+)(?: {2}[A-Z]+ ?)? +━+$/ indented {
    use    biome-message
    source "  > {:int} │ {text}"
         | /^ {2}[iℹ] (?<text>(?:Safe fix|Unsafe fix|Known keys|Did you mean|Use |Replace|Consider).*)/
    otherwise drop
  }
  problem "{:×|✖} {file}:{line:int}:{column:int}: {code:word}: {message}"
  warning "{:!|⚠|i|ℹ} {file}:{line:int}:{column:int}: {code:word}: {message}"

  check   count(error) + sum(hidden) >= sum(errors)
  summary "[{sum(errors)} error{s}, ][{sum(warnings)} warning{s}, ][{sum(infos)} info{s}, ][{sum(hidden)} not printed, ]{sum(files)} file{s} checked[, {sum(fixed)} fixed]"
}
