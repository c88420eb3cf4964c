# The lines that divide a run into steps. Each step is read apart, and the one that failed gets the room.
# These patterns read no tool: the engine asks each by name whether it detects a line.

# A CI service starts a step. Its name is its command, or else its title.
pattern job {
  detect "##[group]Run {name}" | "##[section]Starting: {name}" | /^Post (?<name>job cleanup)\.$/
  # What tox and nx say of all their steps is part of none.
  detect "  {:word}: {:OK|SKIP|FAIL}{? code {:int}} ({:number}{:=setup| seconds}{...}" | " NX   {...}"
}

# The line after a step's script, where that is printed under its start.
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

# What can stand before each line of a run. It is taken off where many lines have it, unless a pattern was written for it.
pattern prefixes {
  # A job and a step, before a time.
  detect /^(?<step>[^\t]+\t[^\t]+)\t(?=\W?\d{4}-\d\d-\d\dT)/
  # A date and a time, a time alone, or the seconds since the start.
  detect /^\W?\d{4}[-\/]\d\d[-\/]\d\d[T ]\d\d:\d\d:\d\d(?:[.,]\d+)?(?:Z|[+-]\d\d:?\d\d)?\]?(?: |\t|$)/
       | /^\[?\d\d:\d\d:\d\d(?:[.,]\d+)?\]?(?: |\t|$)/
       | /^[A-Z][a-z]{2} [ \d]\d \d\d:\d\d:\d\d(?: |$)/
       | /^\[ *\+?\d+\.\d+s?\](?: |$)/
       | /^#\d+ \d+\.\d+(?: |$)/
  # The name of a task, or a level that tells nothing.
  detect /^ *\[(?!error|warn|fatal|fail|crit)[a-z][a-z0-9:-]+\](?: |$)/
}
