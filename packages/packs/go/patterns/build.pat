pattern go-build {
  label    "go"
  command  go build | go vet | go install | go test
  detect   "{?vet: }{:path}.go:{:int}:{:int}: {...}"
  category status

  noise   /^# \[?[\w.-]+\/\S+(?: \[\S+\])?$/ | "# command-line-arguments{...}" | "go: downloading {...}"
  note    "{:path}:{:int}:{:int}: too many errors"
  problem /^(?:vet: )?(?<file>[^\s:]+\.go):(?<line>\d+):(?<column>\d+): (?<message>.+)$/ while /^\t/

  summary "[{count(error)} error{s}]"
}
