# The Test Anything Protocol.

fragment tap-detail {
  cancel has "subtestsFailed" | has "# TODO"
  find   "  {:location|at}: '{file}:{:int}:{:int}'" | "# (in test file {file}, line {line:int})"
  drop   /^\s*(?:duration_ms|type|failureType|code|name|operator|stack|error): *(?:[|>]-?|[\d.]+|'?\w+'?)$/
  use    any-detail
}

fragment tap {
  # Some runners report each assertion as a result, and name its test in a comment above.
  within "TAP version {:int}" {
    within /^# (?!Subtest: |(?:tests|pass|fail|ok)\b| )(?<test>.+)/ {
      problem "not ok {:int} {?- }{assertion}" indented {
        set name "{test}: {assertion}"
        use tap-detail
      }
    }
  }
  problem "{:indent}not ok{? {:int}}{? -} {name}" indented while "{:indent}#{...}" until has "# Subtest: " {
    use tap-detail
  }
}
