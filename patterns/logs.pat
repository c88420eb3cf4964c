# Single lines that say that something went wrong.

fragment error-lines {
  # Structured logs, and requests that a server failed.
  problem /^\{.*"(?:level|severity|lvl|levelname)" ?: ?(?:"(?:error|fatal|crit|panic|emerg|alert)|[56]0\b)/i
        | /^\{.*"(?:action|status|outcome|event)" ?: ?"fail(?:ed)?"/i
        | /\b(?:level|lvl|severity)=["']?(?:error|fatal|crit)/i
        | /^[^"]{0,120}"[A-Z]+ \S+ HTTP\/[\d.]+" 5\d\d\b/ | /\bstatus(?:_?code)?"?[=:] ?5\d\d\b/i

  # Under a test's name, an error's values and frames are often indented no further than the error is.
  problem /^ {4}[\w.]*Error(?: \[\w+\])?: / while /^ {4}/ | "" lines 40
    until /^ {4}[\w.]*Error\b|^\s*(?:[✓✔√●✖✗✘×✕] |ok \d|PASS|\d+\) )/ {
    use any-detail
  }

  # A line that states a mild level is no error, whatever words follow.
  problem /^(?!.{0,60}\b(?:INFO|DEBUG|TRACE|WARN(?:ING)?|info|debug|verbose|silly|warn(?:ing)?)\b)(?:.{0,100}?[\s[(|:])?(?:ERROR|FATAL|CRITICAL|SEVERE|PANIC|FAIL(?:ED|URE)?|CONFLICT|ERR!|ERR_\w+)(?:[\s\]:|!)]|$)/
        | /^\W{0,4}(?:[\w./-]{1,60}: )?(?:[Ff]atal(?: error)?|[Ee]rror|E)(?:\[\w+\]| \w{1,12})?:/
        | /^\W{0,8}(?:(?:Uncaught|Unhandled|Caused by:|Exception in thread "[^"]*") )?[\w.$:]*(?:Error|Exception)(?: \[\w+\])?(?::|$)/
        | /^[\d\s:.,TZ/[\]+-]{8,40}(?:error|fatal|crit)\b/i | /^(?:\[error\]|\w+ error |error )/i
        | has ": command not found" | "{:text}: not found" | has ": Permission denied"
        | has ": No such file or directory" | has "Segmentation fault" | has "core dumped"
        | has "undefined reference to" | has "multiple definition of" | has "overflowed its stack"
        | has "***{? }{:[|Failed|Exception|Timeout|No rule}" | has "Assertion {:text} failed"
        | "{:indent}{:Failure|Failed}{::| ->| →}{...}" | has " Fatal error: " | has ": runtime error: " | "{:Killed|Aborted|Terminated}"
    indented while "Caused by: {...}" | /^\d+ +[|│]/ until /^\s*(?:[✓✔√●✖✗✘×✕] |ok \d|PASS|\d+\) )/ lines 200 {
    use any-detail
  }

  warning /^\W{0,4}(?:[\w./-]{1,60}: )?warn(?:ing)?\b[\]:]/i | /^\s*\S+:\d+: \w*Warning: /
}
