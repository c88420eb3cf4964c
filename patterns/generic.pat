# Reads what the patterns of the packs do not claim. It knows conventions, not tools.
pattern generic {
  use ci-lines, passing-lines, totals-lines, tap, test-failures, diagnostics, stack-traces, error-lines
}

# Whatever may stand under an error.
fragment any-detail {
  drop /^[\s=_*#~^⎯─━═.-]+(?:\[\d+\/\d+\]⎯*)?$/
  use  node-frames, python-frames, jvm-frames, dotnet-frames, ruby-frames, php-frames, native-frames
  use  go-frames, rust-backtrace, code-frame, arrow-place
  frame "{:indent}{:❯|at} {?{function:word} }{file:path}:{line:int}{?:{:int}}"
      | "{:indent}{?{function:word} (}{file:path}:{line:int}:{:int})" | "{:indent}{file:path}:{line:int}"
  drop /^\s*\d+\s?[|│]/ | "{:indent}{:word} (node:{...})" | "{:indent}async {:word} (node:{...})"
  keep /^\s*│ (?<text>.+)/
  use  gutter
}
