fragment vite-detail {
  find   "{?[{:word}] }{file:path} ({line:int}:{column:int}): {message}"
  find   "{:indent}file: {file}:{line:int}:{column:int}{...}" | "  ╭─[ {file}:{line:int}:{column:int} ]"
  find   "{:indent}{file:path}:{line:int}:{column:int}: ERROR: {message}"
  use    node-frames
  source "{:indent}{:int} │ {text}" | /^\s*│ (?<text>Help: .*)/
  source /^\s*\d+(?::| +\|) /
  drop   "file: {...}"
  drop   /^\s*(?:[│╵|^]|─+╯)/ | "  errors: [Getter/Setter]" | "{:indent}\}" | "{:indent}Build failed with {:int} error{...}"
}

pattern vite {
  label    "vite build"
  command  vite build
  detect   "vite v{:word} building {...}" | "✓ built in {:word}" | "error during build:"
  category status

  noise "vite v{:word} building {...}" | "transforming..." | "rendering chunks..." | "computing gzip size..."
      | "[plugin {:word}]" | "[esbuild css minify]" | "{?transforming...}✓ {:int} modules transformed."
  note  "{:indent}{:path} {:word} kB{? │ {...}}" while "{:indent}{:path} {:word} kB{? │ {...}}"
  tally "✓ built in {time:word}" | "{:✗|x} Build failed in {spent:word}"

  warning "(!) {message}" while "- {...}" { otherwise drop }
  warning "▲ [WARNING] {message}" indented {
    find "  {file}:{line:int}:{column:int}:"
    otherwise drop
  }
  warning "{file:path} ({line:int}:{column:int}): {message}"
  warning /^\[(?<code>[A-Z]+_[A-Z_]+|EVAL)\] (?<message>.*)/ while /^(?:\s|─+╯)/ { use vite-detail }
  warning "{...} didn't resolve at build time, {...}"

  # The error ends with its stack trace or, under Rolldown, with a brace.
  problem "error during build:" past /^ {4}at / through /^ {2}\}$/
    until "npm {...}" | " ELIFECYCLE {...}" | "error Command failed {...}" | "> {...}" lines 80 {
    drop "error during build:"
    use  vite-detail
  }

  summary "failed after {last(spent)}"
  summary "built in {last(time)}"
}
