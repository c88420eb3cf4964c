# The lines that divide a run into steps. Each step is read separately, and the display favours one that failed.
# These patterns are not for any one tool. The engine looks each up by name and uses only its `detect`.

# A CI service starts a step. Its name is its command, or else its title.
pattern job {
  detect "##[group]Run {name}" | "##[section]Starting: {name}" | /^Post (?<name>job cleanup)\.$/
  # The closing summary of tox or nx covers all steps, so it starts an unnamed step of its own.
  detect "  {:word}: {:OK|SKIP|FAIL}{? code {:int}} ({:number}{:=setup| seconds}{...}" | " NX   {...}"
}

# The line that ends a step's script, when a CI service prints the script under the step's heading.
pattern script-end {
  detect "shell: {...}" | "##[endgroup]"
}

# A command is echoed before it runs.
pattern command {
  detect "$ {name}" | "{:word}: commands{:|_pre|_post}[{:int}]{? {:word}}> {name}"
  # pre-commit gives a hook's result, and then what the hook printed.
  detect "{name}...{...}{:.|)}{:Passed|Failed|Skipped}"
}

# A package's script starts.
pattern package {
  detect "> {name:word}@{:int}.{:word} {:word}{? {:text}}" | "> nx run {name:word}{...}"
}

pattern passed {
  detect 'The command "{name}" exited with 0.'
}

pattern failed {
  detect 'The command "{name}" {?failed and }exited with {:int}{...}'
       | "{:word}: exit {?-}{:int} ({:number} seconds) {:text}> {name} pid={:int}"
}

# The latest step has failed, and may print more.
pattern failing {
  detect "##[error]{...}" | "ERROR: Job failed{...}" | "No output has been received in the last {...}"
       | "The job exceeded the maximum {...}"
       | "- exit code: {:int}" | "- files were modified by this hook"
}

# A watcher starts again, so what came before is out of date.
pattern restart {
  detect has "File change detected. Starting incremental compilation" | " RERUN {...}"
       | "[nodemon] restarting due to changes..." | "[Running '{:text}']"
}

# Known line prefixes. One is stripped when many lines have it, unless a pack's rules need it.
pattern prefixes {
  # A job and a step, before a time.
  detect /^(?<step>[^\t]+\t[^\t]+)\t(?=\W?\d{4}-\d\d-\d\dT)/
  # A date and a time, a time alone, or the seconds since the start.
  detect /^\W?\d{4}[-\/]\d\d[-\/]\d\d[T ]\d\d:\d\d:\d\d(?:[.,]\d+)?(?:Z|[+-]\d\d:?\d\d)?\]?(?: |\t|$)/
       | /^\[?\d\d:\d\d:\d\d(?:[.,]\d+)?\]?(?: |\t|$)/
       | /^[A-Z][a-z]{2} [ \d]\d \d\d:\d\d:\d\d(?: |$)/
       | /^\[ *\+?\d+\.\d+s?\](?: |$)/
       | /^#\d+ \d+\.\d+(?: |$)/
  # A task's name or a mild log level, such as `[build]` or `[info]`.
  detect /^ *\[(?!error|warn|fatal|fail|crit)[a-z][a-z0-9:-]+\](?: |$)/
}
