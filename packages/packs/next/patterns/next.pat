fragment next-error {
  # Under webpack, the heading gives no line number, so take it from the code frame.
  find last "{:indent}{:,-|╭─}[{file}:{line:int}:{column:int}]"
  drop  /^ *\d+ [|│] (?<text>.*)/
  caret /^ *[:·] +[\^─]+$/
  use   node-frames
  find  "{:Error|Type error}: {?x }{message}"
  drop  /^ *[|:][\s^]*$/ | "  `----" | "https://nextjs.org/docs/messages/{:word}" | "Parsing ecmascript source code failed"
      | "Ecmascript file had an error" | "{:indent}{?\| }Learn more: https://nextjs.org/{...}"
  use   code-frame
}

pattern next {
  label    "next build"
  command  next build
  detect   "{:indent}▲ Next.js {:int}.{...}" | "> Build error occurred"
  category status

  noise "{:indent}▲ Next.js {:int}.{...}" | "{:indent}✓ {:Running next.config|Compiled successfully}{...}"
      | "{:indent}{?✓ }{:Creating an optimized production build|Running TypeScript|Finished TypeScript in|Linting and checking validity of types|Collecting page data|Finalizing page optimization|Collecting build traces}{...}"
      | "  Generating static pages {...}" | "{:○|●|ƒ|◐} ({:Static|SSG|Dynamic|Partial Prerender}) {...}"
  # These only say that the errors around them ended the build.
  noise "Failed to {:compile|type check}." | "> Build failed because of webpack errors" | "> Build error occurred"
      | "Export encountered an error on {...}, exiting the build." | "{:indent}{?⨯ }Next.js build worker exited with code: 1 {...}"
      | "  at {...}/node_modules/next/{...}"
  note  "Route ({:app|pages}){...}" while /^[┌├└│+ ]/

  tally "{:indent}✓ Generating static pages {...}({pages:int}/{:int}){...}"
      | "Error: Turbopack build failed with {errors:int} error{:s|}:"

  # A report starts with its file's name. A name in the trace of imports starts no report.
  problem /^(?<file>\.\/[^:]+\.\w+)(?::(?<line>\d+):(?<column>\d+))?$/
    until "Import trace{...}:" | "> Build {...}" | "{...}Next.js build worker exited {...}" | "npm {...}"
        | "  at {...}/node_modules/next/{...}" lines 80 {
    use next-error
  }
  note    "Import trace{...}:" until "" { limit 6 }
  problem 'Error occurred prerendering page "{name}".{...}'
    until "  Generating static pages {...}" | "Export encountered {...}" through "\}" lines 80 {
    drop "  digest: {...}" | "\}"
    find /^(?<message>\w*Error: .*)/
    use  next-error
  }

  check   count(error) >= sum(errors)
  summary "[{count(error)} error{s}]"
  summary "{last(pages)} static page{s} generated"
}
