pattern dart {
  command dart run | dart compile | dart *.dart
  detect  /^\S+\.dart:\d+:\d+: (?:Error|Warning): / | /^#\d+ +\S.* \(\S+\.dart:\d+(?::\d+)?\)$/

  problem /^(?<file>\S+\.dart):(?<line>\d+):(?<column>\d+): (?<severity>Error|Warning): (?<message>.*)/ through /^ *\^+$/ lines 12 {
    caret /^ *\^+$/
    keep  /^(?!Try | - )[A-Z].*\.$/
    drop  /./
  }
  problem "Unhandled exception:" while /^/ past /^#\d+ / until "" lines 400 {
    drop    "Unhandled exception:" | "<asynchronous suspension>"
    frame   "#{:int} {function} ({file}:{line:int}{?:{:int}})"
    drop    "#{:int} {...}"
    library "(dart:" | "/.pub-cache/"
  }

  summary "[{count(error)} error{s}]"
}

pattern dart-format {
  label    "dart format"
  command  dart format
  detect   "Formatted {:int} file{:s|} ({:int} changed) in {:number} seconds."
  category lint

  warning /^(?:Changed|Formatted) (?<file>.+\.dart)$/ { set message "was not formatted" }
  tally   "Formatted {files:int} file{:s|} ({changed:int} changed) in {...}"

  check   count(warning) == sum(changed)
  summary "{sum(changed)} of {sum(files)} file{s} changed"
}
