# Source lines that tools quote, for the body of a problem.

# A few numbered lines, with `>` before the one that matters.
fragment code-frame {
  source "{:indent}> {:int} {:\||│} {text:rest}"
  drop   "{:indent}{:int} {:\||│}{...}" | /^\s*[|│]?[\s^~]*$/
}

# A gutter of bars, with carets and labels under the quoted line.
fragment gutter {
  drop   /^\s*(?:\d+ )?[|│][\s|_/\\^~+-]*$/ | "{:indent}..." | /^[\s^~]+$/
  source "{:indent}{:int} {:\||│} {text:rest}" | /^\s*\d+ (?<text>[-+~] .*)$/
  source /^\s*[|│][\s|_]*(?<text>\S.*)$/
}
