pattern pytest-cov {
  detect "{:_|-}{...} coverage: platform {...}"

  noise "={...} tests coverage ={...}" | "{:_|-}{...} coverage: platform {...}" | "ERROR: Coverage failure: {...}"
  note  "Name Stmts Miss {...}" until "" through "TOTAL {...}" {
    drop /^-+$/ | /^(?!TOTAL ).* 100(?:\.0+)?%$/
  }
  note    "Required test coverage of {...}"
  problem /^FAIL (?<message>Required test coverage of .+)/
}
