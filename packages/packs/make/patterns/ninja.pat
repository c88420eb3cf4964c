pattern ninja-command {
  command  ninja | samu
  unless   -t
  category status
}

# It has no `command`, so that the totals of any tests that ninja runs are shown beside its own.
pattern ninja {
  detect "ninja: {:Entering directory|build stopped:|no work to do|error:}{...}"
       | "[{:int}/{:int}] {:Building|Compiling|Linking} {:C|CXX|C++|CUDA|ASM|target|static target} {...}"

  use     build-commands
  noise   "ninja: Entering directory {...}" | "ninja: build stopped: {:subcommand failed|cannot make progress}{...}"
  note    "FAILED: {...}" | "ninja: no work to do."
  problem "ninja: {severity:error|fatal|warning}: {message}"
  tally   "[{done:int}/{steps:int}] {...}"

  summary "ran {last(done)} of {last(steps)} step{s}"
}
