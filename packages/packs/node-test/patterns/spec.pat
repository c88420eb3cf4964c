# The spec and dot reporters.

fragment node-test-error {
  cancel "  '{:int} subtest{:s|} failed'"
  use    node-frames
  diff   /^(?<text> *\+ (?:actual - expected|expected - actual))/
  drop   "  {:generatedMessage|operator|diff}: {...}" | "  code: 'ERR_ASSERTION'," | "  \}" | "..."
  limit  30
}

fragment node-test-results {
  noise  "{:indent}{:✔|﹣|▶} {...}"
  noise  "{:indent}{:✖|⚠} {...} # {...}" indented
  failed "{:indent}✖ {name}{? ({:number}ms)}" indented { use node-test-error }
}

fragment node-test-recap {
  noise   "{:✖|⚠} {...}ms) # {...}" indented
  problem "✖ {name}{? ({:number}ms)}" indented { use node-test-error }
}

fragment node-test-spec {
  within "✖ failing tests:" | "Failed tests:" while "" | /^[\s✖⚠]/ | "test at {...}" {
    noise "✖ failing tests:"
    within "test at {testFile}:{testLine:int}:{:int}" { use node-test-recap }
    use node-test-recap
  }

  # A suite's closing line looks like a test's result. Each scope claims its own, so no suite is listed as a failure.
  within "▶ {...}" through /^[✔✖▶﹣⚠] .*ms\)/ until "ℹ tests {:int}" {
    within /^ {2}▶ / through /^ {2}[✔✖▶﹣⚠] .*ms\)/ {
      within /^ {4}▶ / through /^ {4}[✔✖▶﹣⚠] .*ms\)/ {
        within /^ {6}▶ / through /^ {6}[✔✖▶﹣⚠] .*ms\)/ {
          within /^ {8}▶ / through /^ {8}[✔✖▶﹣⚠] .*ms\)/ { use node-test-results }
          use node-test-results
        }
        use node-test-results
      }
      use node-test-results
    }
    use node-test-results
  }
  noise  "✔ {...} ({:number}ms)" | /^[.X]+$/
  noise  "{:✖|⚠|﹣} {...}ms) # {...}" indented
  failed "✖ {name} ({:number}ms)" indented { use node-test-error }

  # A file that fails to load prints a crash, before the file's result.
  problem /^(?:node:|\/|file:\/\/)\S+:\d+$/ through "Node.js v{...}" until "✖ {...}" lines 60 {
    find /^(?<message>\w*Error\b.*)/
    find /^(?:file:\/\/)?(?<testFile>\/\S+):(?<testLine>\d+)$/
    use  node-frames
    otherwise drop
  }
}
