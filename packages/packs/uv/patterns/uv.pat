fragment uv-build-output {
  drop    "{:indent}[{:stdout|stderr}]" | /^\s*(?:running|creating|copying|writing|reading|adding) /
  use     python-frames
  library "<string>"
}

pattern uv {
  command  uv sync | uv add | uv remove | uv lock | uv pip install | uv pip sync | uv pip uninstall | uv tool install
  detect   /^(?:Resolved|Installed|Audited) \d+ packages? in [\d.]+m?s$/ | has "No solution found when resolving"
         | "error: The build backend returned an error"
  category status

  tally "Resolved {resolved:int} package{:s|} in {:word}" | "{:Audited|Checked} {checked:int} package{:s|} in {:word}"
      | "Installed {installed:int} package{:s|} in {:word}" | "Uninstalled {removed:int} package{:s|} in {:word}"
  noise "Prepared {:int} package{:s|} in {:word}" | "Using {:Python|CPython} {:int}.{...}"
      | "Creating virtual environment at: {...}" | "Downloading {:word} ({:number}{:KiB|MiB|GiB})"
      | " {:Downloading|Downloaded} {:word}" | "  {:Building|Built} {:word}{? @ {:word}}"
  note  /^ [-+~] [\w.-]+(?:==| @ )/ while /^ [-+~] [\w.-]+(?:==| @ )/

  # Older releases do not indent what a build printed.
  problem "[stderr]" until "error: {...}" through "hint: {...}" lines 400 {
    find last /^(?<message>\w+Error: .*)/
    use       uv-build-output
  }
  # They also open an error with ×, and draw its causes as a tree.
  problem /^(?:error:| {2}×) (?<message>(?:No solution found|Failed to (?:build|download|fetch|prepare|install)|The build backend|The lockfile).*)/
    indented while /^ {2}(?:[├╰│]|help:)/ | "hint: {...}" { use uv-build-output }

  summary "[{sum(installed)} installed, ][{sum(removed)} removed, ][{sum(checked)} checked, ][{last(resolved)} resolved]"
}

pattern uv-list {
  command  uv pip list | uv pip freeze | uv pip tree | uv tree
  category data
}
