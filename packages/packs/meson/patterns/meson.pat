pattern meson {
  command  meson setup | meson compile | meson install
  detect   "The Meson build system" | "INFO: autodetecting backend as {:word}"
  category status

  noise "The Meson build system" while "{:Version|Source dir|Build dir|Build type|Project name|Project version}: {...}"
  noise "{:text} {:compiler|linker} for the {:host|build} machine: {...}" | "{:Host|Build|Target} machine cpu{? family}: {...}"
      | "{:Run-time dependency|Build-time dependency|Dependency|Program|Library} {:text} found: YES{...}"
      | "{:Has header|Header|Checking|Compiler for} {:text}: YES{...}" | "Configuring {:word} using configuration"
      | "Found {:pkg-config:|CMake:|ninja-}{...}" | "INFO: {:autodetecting|calculating} backend {...}"
  note  "A full log can be found at {...}"

  problem /^(?<file>[^:]*meson(?:\.build|\.options|_options\.txt)):(?<line>\d+)(?::(?<column>\d+))?: (?<severity>ERROR|WARNING|DEPRECATION): (?<message>.*)/
    until "" | /^\S.*: / lines 20
  warning "WARNING: {message}" while " * {...}"

  tally   "Build targets in project: {targets:int}"
  summary "configured {last(targets)} target{s}"
}

pattern meson-test {
  label    "meson test"
  command  meson test
  unless   --list
  detect   /^ *\d+\/\d+ .* (?:OK|FAIL|TIMEOUT) +\d+\.\d\ds/ | "Full log written to {...}meson-logs{...}"
  category status

  noise /^ *\d+\/\d+ .* (?:OK|SKIP|EXPECTEDFAIL|IGNORED) +\d+\.\d\ds/ | "Summary of Failures:" | "{...} time out (After {:number} seconds)"
  failed /^ *\d+\/\d+ (?<name>\S.*?) +(?<result>FAIL|TIMEOUT|ERROR|UNEXPECTEDPASS|INTERRUPT) +\d+\.\d\ds *(?<reason>.*)/
    until /^ *\d+\/\d+ .* [A-Z]+ +\d+\.\d\ds/ | "Summary of Failures:" through /^―{20,}$/ {
    set   message "{result} {reason}"
    drop  ">>> {...}" | /^―+ ✀/ | /^―+$/ | "std{:out|err}:"
    use   native-frames
    limit 40
  }
  # Without --print-errorlogs, only this file has what the tests printed.
  note "Full log written to {...}"

  tally "Ok: {passed:int}" | "Fail: {failed:int}" | "Expected Fail: {expected:int}" | "Unexpected Pass: {unexpected:int}"
      | "Skipped: {skipped:int}" | "Ignored: {skipped:int}" | "Timeout: {timedOut:int}"

  check   count(error) == sum(failed) + sum(unexpected) + sum(timedOut)
  summary "[{sum(failed)} failed, ][{sum(timedOut)} timed out, ][{sum(unexpected)} passed unexpectedly, ]{sum(passed)} passed[, {sum(expected)} failed as expected][, {sum(skipped)} skipped]"
}
