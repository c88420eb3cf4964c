# Crashes, and errors with a stack under them.

fragment stack-traces {
  problem "{:indent}{?+ Exception Group }Traceback (most recent call last):" indented through /^\S/ lines 2000 {
    find last /^(?:\s*\| )?(?<message>[A-Za-z_][\w.]*(?::.*)?)$/
    use       python-frames
  }
  noise "During handling of the above exception, another exception occurred:"
      | "The above exception was the direct cause of the following exception:"

  problem has "Fatal Python error: " while "" | /^(?:Current thread|Thread) 0x|^\s/ {
    drop /hread 0x/
    use  python-frames
  }

  problem "{:panic|fatal error}: {...}" while "" | /^(?:\s|goroutine \d|created by |\[signal |panic\(|[\w./*()[\]-]+\(.*\)$)/ {
    use go-frames
  }

  problem "{:indent}thread '{name}' {?({:int}) }panicked at {file}:{line:int}:{column:int}:" until "" lines 200 {
    use rust-backtrace
  }

  problem /(?:ERROR|WARNING): \w+Sanitizer/ through "SUMMARY: {...}" lines 300 {
    drop /^(?:0x[0-9a-f]+ is located|={20})/
    use  native-frames
  }

  noise "Shadow byte{:s|} {...}" indented

  problem "{file:path}:{line:int}:in {:`|'}{:text}': {message}" | "<internal:{:text}>:{:int}:in {:`|'}{:text}': {message}"
    indented { use ruby-frames }

  # Frames under a line that did not look like an error.
  problem /^\s+at \S.*:\d+\)?$/ above 1 while /^\s+(?:at |\.\.\. )|^Caused by: / { use any-detail }
}
