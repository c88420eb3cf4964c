fragment ava-error {
  find last /^ {2}(?<testFile>\S+\.[cm]?[jt]sx?):(?<testLine>\d+)$/
  frame "  › {?async }{function} ({?file://}{file}:{line:int}:{:int})" | "  › {?async }{?file://}{file}:{line:int}:{:int}"
  use   node-frames
  find last /^ {2}(?<message>\w*Error(?: \[\w+\])?: .*)/
  # Only colour marks the line that failed among those quoted, and they are cut at the terminal's width.
  drop  /^ {3,}\d+:(?: |$)/ | "  Error thrown in test:" | "  Rejected promise returned by test. Reason:"
  diff  /^ {2}(?<text>Difference \(- actual, \+ expected\)):$/
  limit 30
}

pattern ava {
  command  ava
  unless   --tap | -t
  detect   "  ✘ [fail]: {...}" | /^ {2}\d+ tests? (?:passed|failed)$/ | "  {:Uncaught exception|Unhandled rejection} in {:word}"
         | "  ✘ Timed out while running tests"
  category status

  noise   "  ✔ {...}" | "  - [{:skip|todo}] {...}" | "  {:int} tests were pending in {...}"
  failed  /^ {2}✘ \[fail\]: (?<name>.+?)(?: Error thrown in test| Rejected promise returned by test| Test finished without running any assertions)?$/
    while /^ {4,}\S/ {
    otherwise output
  }
  problem "  ◌ {name}" { set message "did not finish" }
  note    "  ✘ {...}"
  problem "  {name:Uncaught exception|Unhandled rejection} in {testFile}"
    while /^ / | "" past "  {:at|›} {...}" until "  {:✘|✔} {...}" | "  ─" {
    use ava-error
  }

  # A report's title has no mark. It is the first line after the divider, or after the previous report's stack.
  within "  ─" while /^ / | "" until /^ {2}\d+ (?:tests?|hooks?|known|uncaught|unhandled) [a-z ]+$/ | "  ─" {
    noise   "  ─"
    incomplete "  `--fail-fast` is on{...}"
    problem /^ {2}(?<name>\S.*)/ while /^ / | "" past "  {:at|›} {...}" { use ava-error }
  }

  tally "  {passed:int} test{:s|} passed" | "  {failed:int} test{:s|} failed" | "  {hooks:int} hook{:s|} failed"
      | "  {skipped:int} test{:s|} skipped" | "  {todo:int} test{:s|} todo" | "  {known:int} known failure{:s|}"
      | "  {uncaught:int} {:uncaught exception|unhandled rejection}{:s|}"
      | "  {pending:int} test{:s|} remained pending after a timeout"

  check   count(error) == sum(failed) + sum(hooks) + sum(uncaught) + sum(pending)
  summary "[{sum(failed)} failed, ][{sum(hooks)} hook{s} failed, ][{sum(uncaught)} uncaught error{s}, ][{sum(pending)} timed out, ][{sum(passed)} passed, ][{sum(known)} known failure{s}, ][{sum(skipped)} skipped, ][{sum(todo)} todo]"
}
