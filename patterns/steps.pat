# The lines that divide a run into steps. Each step is read apart, and the one that failed gets the room.
pattern generic-steps {
  # A CI service starts a step. The title is its command, or else its name.
  section "##[group]Run {title}" until "shell: {...}" | "##[endgroup]"
  section "##[section]Starting: {title}" | /^Post (?<title>job cleanup)\.$/
  # A command is echoed before it runs.
  test    "$ {name}" | "{:word}: commands{:|_pre|_post}[{:int}]{? {:word}}> {name}"
  # pre-commit gives a hook's result, and then what the hook printed.
  test    "{name}...{...}{:.|)}{:Passed|Failed|Skipped}"
  # What tox and nx say of all their steps is part of none.
  section "  {:word}: {:OK|SKIP|FAIL}{? code {:int}} ({:number}{:=setup| seconds}{...}" | " NX   {...}"
  # A package's script starts.
  within  "> {name:word}@{:int}.{:word} {:word}{? {:text}}" | "> nx run {name:word}{...}" { }

  passed  'The command "{name}" exited with 0.'
  failed  'The command "{name}" {?failed and }exited with {:int}{...}'
        | "{:word}: exit {?-}{:int} ({:number} seconds) {:text}> {name} pid={:int}"
  # The latest step failed.
  problem "##[error]{...}" | "ERROR: Job failed{...}" | "No output has been received in the last {...}"
        | "The job exceeded the maximum {...}"
        | "- exit code: {:int}" | "- files were modified by this hook"

  # A watcher starts again, so what came before is out of date.
  incomplete has "File change detected. Starting incremental compilation" | " RERUN {...}"
           | "[nodemon] restarting due to changes..." | "[Running '{:text}']"
}

# What CI services print around the steps.
fragment ci-lines {
  noise "##[group]Run {...}" through "##[endgroup]" lines 1000
  noise "##[{:group|endgroup|section|debug}]{...}" | "[command]{...}" | "##[error]Process completed with exit code {:int}."
      | "travis_{:fold|time}:{...}" | "section_{:start|end}:{:int}:{...}" | 'The command "{:text}" {...}exited with {...}'
      | "Done. Your build exited with {:int}."
  problem "##[error]{message}"
}

# What can stand before each line of a run. It is taken off where many lines have it, unless a pattern was written for it.
pattern generic-prefixes {
  # A job and a step, before a time.
  prefix /(?<step>[^\t]+\t[^\t]+)\t(?=\W?\d{4}-\d\d-\d\dT)/
  # A date and a time, a time alone, or the seconds since the start.
  prefix /\W?\d{4}[-\/]\d\d[-\/]\d\d[T ]\d\d:\d\d:\d\d(?:[.,]\d+)?(?:Z|[+-]\d\d:?\d\d)?\]?(?: |\t|$)/
       | /\[?\d\d:\d\d:\d\d(?:[.,]\d+)?\]?(?: |\t|$)/
       | /[A-Z][a-z]{2} [ \d]\d \d\d:\d\d:\d\d(?: |$)/
       | /\[ *\+?\d+\.\d+s?\](?: |$)/
       | /#\d+ \d+\.\d+(?: |$)/
  # The name of a task, or a level that tells nothing.
  prefix / *\[(?!error|warn|fatal|fail|crit)[a-z][a-z0-9:-]+\](?: |$)/
}
