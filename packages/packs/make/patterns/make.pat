# The commands that a build tool echoes, where they are a compiler's or an archiver's.
fragment build-commands {
  noise /^(?:: && |libtool: \w+: +|ccache )?(?:\S*[/-])?(?:gcc|g\+\+|cc|c\+\+|clang|clang\+\+|ar|ranlib)(?:-\d+)? +[^\s:]+(?: |$)/
      | /^ {2}(?:CC|CXX|CCLD|CXXLD|LD|AR) {2,}\S+$/
}

# A recipe can run anything, so make gives no totals, and claims only its own words.
pattern make {
  command  make | gmake
  unless   --dry-run | -n | --print-data-base
  detect   "{:make|gmake}{?[{:int}]}: {:***|Entering directory|Leaving directory} {...}"
  category status

  use   build-commands
  noise "{:make|gmake}{?[{:int}]}: {:Entering|Leaving} directory {...}"
      | "{:make|gmake}{?[{:int}]}: *** Waiting for unfinished jobs{...}"
      | "{:make|gmake}{?[{:int}]}: Target {:text} not remade because of errors."
      | "{:make|gmake}{?[{:int}]}: *** [CMakeFiles/Makefile2:{...}"

  # This names the recipe that failed. The cause is in what the recipe printed.
  note    "{:make|gmake}{?[{:int}]}: {?*** }[{:text}] {...}"
  problem "{:make|gmake}{?[{:int}]}: *** {message}" | "{file:path}:{line:int}: *** {message}"
}

# With these targets, warnings are what was asked for.
pattern make-lint {
  command  make lint* | make *-lint | make clippy | make tidy
  category lint
}
