fragment pytest-totals {
  tally "{?={...} }{:int} {:failed|passed|skipped|deselected|xfailed|xpassed|warning|error}{...} in {:number}{:s| seconds}{? ({:word})}{? ={...}}" {
    find has "{failed:int} failed"
    find has "{passed:int} passed"
    find has "{errors:int} error"
    find has "{skipped:int} skipped"
    find has "{deselected:int} deselected"
    find has "{xfailed:int} xfailed"
    find has "{xpassed:int} xpassed"
    find has "{reruns:int} rerun"
    find has "{warnings:int} warning"
  }
}

pattern pytest {
  command  pytest | py.test
  unless   --collect-only | --co | --fixtures | --fixtures-per-test | --markers | --setup-plan | --version
  detect   "={...} {:test session starts|short test summary info} ={...}"
         | "{?={...} }{:int} {:failed|passed}{...} in {:number}s{? ({:word})}{? ={...}}"
  category status

  # This scope ends the scope of the reports, below. The short summary opens it too, since -qq prints no totals.
  within "{?={...} }{:int} {:failed|passed|error}{...} in {:number}s{...}" | "={...} short test summary info ={...}" {
    use pytest-totals
  }
  use   pytest-totals
  tally "{?={...} }{nothing:no tests ran|no tests collected} in {:number}s{...}"

  # While tests run, what they print (under -s) is not another tool's report.
  within "={...} test session starts ={...}"
    until /^[=!]+ .* [=!]+$/ | has "Fatal Python error: " | has "+++ Timeout +++" | "INTERNALERROR>{...}"
        | "ERROR: Coverage failure: {...}" | "-{...} coverage: {...}" {
    noise "{:platform|cachedir:|rootdir:|configfile:|testpaths:|plugins:|asyncio:|timeout|collecting|collected|created:}{...}"
        | "{:int} worker{:s|} [{:int} item{:s|}]" | "scheduling tests via {:word}"
    use pytest-prints
  }
  noise /^(?:[^:]+\.\w+ )?[.sxXFERu,-]+ +\[ *\d+(?:%|\/\d+)\]$/ | "bringing up nodes..." | /^\S+\.py::\S+$/
      | "{:text}::{...} {:PASSED|SKIPPED|XFAIL|XPASS|SUBPASSED}{...}"
      | "[gw{:int}] {?[{...}] }{:PASSED|SKIPPED|XFAIL|XPASS|SUBPASSED}{...}"
      | "PASSED {:text}::{...}"
  # A test that passes on another try is flaky. The reasons for skips are listed only when they are asked for.
  note  /^(?<text>\S+::.* RERUN)\b/ | "{?[gw{:int}] [{...}] }RERUN {:text}::{...}" | "SKIPPED [{:int}] {...}"
      | "{:XFAIL|XPASS} {:text}::{...}"
  note  "-{...} live log {:word} -{...}" above 1 { keep /^\S+::\S+$/; otherwise drop }
  # These reports are printed only when they are asked for, and look like those of failures.
  note  "={...} {:PASSES|XFAILURES|XPASSES|RERUNS} ={...}"
    until "={...} {:FAILURES|short test summary info|tests coverage|warnings summary|slowest}{...} ={...}"
        | "-{...} coverage: {...}" {
    drop "-{...} Captured {...} -{...}"
  }

  # A test is named as it fails, in its report, and in the short summary. Only the last survives `| tail`;
  # under -vv and in CI, it repeats the whole message on indented lines.
  failed /^(?:FAILED|ERROR) (?<name>(?:[^\s[]+|[^:[]+\.py)::[^\s[]+\[.*?\])(?: - (?<message>.+))?$/
       | /^(?:FAILED|ERROR) (?<name>\S+::\S+|[^:]+\.py::\S+|\S+\.py)(?: - (?<message>.+))?$/
    while "  {...}" | ""
  failed /^(?<name>[^:]+::.+) (?:FAILED|ERROR)(?: +\[ *\d+(?:%|\/\d+)\])?$/ | "[gw{:int}] [{...}] {:FAILED|ERROR} {name}"
  failed /^SUBFAIL(?:ED)? ?(?<case>[[(].*?[\])]) (?<test>\S+::\S+)(?: - (?<message>.+))?$/ { set name "{test} {case}" }

  problem "_{...} [doctest] {name} _{...}" until /^_+ [^_].* _+$/ | /^[=!]+ .* [=!]+$/ { use pytest-report }
  # A heading is at least 40 columns wide, which tells it from most lines that a test prints.
  problem /^_+ ERROR (?:at (?<phase>\w+) of|collecting) (?<name>.+) _+$/
        | /^(?=.{39})_+ (?!_ |summary _|coverage: |\[doctest\])(?<name>.+) _+$/
        # Up to pytest 3, a name that fills the line has no underscores around it.
        | /^(?=.{77}) (?<name>[\w.]+(?:\[.*\])?)$/
    until "={...} {:FAILURES|PASSES|XFAILURES|XPASSES|RERUNS|warnings summary|short test summary|tests coverage|slowest}{...} ={...}"
        | "={...} test session starts ={...}"
        | "-{...} {:coverage:|generated|Generated|benchmark|snapshot report}{...}" | "!!{...} {...}!!" | "_{...} [doctest] {...}" {
    use pytest-traceback
    set message "at {phase}: {message}"
  }

  # A test of a pytest plugin can print a whole session, whose failures and totals do not belong to this run.
  within "={...} {:ERRORS|FAILURES} ={...}" {
    note "={...} test session starts ={...}" while "{...}" | "" through "={...} in {:number}s{...} ={...}" {
      keep "E {...}" | "={...} in {:number}s{...} ={...}"
      otherwise drop
    }
    use pytest-line-reports
  }
  # The end of a report whose heading was cut off.
  note /^(?:[E>] {3,}\S|\S+\.py:\d+: \w+$)/

  within "={...} warnings summary{...} ={...}" until /^=+ .* =+$/ through "-- Docs: {...}" {
    warning "  {file}:{line:int}: {code:word}: {message}" while "  {...}" | "" {
      keep /^ {2}(?<text>[\w.]+(?:Error|Exception)\b.*)/
      otherwise drop
    }
    noise "{:word}::{...}" | "{:path}:{:int}" | "{:path}: {:int} warning{:s|}"
  }
  note "={...} slowest {...}durations ={...}" while "{:number}s {...}" {
    drop "={...}"
  }

  incomplete "!!{...} {:text} !{...}" while "{:path}:{:int}: KeyboardInterrupt" | "(to show a full traceback{...}" {
    keep "!!{...} {text} !{...}"
    drop "(to show{...}"
  }
  note "ERROR: {:file or directory not found|not found|found no collectors for|usage}{...}"

  check   count(error) == sum(failed) + sum(errors)
  summary "[{sum(failed)} failed, ][{sum(errors)} error{s}, ][{sum(passed)} passed, ][{sum(skipped)} skipped, ][{sum(deselected)} deselected, ][{sum(xfailed)} xfailed, ][{sum(xpassed)} xpassed, ][{sum(reruns)} rerun, ][{sum(warnings)} warning{s}]"
  summary "{last(nothing)}"
}
