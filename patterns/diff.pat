# A unified diff. Its marker is an empty hunk, which `git apply` and `patch` refuse.
fragment unified-diff {
  marker  "@@ -0,0 +0,0 @@"
  section "diff --git {:text} b/{title}" | "diff --cc {title}"
  noise   "@@{?@} -{:int}{...}" while /^[-+ \\]/ | ""
}

pattern diff {
  detect "@@ -{:int}{?,{:int}} +{:int}{?,{:int}} @@{...}"
  marker "@@ -0,0 +0,0 @@"
}
