pattern flake8 {
  command  flake8 | pycodestyle
  unless   --format=json
  # ruff has the same layout, but starts its messages with a capital or a backtick.
  detect   /\.py:\d+:\d+: [EWFC]\d{3} [a-z']/
  category lint

  # Under --show-source, the line of code and a caret follow.
  problem /^(?<file>[^:]+\.pyi?):(?<line>\d+):(?<column>\d+): (?<code>[A-Z]{1,4}\d{1,4}) (?<message>.+)$/
  noise   /^\s*\^$/
  # --statistics
  note    /^\d+ +[A-Z]{1,4}\d{3} /

  summary "{count(error)} problem{s}"
}
