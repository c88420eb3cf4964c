# One failure's report, in any `--tb` style. Lines of no known form are kept: `pytest.fail` can print anything.
fragment pytest-report {
  output "-{...} Captured {:word}{? {:setup|call|teardown}} -{...}"

  # A syntax error has no frame of its own, and names its place in the error's text.
  frame last 'E File "{file}", line {line:int}'
  frame last "{file:path}:{line:int}: in {function}" | "{file:path}:{line:int}{?:}" | "{file:path}:{line:int}: {:word}"
  frame last /^(?!E )(?<file>[^\s>][^:]*\.py):(?<line>\d+):(?: in (?<function>\S+)| \w+)?$/
  use     python-frames
  library "/bin/pytest" | "<string>"

  drop "E" | "E Use -v to get more diff" | "E Omitting {:int} identical items{...}" | /^E\s+[?^][\s^+-]*$/
     | "E {:Full diff|Differing items}:" | "> available fixtures: {...}" | "> use 'pytest --fixtures {...}"
  find last /^E {3}(?<message>(?:Syntax|Indentation|Tab)Error: .*)/
  find   "E {message}"
  keep   /^E +(?<text>[\w.]+(?:Error|Exception): .*)/
  keep   /^E {3}(?<text>.*)/
  keep   "The above exception was the {text}" | "During handling of the above exception, {text}"
  source "> {text}"

  # An exception group, and a worker that died under xdist.
  drop      "  + Exception Group Traceback {...}" | /^\s+\+[-+]{3,}[-\d ]*$/
  keep      "  | {text}"
  find last /^(?<message>worker '\w+' crashed) while running '(?<name>.+)'$/

  # A doctest has numbered lines. `--showlocals` pads names to ten columns, which tells locals from arguments.
  source /^\d{3,} +(?<text>>>> .*)/ | /^(?: {8})?(?!self )(?<text>\w+ {2,}= .*)/
  drop   /^\d{3,}(?: |$)/ | /^[\w*]+ += / | "_ _ _ {...}" | "[gw{:int}] {:word} -- Python {...}" | "<{...}:{:int}: in {...}"
       | "Traceback:" | "Hint: make sure your test modules{...}" | "ImportError while importing test module {...}"
       | "file {:text}, line {:int}"
}

# Indented lines are source code around a frame. In a doctest they are values.
fragment pytest-traceback {
  use  pytest-report
  # `--tb=native` has no `E`, and indents an assertion's details by two.
  drop "  Use -v to get more diff" | "  Omitting {:int} identical items{...}" | "  {:Full diff|Differing items}:"
  keep /^ {2}(?!def |async def |@)\S/
  drop "  {...}"
}

fragment pytest-line-reports {
  # `--tb=line` gives places without names.
  within "={...} FAILURES ={...}" until "={...} {...} ={...}" | "_{...} {...} _{...}" | "{:int} failed{...} in {:number}s{...}" {
    note /^[^\s:][^:]*\.py:\d+: /
    note "-{...} Captured {...} -{...}" until /^[^\s:][^:]*\.py:\d+: / {
      drop  "-{...} Captured {...} -{...}"
      limit 4
    }
    note "  + Exception Group Traceback {...}" indented while "  {...}" {
      keep /^ {4,}\| (?<text>[\w.]+: .*)/
      otherwise drop
    }
    # The first line of the message comes again after the place.
    note "E {...}" indented {
      drop  "E {...}" | /^\s+\?[\s^+-]*$/ | "  Use -v to get more diff" | "  Omitting {:int} identical items{...}"
      limit 6
    }
  }
}
