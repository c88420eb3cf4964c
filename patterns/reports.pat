# Reports in the two formats that many tools can write.

fragment junit-failure {
  find   "  declared in {testFile}{?:{testLine:int}}"
  output "  printed:"
  use    any-detail
  limit  30
}

# Totals are counted from the cases, since suites may be nested, or missing.
pattern junit {
  category status

  record ..testcase[] "{:failure}testcase failed" "testcase: {?{classname} > }{name}" "  {?{failure.message}}"
    "  {?{failure.text}}" "  {?declared in {file}{?:{line}}}" "  printed:" "  {?{system-out.text}}"
  record ..testcase[] "{:error}testcase failed" "testcase: {?{classname} > }{name}" "  {?{error.message}}"
    "  {?{error.text}}" "  {?declared in {file}{?:{line}}}" "  printed:" "  {?{system-out.text}}"
  record ..testcase[] "{:skipped}testcase skipped"
  record ..testcase[] "{:name}testcase passed"

  tally   /^testcase (?:(?<failing>failed)|(?<passing>passed)|(?<skipping>skipped))$/
  problem "testcase: {name}" indented { use junit-failure }

  check   count(error) == count(failing)
  summary "[{count(failing)} failed, ][{count(passing)} passed, ][{count(skipping)} skipped]"
}

# A result with no level is a warning.
pattern sarif {
  category lint

  record .runs[].results[]
    "sarif result{? level {level}}{? rule {ruleId}}{? in {locations.physicalLocation.artifactLocation.uri}}{? at {locations.physicalLocation.region.startLine}}"
    "  {message.text}"
  record .runs[].invocations[].toolConfigurationNotifications[]
    "sarif result{? level {level}}{? in {locations.physicalLocation.artifactLocation.uri}}{? at {locations.physicalLocation.region.startLine}}"
    "  {message.text}"
  record .runs[].invocations[].toolExecutionNotifications[]
    "sarif result{? level {level}}{? in {locations.physicalLocation.artifactLocation.uri}}{? at {locations.physicalLocation.region.startLine}}"
    "  {message.text}"
  record .runs[] "sarif run of {tool.driver.name}"

  problem "sarif result level error{? rule {code:word}}{? in {file}}{? at {line:int}}" indented
  warning "sarif result{? level {:word}}{? rule {code:word}}{? in {file}}{? at {line:int}}" indented
  tally   "sarif run of {tool}"

  summary "{count(error)} error{s}[, {count(warning)} warning{s}] from {last(tool)}"
}
