# A script can run anything, so this pattern has no category. It reads what npm prints around the script.
pattern npm {
  command npm
  unless  --json | --parseable
  detect  "npm {:error|ERR!} {...}" | "> {:word}@{:int}.{:word} {:word}{? {:text}}"
  # What a dependency's install script printed is left to the patterns that know it.
  prefix  "npm {:error|ERR!} "

  noise "> {:word}@{:int}.{:word} {:word}{? {:text}}" | /^> [a-z][\w:-]*$/ while "> {...}"
  noise "npm {:verbose|verb|silly|sill|timing|info} {...}"
      | "npm http {:fetch GET 200|fetch GET 304|fetch POST 200|cache} {...}"
      | "npm notice {:New |Changelog: |To update run: }{...}" | "npm notice"
  noise "A complete log of this run can be found in:{...}" while "  {...}.log"

  # An exit status in place of a code means that a script failed. The cause is in what the script printed.
  note "Lifecycle script `{:text}` failed with error:" | /^code \d+$/
    while "{:code|path|workspace|location|command|signal} {...}" | "Error: command failed"
        | "  {:in workspace|at location}: {...}" {
    drop "command failed" | "location {...}" | "Error: command failed" | "  at location: {...}"
  }
  problem /^code (?<code>E[A-Z\d_]+)$/ until "A complete log of this run {...}" lines 400 {
    drop  "{:errno|syscall} {...}" | "For a full report see:" | "{...}-eresolve-report.txt" | "node_modules/{:word}"
    limit 40
  }

  warning "npm {:warn|WARN} deprecated {message}" { set code "deprecated" }
  warning "npm {:warn|WARN} ERESOLVE {message}"
    while /^npm (?:warn|WARN)(?:$| {2}| (?:While|Found|Could|Conflicting|peer|node_modules))/ {
    keep /^npm \w+ (?<text>(?:Found:|peer\w*) .*)/
    otherwise drop
  }
  warning "npm {:warn|WARN} EBADENGINE {message} \{"
    while "npm {:word} EBADENGINE {...}" through "npm {:word} EBADENGINE \}" {
    keep "npm {:word} EBADENGINE{:gap}{text}"
    otherwise drop
  }
}

pattern npm-install {
  label    "npm"
  command  npm install | npm i | npm add | npm ci | npm update | npm up | npm uninstall | npm remove | npm rm
         | npm dedupe | npm prune | npm audit fix
  unless   --json | --dry-run
  detect   "{:added|removed|changed} {:int} package{...} in {:word}" | "up to date{?, audited {:int} packages} in {:word}"
  category status

  tally /^(?<outcome>(?:(?:added|removed|changed) \d+ package|up to date).* in \d\S*)$/
  noise "{:int} package{:s|} {:is|are} looking for funding" | "  run `npm fund` for details" | "found 0 vulnerabilities"
      | "Run `npm audit` for details."
  noise "To address {...}, run:" indented
  note  "{:int} {...}vulnerabilit{:y|ies}{...}"

  summary "{last(outcome)}"
}

pattern npm-data {
  command  npm ls | npm list | npm ll | npm la | npm explain | npm why | npm view | npm info | npm show | npm search
         | npm query | npm audit | npm fund | npm config list | npm pkg get
  category data
}

pattern npm-outdated {
  command  npm outdated | pnpm outdated | yarn outdated
  category data
  answers  1
}
