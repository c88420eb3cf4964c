# A gap in a diff is marked with an empty hunk of a file that does not exist, which `git apply` and `patch` refuse.
fragment diff-marker {
  marker "--- cut"
  marker "+++ cut"
  marker "@@ -0,0 +0,0 @@"
}

fragment unified-diff {
  use     diff-marker
  section "diff --git {:text} b/{title}" | "diff --cc {title}"
  noise   "@@{?@} -{:int}{...}" while /^[-+ \\]/ | ""
}

pattern diff {
  detect "@@ -{:int}{?,{:int}} +{:int}{?,{:int}} @@{...}"
  use    diff-marker
}
