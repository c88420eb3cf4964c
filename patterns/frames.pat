# Stack frames, for the body of a problem. Frames in libraries are left out.

fragment node-frames {
  frame "{:indent}at {?async }{function} ({file}:{line:int}:{:int}){? \{}{?,}"
      | "{:indent}at {?async }{file}:{line:int}:{:int}{? \{}"
  drop  "{:indent}at {:text} ({:text}){? \{}" | "{:indent}at {?async }<anonymous>"
      | "{:indent}... {:int} lines matching cause stack trace ..."
  library "node_modules" | "node:" | "(internal/" | "<anonymous>:"
}

fragment python-frames {
  frame last '{:indent}{?| }File "{file}", line {line:int}{?, in {function}}'
  frame '{:indent}File "{file}", line {line:int} in {function}'
  drop  /^[\s|]*[~^]+$/ | "{:indent}{?| }Traceback (most recent call last):"
      | /^\s+\+[-+]{3,}[-\d ]*$/ | "{:indent}{:+|\|} Exception Group Traceback {...}"
  quote /^(?:\s*\|)?\s{4,}(?<text>\S.*)/
  library "site-packages" | "dist-packages" | "/lib/python" | '"<frozen ' | "\\Lib\\"
}

fragment jvm-frames {
  frame "{:indent}at {function:word}({file}:{line:int}){...}"
  drop  "{:indent}at {:word}({:text}){...}" | "{:indent}... {:int} {:more|common frames omitted}"
  library "at java." | "at javax." | "at jdk." | "at sun." | "at com.sun." | "at kotlin." | "at scala."
        | "org.junit." | "junit.framework." | "org.opentest4j." | "org.testng." | "org.hamcrest." | "org.assertj."
        | "org.mockito." | "org.apache." | "org.gradle." | "org.codehaus." | "org.springframework."
}

fragment dotnet-frames {
  frame "{:indent}at {function} in {file}:line {line:int}"
  drop  "{:indent}at {:word}({...})" | "{:indent}--- End of {...} ---"
}

# A function on one line, its place on the next.
fragment go-frames {
  frame /^\s+(?<file>\S+\.(?:go|s)):(?<line>\d+)(?: \+0x[0-9a-f]+)?(?: fp=.*)?$/
  frame /^\s*(?<function>[\w./*()[\]-]+)\((?:[{}\s,.?_\dxa-f]*)\)$/ | "{:indent}created by {function:word}{...}"
  drop  "goroutine {:int} {...}[{:text}]:"
  library "/src/runtime/" | "/src/testing/" | "/src/reflect/" | "/src/sync/" | "/src/time/" | "/src/internal/"
        | "/src/net/" | "/pkg/mod/" | "_testmain.go"
}

fragment rust-backtrace {
  frame "  {:int}: {?0x{:word} - }{function}"
  frame "  at {file}:{line:int}{?:{:int}}"
  drop  "{:indent}stack backtrace:" | "{:indent}note: run with `RUST_BACKTRACE={...}"
      | "{:indent}note: Some details are omitted{...}"
  library "/rustc/" | "/.cargo/" | "/rustlib/" | "\{\{closure\}\}" | "/sysdeps/" | "./nptl/"
}

fragment ruby-frames {
  frame "  {?# }{?from }{file:path}:{line:int}:in {:`|'}{function}'" | "  # {file:path}:{line:int}"
  library "/gems/" | "/lib/ruby/" | "<internal:" | "/usr/bin/"
}

fragment php-frames {
  frame "{:indent}#{:int} {file}({line:int}): {...}"
  drop  "{:indent}#{:int} \{main\}" | "{:indent}#{:int} [internal function]{...}" | "Stack trace:"
  library "/vendor/" | "/usr/share/php/"
}

# Sanitizers and debuggers.
fragment native-frames {
  frame "{:indent}#{:int} {?0x{:word} in }{function} {file:path}:{line:int}{?:{:int}}{? ({:text})}"
  drop  "{:indent}#{:int} 0x{...}"
  library "libsanitizer" | "compiler-rt" | "/sysdeps/" | "/csu/" | "/usr/include/" | "/usr/lib/"
}
