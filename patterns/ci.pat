# What CI services print around the steps.
fragment ci-lines {
  noise "##[group]Run {...}" through "##[endgroup]" lines 1000
  noise "##[{:group|endgroup|section|debug}]{...}" | "[command]{...}" | "##[error]Process completed with exit code {:int}."
      | "travis_{:fold|time}:{...}" | "section_{:start|end}:{:int}:{...}" | 'The command "{:text}" {...}exited with {...}'
      | "Done. Your build exited with {:int}."
  problem "##[error]{message}"
}
