fragment pytest-stack-dump {
  use     python-frames
  library "/bin/pytest" | "<string>"
  otherwise drop
}

# A crash that ends the session is not in pytest's totals, so it has a pattern of its own.
pattern pytest-crash {
  label   "pytest"
  command pytest | py.test
  detect  '  File "{...}/_pytest/runner.py", line {:int}{?,} in {...}'
        | "ImportError while loading conftest '{...}" | "INTERNALERROR> Traceback {...}"

  problem "ImportError while loading conftest '{name}'." while /^(?:E |\s|\S+:\d+: in )/ { use pytest-traceback }
  problem "INTERNALERROR> Traceback {...}" while "INTERNALERROR>{...}" {
    frame last 'INTERNALERROR> File "{file}", line {line:int}, in {function}'
    library    "site-packages" | "dist-packages" | "/lib/python"
    find last  /^INTERNALERROR> (?!Traceback)(?<message>\S.*)/
    otherwise drop
  }

  # The message is printed on the progress line, which under -v names the test.
  problem /^(?:(?<name>\S+::.+?) |\S+ )?[.sxXFE]*(?<message>Fatal Python error: .+)$/
    indented while "{:Current thread|Thread} 0x{...}" | "Current thread's C stack trace{...}" | "Extension modules: {...}" {
    use pytest-stack-dump
  }

  # pytest-timeout's thread method prints every stack and exits.
  problem /^(?:(?<name>\S+::.+?) |\S+ )?[.sxXFE]*\+{3,} (?<message>Timeout) \+{3,}$/ through "+{...} Timeout +{...}" {
    use pytest-stack-dump
  }
}
