fragment rspec-failure {
  source  "{:indent}{?{:number}) }Failure/Error: {text}"
  drop    "{:indent}Failure/Error:" | "  (compared using {...})" | "  @@ {...} @@" | "#" | "# {:Showing full backtrace|See docs for|RSpec::Configuration}{...}"
  diff    "  Diff:"
  frame   "{:indent}# {file:path}:{line:int}{?:in {:`|'}{function}'}"
        | /^\s*# (?<file>\.?\/[^:]+):(?<line>\d+)(?::in [`'](?<function>.+)')?$/
  drop    "  # ------------------"
  use     ruby-frames
  library "/bin/rspec" | "/bin/bundle"
}

fragment rspec-example {
  problem /^ {2}\d+\) (?<name>.+?)(?: FIXED)?$/ indented { use rspec-failure }
}

pattern rspec {
  command  rspec
  unless   --format=json | --format=j | -f=json | -f=j | -fj | --dry-run
  detect   "{:int} example{:s|}, {:int} failure{...}" | "Finished in {...} (files took {...} to load)"
         | "rspec {:word} # {...}" | "  Failure/Error: {...}"
  category status

  # Count only the totals under this line. parallel_tests prints their sum again, and a spec can print anything.
  within "Finished in {...} (files took {...})" while "{:int} example{:s|}, {...}" {
    tally "{examples:int} example{:s|}, {failed:int} failure{...}" {
      find has "{pending:int} pending"
      find has "{errors:int} error"
    }
  }

  # Mocha numbers its failures in the same way, so the heading is what identifies them as RSpec's.
  within "Failures:" indented { use rspec-example }
  use    rspec-example

  noise /^[.*F]+$/ | "Failed examples:"
  # The documentation format: the class under test, and examples that are reported again below.
  noise /^[A-Z]+[a-z][\w:]*$/ | "  {...} (FAILED - {:int})" | "  {...} (PENDING: {...})" | "Run options: {...}"
  note "Pending: (Failures listed here {...}" indented
  note  "Randomized with seed {:int}" | "No examples found." | "All examples were filtered out"
  note  "Top {:int} slowest example{...}" indented

  # The list of commands to rerun comes last, so it names the failures that `| tail` cut off.
  failed  /^rspec '?(?<testFile>[^:[]+)(?::(?<testLine>\d+)|\[[\d:,]+\]'?) # (?<name>.+)$/
  problem /^(?:An error occurred|While loading) .*\.(?: - .+)?$/
    until "An error occurred {...}" | "Finished in {...}" | "No examples found." | "Failures:" | "Pending: {...}" | "Run options: {...}" {
    use rspec-failure
  }
  warning /^WARNING: (?<message>Using the `\w+` matcher [^,]+).* Called from (?<file>[^\s:]+):(?<line>\d+)/

  check   count(error) == sum(failed) + sum(errors)
  summary "[{sum(failed)} failed, ][{sum(errors)} error{s} outside of examples, ]{sum(examples) - sum(failed) - sum(pending)} passed[, {sum(pending)} pending]"
}
