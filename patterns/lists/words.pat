# Words that raise a line's rank when no rule has explained it. They decide nothing by themselves.
# These patterns are not for any one tool. The engine looks each up by name and uses only its `detect`.

# A word does not count inside a path or a name, or with a count of zero, as in "0 errors".
pattern trouble {
  detect /(?<![\w./=-]|\b0 |\bno |without )(?:errors?|errored|fail(?:s|ed|ing|ures?)?|fatal|panic(?:ked)?|abort(?:ed|ing)?|crash(?:ed)?|killed|denied|refused|rejected|forbidden|unauthorized|timed out|exception|traceback|segmentation fault|violation|corrupt(?:ed)?|broken|invalid|illegal|unexpected|unresolved|undefined|mismatch(?:ed)?|not ok|not found|no such|cannot|can't|could not|couldn't|unable to|out of memory|no space left|exceeded)(?![\w/[(-]|\.\w|"?[:=] ?(?:0|null|nil|none|false)\b)/i
       | /[a-z](?:Error|Exception)\b(?![./(])|\bERR[!_]|[✗✖✘✕×❌]/
       | /\b(?:exit(?:ed)?|return(?:ed)?)[ a-z-]{0,20}(?:code|status|with):? -?[1-9]/i
       | /Fehler|[Ee]rreur|[Éé]chec|[Ee]rrore|[Ee]rro\b|[Оо]шибка|エラー|失敗|错误|失败|오류/
}

# A verdict. Passing tests often log errors, but seldom say this.
pattern failure {
  detect /\bFAIL(?:ED|URES?)?\b|^\W{0,4}(?:Fail(?:ures?|ed tests?|ing)|not ok)\b|\b[1-9]\d* (?:tests? )?fail|\bfailed\]|[✗✖✘✕❌]/
}

# Weaker signs of trouble: words such as "expected" and "missing", and the lines of a diff.
pattern doubt {
  detect /(?<![\w./-])(?:expected|actual|received|got|assert(?:ion)?|missing|timeout|must|should|unknown|unsupported|conflict|caused by)(?![\w/-])/i
       | /^\s*[-+] /
}

# A line of noise that says a test passed.
pattern pass {
  detect /^\W{0,8}(?:✓|✔|√|ok\s|PASS(?:ED)?\b|OK \]|\(pass\))|(?:\.\.\.|…) *(?:ok|OK|Passed)\b|\sPASSED\b/
}
