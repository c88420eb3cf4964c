# Compilers and linters: a place, and what is wrong there.

fragment diagnostic-detail {
  use       gutter, code-frame
  otherwise source
}

fragment diagnostics {
  # The place comes first.
  note    "{:indent}{:path}:{:int}{?:{:int}}: note: {...}" while /^\s+(?:\d+ )?\||^\s*[~^]/
  problem "{:indent}{?[{:word}] }{file:path}:{line:int}{?:{column:int}}{::| -} {severity:error|fatal error|warning|Error|Warning}{? {code:word}}: {message}"
        | "{:indent}{file}({line:int}{?,{column:int}}): {severity:error|warning} {code:word}: {message}"
        | "{:indent}{file:path}:{line:int}:{column:int}: {severity:C|R|W|E|F}: {message}"
        | "[{severity:ERROR|WARNING}] {file}:[{line:int},{column:int}] {message}"
    while /^\s*(?:\d+ +[|│]|\||[~^]+$)|^\s+[^\s/]+(?: |$)/ lines 12 {
    use diagnostic-detail
  }
  problem /^(?<file>[\w./@-]+\.\w{1,8}):(?<line>\d+):(?<column>\d+):? (?<code>(?<severity>[CRW])\d{3,4}):? (?<message>.+)/
        # A severity in another language. Capturing it as the code keeps errors from being grouped with warnings.
        | /^(?<file>[\w./@-]+\.\w{1,8}):(?<line>\d+):(?<column>\d+): (?<code>[^\s:\d]{2,20}) ?: (?<message>.+)/
        | /^(?<file>[\w./@-]+\.\w{1,8}):(?<line>\d+):(?<column>\d+):? (?:(?<code>[A-Z]{1,5}\d{1,5}):? )?(?<message>[^\s=][^━]*)/
    while /^(?: |\t|>)/ | "" lines 24 {
    keep /^\s*[×✖!] (?<text>.+)/
    drop /^\s*\d+ +\d* *│/
    use  code-frame, diagnostic-detail
  }

  # The message comes first, and an arrow points to the place.
  use arrow-diagnostics

  # A file, and its findings below it.
  within "{file:path}" indented {
    problem "  {line:int}:{column:int} {severity:error|warning|✖} {message}{?{:gap}{code:word}}"
    warning "  {line:int}:{column:int} ⚠ {message}{?{:gap}{code:word}}"
  }
}
