pattern cmake {
  command  cmake
  unless   -E | -L* | --help*
  detect   "CMake {:Error|Warning}{...}:" | "-- The {:word} compiler identification is {...}"
         | "-- Build files have been written to: {...}" | "-- Configuring incomplete, errors occurred!"
  category status

  noise "-- {:Detecting|Check for working|Looking for|Performing Test|Check size of|Checking for} {...}"
      | "-- The {:word} compiler identification is {...}" | "-- {:Configuring|Generating} done{...}"
      | "-- {:Installing|Up-to-date}: {...}" | "-- Configuring incomplete, errors occurred!" | 'See also "{...}'
      | "This warning is for project developers.{...}"
  note  "-- Could NOT find {...}"

  problem "CMake {?Deprecation }{severity:Error|Warning}{? (dev)} {:at|in} {file}{?:{line:int}}{? ({:word})}:"
    indented while "Call Stack (most recent call first):" {
    frame "  {file:path}:{line:int} ({function:word})"
    drop  "Call Stack (most recent call first):"
    library "/Modules/"
    limit 24
  }
  problem "CMake {?Deprecation }{severity:Error|Warning}{? (dev)}:{? {message}}" indented
  tally   "-- Build files have been written to: {folder}"

  summary "configured in {last(folder)}"
}

# The progress of the Makefiles that CMake writes.
pattern cmake-build {
  label  "cmake"
  detect "[{:indent}{:int}%] {:Building|Linking|Built target} {...}"

  tally "[100%] Built target {target}"
  noise "[{:indent}{:int}%] {:Building|Linking|Built target|Generating|Automatic} {...}"
      | "{:Scanning|Consolidate compiler generated} dependencies of target {...}"

  summary "built {last(target)}"
}
