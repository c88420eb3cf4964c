# The quoted source line has no number. It is recognised by the caret under it.
fragment deno-error {
  find    "error: {message}"
  drop    /^ *\^+$/ | "This error was not caught from a test {...}" | "It most likely originated from {...}"
  diff    /^(?<text>\+ actual - expected| +\[Diff\] Actual \/ Expected)$/
  use     node-frames
  library "ext:" | "https://"
  limit   30
}

pattern deno-test {
  label    "deno test"
  command  deno test
  unless   --reporter=junit
  detect   "running {:int} test{:s|} from {:word}" | "{:ok|FAILED} \| {:int} passed{...} \| {:int} failed{...}"
  category status

  noise  "running {:int} test{:s|} from {...}" | "error: Test failed" | "Uncaught error from {:text} FAILED"
       | "{...} ... ignored ({:word})" | "{...} ... FAILED (due to {:int} failed step{...}"
       | /^-{5,7} (?:p(?:re|ost)-test )?output(?: end)? -{5,7}$/ | "{...} ...----- output end -----"
  passed "{:indent}{?{:word} => }{name} ... ok ({:word})"
  failed "{:indent}{?{:word} => }{name} ... FAILED ({:word})"

  within "running {:int} test{:s|} from {...}" until " ERRORS" | "running {:int} test{:s|} from {...}" | "{:ok|FAILED} \| {...}" {
    test /^ *(?<name>\S.*) \.\.\.$/ until / \.\.\. (?:ok|FAILED|ignored|cancelled) \(/ {
      drop /^-{5,7} (?:p(?:re|ost)-test )?output(?: end)? -{5,7}$/
      otherwise output
    }
  }

  noise   " ERRORS"
  problem "{name} => {testFile}:{testLine:int}:{:int}" | "{name} (uncaught error)" until " FAILURES" { use deno-error }
  within  " FAILURES" until "{:ok|FAILED} \| {...}" {
    failed "{name} => {testFile}:{testLine:int}:{:int}" | "{name} (uncaught error)"
  }

  tally "{:ok|FAILED} \| {passed:int} passed{? ({:text})} \| {failed:int} failed{...}" {
    find has "{ignored:int} ignored"
    find has "{filtered:int} filtered out"
  }

  # A test is counted once, however many of its steps fail.
  check   count(error) >= sum(failed)
  summary "[{sum(failed)} failed, ]{sum(passed)} passed[, {sum(ignored)} ignored][, {sum(filtered)} filtered out]"
}

pattern deno-check {
  label    "deno check"
  command  deno check
  detect   "TS{:int} [ERROR]: {...}" | /^Check (?:file:\/\/)?\S+\.[cm]?[jt]sx?$/
  category status

  noise   /^Check (?:file:\/\/)?\S+\.[cm]?[jt]sx?$/
  noise   "error: Type checking failed." while "" | "  {:info|hint}: {...}"
  problem /^(?:error: )?(?<code>TS\d+) \[ERROR\]: (?<message>.*)/ past "  at {...}" lines 60 {
    find  "  at {?file://}{file}:{line:int}:{column:int}"
    caret /^ *[~^]+$/
    keep  /^ +(?:Types? |Property |Argument |Overload |Index |The |Object literal ).*[.?]$/
    drop  /./
  }
  tally   "Found {errors:int} errors."

  check   count(error) >= sum(errors)
  summary "[{count(error)} type error{s}]"
}

pattern deno-lint {
  label    "deno lint"
  command  deno lint
  unless   --json | --rules
  detect   "  docs: https://docs.deno.com/lint/rules/{:word}"
  category lint

  problem /^(?<severity>error|warning)\[(?<code>[a-z][\w/-]+)\]: (?<message>.*)/ indented while /^\d+ +\|/ {
    drop "  docs: {:word}"
    use  arrow-place, arrow-excerpt
    otherwise source
  }
  tally "Found {problems:int} problem{:s|}{? ({fixable:int} fixable via --fix)}" | "Checked {files:int} file{:s|}"

  check   count(problem) == sum(problems)
  summary "[{sum(problems)} problem{s}, ][{sum(fixable)} fixable with --fix, ]{sum(files)} file{s} checked"
}

pattern deno-fmt {
  label    "deno fmt"
  command  deno fmt
  detect   "error: Found {:int} not formatted file{:s|} in {:int} file{:s|}"
  category lint

  problem "from {file}:" while /^ *\d+ \| / | "" {
    set message "needs formatting"
    drop /./
  }
  tally   "error: Found {unformatted:int} not formatted file{:s|} in {files:int} file{:s|}" | "Checked {files:int} file{:s|}"

  check   count(error) == sum(unformatted)
  summary "[{sum(unformatted)} file{s} to format, ]{sum(files)} checked"
}
