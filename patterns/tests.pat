# Common ways in which test runners report passes, totals and failures.

# These come before every other rule, so a passing test may have "error" in its name.
fragment passing-lines {
  noise /^\W{0,8}(?:✓|✔|√|○|↓|﹣|ok\s(?!\W*\d+ passed)|PASS(?:ED)?\b|SKIP(?:PED)?\b|XFAIL\b|OK \]|\(pass\)|\(skip\)|=== PAUSE|Subtest: )/
  noise /(?:\.\.\.|…) ?(?:ok|OK|Passed|skipped|ignored|expected failure)\b|\s(?:PASSED|SKIPPED|XFAIL|XPASS)\b|\.{3} +Passed/
  noise /^(?:\S+ )?[.FEsxXi*․!,]{3,}(?: +\[ *\d+%\]| +\d+ \/ \d+ \( *\d+%\))?$/
  noise /^\s*(?:[=_*#~⎯─━═-]{3,}|\.\.\.|duration_ms: [\d.]+|type: '\w+'|1\.\.\d+|Start +\d+: \S+)$/
}

fragment totals-lines {
  tally /^\W{0,40}(?:Tests?|Test [a-zA-Z]+|Results?|Summary|Found|Total|Ran|Executed)\b[^"]{0,20}?\d+\D{0,12}(?:[Pp]ass|[Ff]ail|[Ee]rror|test|Assertions)/
      | /^\W{0,40}\d+%? (?:passed|passing|failed|failing|examples?|runs|tests? (?:passed|failed|completed|run)|tests?,|specs?|errors?|problems?|files? inspected|FAILED TESTS?)\b/
      | /\b\d+ passed[;,] \d+ failed\b/
      | /^\[ +(?:FAILED|PASSED) +\] \d+ tests?\b/ | /^[#ℹ] (?:pass|fail) \d+$/ | /^FAILED \((?:failures|errors)=\d+/
}

fragment test-failures {
  # A banner with the test's name, then source lines. `>` marks the failing line, and `E` its explanation.
  problem "___{:word} {name} ___{:word}" until /^={3}/ lines 600 {
    find last /^E\s+(?<message>(?:[\w.]+(?:Error|Exception)\b|assert |Failed: ).*)/
    keep   "E {text:rest}"
    source "> {text:rest}"
    frame last "{file:path}:{line:int}:{...}"
    quote  "  {text}"
    output "---{:word} Captured {...}"
    library "site-packages" | "/lib/python"
    otherwise drop
  }

  # A heading whose report is not indented.
  problem "---- {name} stdout ----" | "{:FAIL|ERROR}: {name:word} ({:word}){? {...}}" | " FAIL {name}"
        | /^\d+\) (?<name>[\w\\.]+(?:::|#|\()\S.*)/
    until /^(?:={20}|⎯|failures:$|There (?:was|were) \d|FAILURES!|ERRORS!)/ lines 150 {
    find "thread '{:text}' {?({:int}) }panicked at {file}:{line:int}:{:int}:"
    find /^(?<message>[\w.]*(?:Error|Exception)\b.*)/
    use  any-detail
  }

  # A numbered list of reports. Skipped tests are listed the same way.
  noise   "Pending:{...}" until "Failures:" | "Finished {...}" lines 300
  problem /^(?: {2}\d+| \d\d)\) (?<name>.+)/ until /^(?:Finished|Failures:|Failed examples|\s*[✓✔] | {2}\* )/ lines 60 { use any-detail }

  # A heading with its report indented below it.
  failed "{:indent}--- FAIL: {name:word} ({:text})" indented until "  --- {:FAIL|PASS|SKIP}: {...}" {
    find "  {file:path}:{line:int}: {message}"
    limit 6
  }
  failed "{:indent}{:●|✖|✗|✘|×|✕|(fail)} {name}{? ({:number}{? }{:ms|s})}{? {:int}ms}{? [{:number}ms]}"
       | /^(?!BUILD )(?<name>.+) FAILED$/ | "{:indent}- {name} *** FAILED ***{...}"
    indented until /^\s*(?:[●✖✗✘×✕✓✔√○▶↓] |\d+\) |\d+ (?:pass|fail))/ {
    use any-detail
  }

  # Output between a test's start and its result.
  test "[ RUN ] {name}" until /^\[ +(?:OK|FAILED|SKIPPED) +\]/ lines 150 {
    find "{file:path}:{line:int}: Failure"
    use  any-detail
  }

  test "=== {:RUN|CONT|NAME} {name:word}" until /^(?:=== |\s*--- (?:FAIL|PASS|SKIP)|PASS$|FAIL\b|panic: )/ lines 150 {
    find "  {file:path}:{line:int}: {message}"
    limit 6
  }

  failed "[ FAILED ] {name:word}{?, where {...}}{? ({:int} ms)}" | "FAILED {name:word}{? - {message}}"
       | "{?test }{name} ... {:FAILED|FAIL|ERROR}{? ({:text})}" | "{name:word} {:FAILED|ERROR} [{:text}%]"
}
