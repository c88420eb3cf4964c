# Tools that print a message, an arrow to its place, and then the source behind a gutter.

fragment arrow-place {
  find "{:indent}{:-->|┌─|╭─|╭▸|,-}{? }{?[}{file}:{line:int}{?:{column:int}}{::|]|}"
}

# The heading above an arrow line. It is recognisable only because the arrow follows it.
fragment arrow-heading {
  find /^(?<code>[A-Z]+\d+|[a-z][a-z-]+):? (?:\[\*\] )?(?<message>.+)$/
}

fragment arrow-excerpt {
  # Every mismatch of types has the same message, and only these lines tell one from another.
  keep   /^\s*\|[\s|_^-]*(?<text>[Ee]xpected .*, found .*)/
       | /^\s+(?:= note: +)?(?<text>(?:expected|found) [a-z ]+ `.*)/
  drop   /^\s*[:·][\s^|─┬│]*$/ | /^\s*(?:[`╰][-─]+|╰╴[\s━]*)$/ | "{:indent}::: {...}"
  source /^\s*[:·][\s|│]*[`╰├|][-─]+ (?<text>.+)/
  use    gutter
}

fragment arrow-diagnostics {
  problem "{severity:error|warning}{?[{code:word}]}: {message}"
    indented while /^(?:\d+ +[|│+~-]|help: |note: |info: |\.\.\.)/ {
    use    arrow-excerpt, any-detail
    source /^\s*(?:= )?(?:help|hint|note|info|docs): /
  }
  problem "{:indent}{:-->|┌─|╭─|╭▸|,-}{? }{?[}{file:path}:{line:int}{?:{column:int}}{::|]|}" above 1
    indented while /^\s*(?:\d+ +[|│+~-]|[|│=:·`╰]|help: |note: |\.\.\.)/ {
    find /^(?<severity>Warning): (?<message>.+)/ | /^\W*(?:(?<code>[A-Z]{1,5}\d{1,5}) )?(?<message>.+)/
    use  arrow-excerpt, code-frame
    otherwise source
  }
}
