fragment playwright-error {
  stop   "  Retry #{:int} ─{...}"
  use    node-frames, code-frame
  diff   /^(?<text> +- Expected)(?: +- \d+)?$/
  source "  Error Context: {text}" | /^\s+(?<text>test-results\/\S+)$/
  keep   /^(?<text> +\+ Received)(?: +\+ \d+)?$/ | "  Call log:"
  drop   "  at {:path}:{:int}" | "  @@ {...} @@" | "  attachment #{...}" | /^\s+─+$/
       | "  Usage:" | "  {...} playwright show-trace {...}"
  limit  30
}

pattern playwright {
  command  playwright test
  unless   --list
  detect   "Running {:int} test{:s|} using {:int} worker{...}" | "  {:int}) {...}.{:js|ts|mjs|tsx|jsx}:{:int}:{:int} › {...}"
         | "  [{:text}] › {:text}:{:int}:{:int} › {...}"
  category status

  noise "Running {:int} test{:s|} using {:int} worker{...}" | "[{:int}/{:int}] {...} › {...}" | /^[·°±×FT]+$/
      | "  {:✓|-|ok} {:int} {...} › {...}" | "  ✘ {:int} {...} (retry #{:int}){...}"
  noise "To open last HTML report run:" indented
  note  "  Slow test file: {...}"

  failed  /^ {2}[✘x] +\d+ (?<name>.+ › .+) \([\d.]+[mhs]+\)$/
  problem /^ {2}\d+\) (?<name>.+ › .*[^─ ])[ ─]*$/ indented {
    use playwright-error
  }

  tally /^ {2}(?<failed>\d+) failed$/ | /^ {2}(?<interrupted>\d+) interrupted$/ indented
  # Flaky tests are reported like failures, so the display must say which they are.
  within /^ {2}\d+ flaky$/ indented {
    tally "  {flaky:int} flaky"
    warning /^ {4}(?<message>.*[^─ ])[ ─]*$/ { set code "flaky" }
  }
  tally "  {passed:int} passed ({:word})" | "  {skipped:int} skipped" | "  {unrun:int} did not run"
  incomplete "Testing stopped early after {...}" | "  {:int} error{:s|} {:was|were} not a part of any test{...}"

  check   count(error) == sum(failed) + sum(flaky) + sum(interrupted)
  summary "[{sum(failed)} failed, ][{sum(interrupted)} interrupted, ][{sum(flaky)} flaky, ][{sum(passed)} passed, ][{sum(skipped)} skipped, ][{sum(unrun)} did not run]"
}

# `--reporter=json`. As in the text form, a test's first attempt is reported.
pattern playwright-json {
  label    "playwright"
  category status

  record ..specs[].tests[] "playwright {status}: {?[{projectName}] › }{^file}:{^line} › {^title}"
    "  {?{results.errors.message}}"
  record .errors[] "{:^config.rootDir}playwright error:" "  {message}" "  {?at {location.file}:{location.line}:{location.column}}"
  record . "playwright totals: failed {stats.unexpected}, flaky {stats.flaky}, passed {stats.expected}, skipped {stats.skipped}"

  problem "playwright unexpected: {name}" indented { use playwright-error }
  warning "playwright flaky: {name}" indented { set code "flaky"; use playwright-error }
  problem "playwright error:" indented {
    drop "playwright error:"
    use  playwright-error
  }
  noise   "playwright {:expected|skipped}: {...}" indented
  tally   "playwright totals: failed {failed:int}, flaky {flaky:int}, passed {passed:int}, skipped {skipped:int}"

  check   count(error) >= sum(failed)
  summary "[{sum(failed)} failed, ][{sum(flaky)} flaky, ][{sum(passed)} passed, ][{sum(skipped)} skipped]"
}
