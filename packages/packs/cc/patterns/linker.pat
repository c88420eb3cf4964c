pattern linker {
  command  ld | ld.* | lld | mold
  detect   has ": undefined reference to {:`|'}" | "collect2: error: ld returned {...}"
         | "{:word}: error: linker command failed {...}"
  category status

  # GNU ld and gold give a line when there is debugging information, and an offset when there is none.
  problem /^(?:\S*ld(?:\.\w+)?: )?(?:\S+\.o:)?(?<file>[^\s:]+):(?:(?<line>\d+):?)?(?:\([^)]*\):|function [^ ]+:)? (?:error: )?(?<message>(?:undefined reference to|multiple definition of) .*)/
  noise   /^\S*ld(?:\.\w+)?: \S+: in function [`']/ | has ": more undefined references to "

  # lld and mold.
  problem /^(?:\S*\/)?(?:ld\.lld|ld64\.lld|lld|mold)(?:-\d+)?: (?<severity>error|warning): (?<message>.*)/ while ">>> {...}" {
    find ">>> referenced by {file:path}:{line:int}{...}"
    drop /^>>> {3}/
    keep ">>> {text}"
    limit 6
  }
  problem /^\S*\bld(?:\.\w+)?: (?<message>cannot (?:find|open) .*)/

  # These only repeat that the link failed.
  noise "collect2: error: ld returned {...}" | "{:word}: error: linker command failed with exit code {...}"

  summary "[{count(error)} error{s}]"
}
