# Clients of remote services. Logs have no category, so that their errors are found and their repetition is folded.

pattern gh-view {
  command  gh api | gh pr view | gh issue view | gh repo view | gh release view | gh gist view
  category content
}

pattern gh-diff {
  command  gh pr diff
  category content
  use      unified-diff
}

pattern gh-list {
  command  gh * list | gh search | gh pr status | gh issue status | gh pr checks
  category data
}

pattern kubectl {
  command kubectl
  wrapper kubectl exec *
}

pattern kubectl-get {
  command  kubectl get | kubectl top | kubectl events | kubectl api-resources
  category data
}

pattern kubectl-describe {
  command  kubectl describe | kubectl explain | kubectl kustomize | kubectl get -o=yaml | kubectl get -o=json
  category content
}

pattern kubectl-diff {
  command  kubectl diff
  category content
  answers  1
  use      unified-diff
}

pattern curl {
  command  curl
  category content
}
