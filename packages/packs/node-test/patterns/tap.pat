fragment node-test-tap {
  # What a test logs comes as comments. It may be the very thing that the run was for, so the first few are shown.
  within "TAP version {:int}" until "1..{:int}" | "# tests {:int}" {
    noise   "# at {...}"
    warning /^# (?!Subtest: |Warning: |node:|file:|\/|.*rror)(?<message>.+)/ { set code "printed" }
  }
  noise "{:indent}# Subtest: {...}" | "{:indent}1..{:int}"
  noise "{:indent}ok {:int} - {...}" | "{:indent}not ok {:int} - {...} # {:TODO|SKIP}{...}" indented

  problem "{:indent}not ok {:int} - {name}" indented {
    cancel "  failureType: 'subtestsFailed'"
    find   "  location: '{testFile}:{testLine:int}:{:int}'"
    find   /^\s+error: ['"`](?<message>.*)['"`]$/
    find   /^\s+name: '(?!AssertionError')(?<kind>\w+)'$/
    set    message "{kind}: {message}"
    frame  "  {?async }{function} ({file}:{line:int}:{:int})" | "  {?async }{file:path}:{line:int}:{:int}"
    library "node_modules" | "node:"
    drop   "  ---" | "  ..." | "  {:duration_ms|type|failureType|operator}: {...}" | "  {:error|stack}: \|-" | "  signal: ~"
         | "  code: '{:ERR_TEST_FAILURE|ERR_ASSERTION}'" | "  name: 'AssertionError'"
         | "  {...} ({:<anonymous>|index }{...})" | "  node:{...}"
    # If the message holds a diff, the expected and actual values below it add nothing.
    diff   /^(?<text> *\+ (?:actual - expected|expected - actual))/
    limit  30
  }

  # A file that fails to load prints a crash as comments, before the file's result.
  problem /^# (?:node:|\/|file:\/\/)\S+:\d+$/ while "#{...}" until "# Subtest: {...}" through "# Node.js v{...}" {
    find  /^# (?<message>\w*Error\b.*)/
    find  /^# (?:file:\/\/)?(?<testFile>\/\S+):(?<testLine>\d+)$/
    frame "# at {?async }{function} ({file}:{line:int}:{:int}){? \{}" | "# at {?async }{file}:{line:int}:{:int}{? \{}"
    library "node_modules" | "node:"
    otherwise drop
  }
}
