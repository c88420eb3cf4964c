fragment elixir-frames {
  frame   "  {?({:text}) }{file:path}:{line:int}: {:(test)|(file)}"
        | "  {?({:text}) }{file:path}:{line:int}: {function}/{...}" | "  {?({:text}) }{file:path}:{line:int}: {...}"
  library "(elixir " | "(ex_unit " | "(stdlib " | "(kernel " | "(mix " | "(erts " | "deps/"
}

fragment elixir-diagnostic {
  find   "{:indent}└─ {?({:text}) }{file:path}:{line:int}{?:{column:int}}{?: {...}}"
  drop   /^ *│[\s~^]*$/ | "  typing violation found at:"
  source "{:indent}{:int} │ {text}" | "{:indent}│ {text}"
}

pattern mix {
  command  mix compile
  detect   "Compiling {:int} file{:s|} (.ex)" | "== Compilation error in file {...} ==" | /^ +└─ .*\.exs?:\d+/
  category status

  noise "Compiling {:int} file{:s|} (.{:word})"
  tally "Generated {app:word} app"

  # Before Elixir 1.15, the place is a plain line under the message.
  problem "  {severity:warning|error}: {message}" | /^(?<severity>warning): (?<message>.*)/ while /^ / | ""
    through "{:indent}└─ {...}" | /^ {2}[^\s:]+\.(?:exs?|h?eex):\d+/ until "{:indent}{:warning|error}: {...}" {
    use  elixir-diagnostic
    find /^ {2}(?<file>[^\s:]+):(?<line>\d+)/
    limit 12
  }
  problem "== Compilation error in file {testFile} ==" while "** {...}" | /^ / {
    cancel "** (CompileError) {...} (errors have been logged)"
    find   "** (CompileError) {file:path}:{line:int}: {message}"
    find   "** {message}"
    use    elixir-diagnostic, elixir-frames
  }
  problem "Compilation failed due to warnings {...}"

  summary "[{count(error)} error{s}, ][{count(warning)} warning{s}]"
  summary "compiled {last(app)}"
}

pattern exunit {
  label    "mix test"
  command  mix test
  detect   "Running ExUnit with seed: {...}" | "Finished in {:number} seconds ({...}async, {:word} sync)"
  category status

  noise /^[.*?]+$/ | /^[A-Z][\w.]* \[\S+\.exs\]$/ | "  * {:test|doctest|property} {...} [L#{:int}]"
      | "Finished in {:number} seconds ({...}sync)" | "{:Excluding|Including} tags: {...}"
  note  "Running ExUnit with seed: {...}" | "Randomized with seed {:int}"

  problem /^ {0,2}\d+\) (?:test )?(?<name>.+ \([A-Z][\w.]*\)|[A-Z][\w.]*: failure on setup_all callback).*$/
    while /^ {4}/ | "" {
    find   /^ {5}(?<testFile>[^\s:]+\.exs?):(?<testLine>\d+)$/
    drop   "  stacktrace:"
    source "  code: {text}"
    output "  The following output was logged:"
    use    elixir-frames
    limit  30
  }

  tally /^\d+ (?:doctests?|propert(?:y|ies)|tests?), [\w, ]*\d+ failures?\b/ {
    find has "{doctests:int} doctest"
    find has "{properties:int} propert"
    find has "{tests:int} test"
    find has "{failed:int} failure"
    find has "{invalid:int} invalid"
    find has "{skipped:int} skipped"
    find has "{excluded:int} excluded"
  }

  # A failure in setup_all has a report, but its tests count as invalid and not as failed.
  check   count(error) >= sum(failed)
  summary "[{sum(doctests)} doctest{s}, ][{sum(properties)} properties, ][{sum(tests)} test{s}, ]{sum(failed)} failure{s}[, {sum(invalid)} invalid][, {sum(skipped)} skipped][, {sum(excluded)} excluded]"
}
