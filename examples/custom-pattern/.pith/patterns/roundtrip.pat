pattern roundtrip {
  command  node *roundtrip.mjs
  detect   "held 1 as I"
  category status

  noise    "held {:int} as {:word}"
  problem  "BROKE {name}" indented
  tally    "{passed:int} held, {failed:int} broke"

  check    count(problem) == sum(failed)
  summary  "[{sum(failed)} broke, ]{sum(passed)} held"
}
