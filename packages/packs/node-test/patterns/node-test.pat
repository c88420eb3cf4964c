pattern node-test {
  label    "node --test"
  command  node --test | tsx --test
  unless   --test-reporter=lcov
  detect   "{:#|ℹ} duration_ms {:number}" | "  failureType: '{:word}'" | "  duration_ms: {:number}" | "✖ failing tests:"
         | "{:indent}✖ {:text} ({:int}.{:int}ms)"
  category status

  tally "{:#|ℹ} pass {passed:int}" | "{:#|ℹ} fail {failed:int}"
  noise "{:#|ℹ} {:cancelled|skipped|todo} 0" | "{:#|ℹ} {:tests|suites|duration_ms} {:number}"
  tally "{:#|ℹ} cancelled {cancelled:int}" | "{:#|ℹ} skipped {skipped:int}" | "{:#|ℹ} todo {todo:int}"

  problem '{:#|ℹ} {:Error|Warning}: Test "{name}" {?at {file}:{line:int}:{:int} }generated asynchronous activity after the test ended. This activity created the error "{message}" and {...}'
  note "{:#|ℹ} start of coverage report" through "{:#|ℹ} end of coverage report" {
    drop has " of coverage report" | /^\S -+$/ | /\| +100\.00 \| +100\.00 \| +100\.00 \|$/
  }

  use node-test-tap, node-test-spec

  # Node's count of failures includes parents of failed subtests, so the check only asks that both totals were seen.
  check   count(passed) == count(failed)
  summary "[{sum(failed)} failed, ][{sum(cancelled)} cancelled, ]{sum(passed)} passed[, {sum(skipped)} skipped][, {sum(todo)} todo]"
}
