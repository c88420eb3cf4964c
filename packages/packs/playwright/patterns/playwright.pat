pattern playwright {
  command  playwright test
  unless   --list | --reporter=json | --reporter=junit
  detect   "Running {:int} test{:s|} using {:int} worker{...}" | "  {:int}) {...}.{:js|ts|mjs|tsx|jsx}:{:int}:{:int} › {...}"
         | "  [{:text}] › {:text}:{:int}:{:int} › {...}"
  category status

  noise "Running {:int} test{:s|} using {:int} worker{...}" | "[{:int}/{:int}] {...} › {...}" | /^[·°±×FT]+$/
      | "  {:✓|-|ok} {:int} {...} › {...}" | "  ✘ {:int} {...} (retry #{:int}){...}"
  noise "To open last HTML report run:" indented
  note  "  Slow test file: {...}"

  failed  /^ {2}[✘x] +\d+ (?<name>.+ › .+) \([\d.]+[mhs]+\)$/
  problem /^ {2}\d+\) (?<name>.+ › .*[^─ ])[ ─]*$/ indented {
    stop   "  Retry #{:int} ─{...}"
    use    node-frames, code-frame
    diff   /^(?<text> +- Expected)(?: +- \d+)?$/
    source "  Error Context: {text}" | /^\s+(?<text>test-results\/\S+)$/
    keep   /^(?<text> +\+ Received)(?: +\+ \d+)?$/ | "  Call log:"
    drop   "  at {:path}:{:int}" | "  @@ {...} @@" | "  attachment #{...}" | /^\s+─+$/
         | "  Usage:" | "  {...} playwright show-trace {...}"
    limit  30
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
