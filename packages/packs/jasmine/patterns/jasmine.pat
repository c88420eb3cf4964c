# Each expectation that failed has a message and a stack of its own.
fragment jasmine-expectations {
  problem "  Message:" indented while "  Stack:" {
    drop  "  {:Message|Stack}:" | "  at <Jasmine>"
    use   node-frames
    find  "  {message}"
    limit 30
  }
}

pattern jasmine {
  command  jasmine | jasmine-browser-runner runSpecs
  detect   "{:int} spec{:s|}, {:int} failure{...}" | "  at <Jasmine>"
  category status

  noise "Started" | /^[.*F]+$/ | "Randomized with seed {:int}" | "Finished in {:number} second{:s|}"
  note  "Randomized with seed {:int} ({:text})" | "Ran {:int} of {:int} spec{:s|}" | "No specs found"
  note "Pending:" while /^\d+\) |^ {2}\S/ | ""

  within "Failures:" while /^\d+\) |^ / | "" {
    within "{:int}) {name}" indented { use jasmine-expectations }
  }
  within /^(?<name>Suite error: .+)/ indented {
    noise "Suite error: {...}"
    use   jasmine-expectations
  }
  problem /^(?<message>Incomplete: .+)/

  tally "{specs:int} spec{:s|}, {failed:int} failure{:s|}{?, {pending:int} pending spec{:s|}}"

  check   count(error) >= sum(failed)
  summary "{sum(specs)} spec{s}[, {sum(failed)} failure{s}][, {sum(pending)} pending]"
}
