fragment rustc-diagnostic {
  use  arrow-place
  find "  = help: for further information visit {:word}#{code:word}"
  find "  = note: `#[{:warn|deny}({?clippy::}{code:word})]`{...}"
  find "  = help: to override `-D {:word}` add `#[allow({?clippy::}{code:word})]`"
  drop "  = note: `#[{:warn|deny}({...}"
  drop "  = note: `-D {...}" | "  = help: to override `-D {...}" | "  = note: this {:error|warning} originates in {...}"
  use  arrow-excerpt
  otherwise source
}

pattern cargo-build {
  label    "cargo"
  command  cargo build | cargo b | cargo check | cargo c | cargo doc | cargo install | cargo fix | rustc
  detect   "  {:Compiling|Checking} {:word} v{:int}.{...}" | "  Finished {...} target(s) in {...}"
         | "error[E{:int}]: {...}" | "error: could not compile {...}" | "  --> {:text}.rs:{:int}:{:int}"
  category status

  noise "  {:Compiling|Checking|Documenting|Fresh|Downloaded|Adding|Installing|Unpacking} {:word} v{:int}{...}"
      | "  {:Downloading|Downloaded|Updating|Locking|Blocking|Building} {...}"
      | "Some errors have detailed explanations: {...}" | "For more information about {:this|an} error, try {...}"
      | "warning: build failed, waiting for other jobs to finish..." | "warning: `{:text}` ({:text}) generated {...}"
  tally "  Finished {...} target(s) in {time}"
      | "error: could not compile `{:text}` {?({:text}) }due to {errors:int} previous error{...}"
      | "error: aborting due to {errors:int} previous error{...}"

  # What follows these is another program's output, not quoted code.
  problem /^error: (?<message>(?:linking with|failed to run custom build command) .*)/
    indented while "{:Caused by:|--- stdout|--- stderr}" {
    drop "  |" | "Caused by:" | "{:indent}--- std{:out|err}" | "{:indent}cargo:{...}" | "  = note: some arguments are omitted{...}"
       | /^ {2}= note: +(?:\S*=|")/ | "{:indent}note: run with `RUST_BACKTRACE={...}"
    limit 30
  }
  # With --message-format=short.
  problem /^(?<file>\S+\.rs):(?<line>\d+):(?<column>\d+): (?<severity>error|warning)(?:\[(?<code>\w+)\])?: (?<message>.*)/
  problem "error{?[{code:word}]}: {message}" indented while /^(?:\d+ |help: |note: |\.\.\.|Caused by:)/ {
    use rustc-diagnostic
  }
  warning "warning{?[{code:word}]}: {message}" indented while /^(?:\d+ |help: |note: |\.\.\.)/ {
    use rustc-diagnostic
  }

  # A library and its tests each count the errors that they share, so the counts cannot be summed.
  check   count(error) >= max(errors)
  summary "[{count(error)} error{s}, ][{count(warning)} warning{s}]"
  summary "built in {last(time)}"
}

pattern cargo-clippy {
  command  cargo clippy
  detect   "  = help: for further information visit {:word}/rust-clippy/{...}"
  category lint
}

pattern cargo-fmt {
  label    "cargo fmt"
  command  cargo fmt | rustfmt
  detect   "Diff in {:text}.rs{::| at line }{:int}:"
  category lint

  problem "Diff in {file}{::| at line }{:int}:" while /^[-+ ]/ | "" {
    set message "needs formatting"
    otherwise drop
  }
  summary "{count(error)} place{s} to format"
}

pattern cargo-tree {
  command  cargo tree | cargo search | cargo metadata
  category data
}

# `--message-format json`, and rustc's `--error-format json`. Each diagnostic holds its text form.
pattern cargo-json {
  record . "{:reason=compiler-message}{message.rendered}"
  record . "{:reason=compiler-artifact}"
  record . "{:reason=build-script-executed}"
  record . "{:reason=build-finished}"
  record . "{:$message_type}{rendered}"
}
