# Reports in the two formats that many tools can write. The engine writes their lines, as their specifications say:
# see junit.ts and sarif.ts in packages/core/src/input/records.

fragment junit-failure {
  find   "  declared in {testFile}{?:{testLine:int}}"
  output "  printed:"
  use    any-detail
  limit  30
}

# Totals are counted from the cases, since suites may be nested, or missing.
pattern junit {
  category status

  tally   /^testcase (?:(?<failing>failed)|(?<passing>passed)|(?<skipping>skipped)|(?<flaking>flaky))$/
        | "testsuite {broken:failed|}"
  problem "testcase: {name}" indented { use junit-failure }
  warning "flaky testcase: {name}" indented { use junit-failure }

  check   count(error) == count(failing) + count(broken)
  summary "[{count(failing)} failed, ][{count(broken)} suite{s} failed, ][{count(flaking)} flaky, ][{count(passing)} passed, ][{count(skipping)} skipped]"
}

pattern sarif {
  category lint

  problem "sarif result level error{? rule {code:word}}{? in {file}}{? at {line:int}}" indented
  warning "sarif result level {:word}{? rule {code:word}}{? in {file}}{? at {line:int}}" indented
  tally   "sarif run of {tool}"

  summary "{count(error)} error{s}[, {count(warning)} warning{s}] from {last(tool)}"
}
