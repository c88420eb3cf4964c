pattern generic {
  noise "{:indent}{:✓|✔|√|ok|PASS|PASSED} {...}"
  problem "{:indent}{file:path}:{line:int}{?:{column:int}}: {severity:error|fatal error|warning}: {message}" indented { use gutter }
  problem /\b(?:error|ERROR|FAIL|FAILED|\w+Error):/ indented { use node-frames }
}
