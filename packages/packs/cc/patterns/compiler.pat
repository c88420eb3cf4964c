fragment cc-diagnostic {
  find   /\[(?:-Werror[=,])?(?:-W)?(?<code>[a-z][\w+-]*)=?\d?\]$/
  # An overload that fails in the standard library is followed by every candidate there.
  stop   /^\/(?:usr|opt|Library|Applications)\/\S+ note: +candidate/
  frame  "{file}:{line:int}:{:int}: note: in {:instantiation|expansion|call to} {...}"
  drop   /^\/(?:usr|opt|Library|Applications)\/\S+ note: / | "In file included from {...}" | "  from {:word}:{:int}{:,|:}"
       | /^[\s|~^]+$/
  source /^(?:\s*[\d+]* \|)?[\s|~^]*(?<text>\S.*)/
  library "/usr/" | "/include/c++/"
}

pattern cc {
  command  gcc | gcc-* | g++ | g++-* | cc | c++ | clang | clang-1* | clang-2* | clang++ | clang++-* | *-gcc | *-g++
  unless   -E | -M | -MM | -fdiagnostics-format=json*
  detect   /\.(?:[chm]|[ch]pp|[ch]xx|cc|hh|cuh?|mm|tcc):\d+:\d+: (?:fatal error|error|warning): /
         | "{:int} {:error|warning}{...} generated." | "{:text}: In instantiation of {...}"
  category status

  # gcc reports an error in a template where the template is written, after it has said who used it.
  within "{caller}:{:int}: required from here" while /^\s|^\S+:\d+:\d+: |^In file included from / {
    noise /^\s*\d* \|/
    problem "{file}:{line:int}:{column:int}: {severity:error|warning}: {message}"
      while /^\s|^\S+ note: |^In file included from / {
      use cc-diagnostic
      set message "required from {caller}: {message}"
    }
  }
  # Before version 17, clang quotes source without line numbers. So a line that ends like code counts as a quotation.
  problem /^(?<file>[^\s:][^:]*\.(?:[chm]|[ch]pp|[ch]xx|cc|hh|cuh?|mm|tcc|in[cl]|ipp|[CSH])|\/\S+\/c\+\+\/[^\s:]+):(?<line>\d+):(?:(?<column>\d+):)? (?:fatal )?(?<severity>error|warning): (?<message>.*)/
    while /^[\s#}^~]|^static$|[;{},)]$|^\S+ note: |^In file included from /
    until /(?:error|warning): |undefined reference|FAIL|^\S+:\d+:\d+: (?!note:| )|^\S*make(?:\[\d+\])?: |^\[|^$/ {
    use cc-diagnostic
  }

  noise /^\S+: (?:In (?:[a-z]+ ){0,3}(?:function|constructor|destructor|instantiation|substitution)|At (?:top level|global scope))\b/
      | /^\S+:\d+:\d+: {3}(?:recursively )?(?:required|in) / | "  inlined from {...}"
      | "{:int} {:error|warning}{...} generated." | "compilation terminated."
      | "{:cc1|cc1plus}: {:all|some} warnings being treated as errors"
  noise "In file included from {...}" while "  from {...}"
  noise /^\S+:\d+:\d+: note: / while /^\s*[\d+]* \||^[\s~^]+$/

  summary "[{count(error)} error{s}, ][{count(warning)} warning{s}]"
}
