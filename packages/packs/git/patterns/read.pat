# Commands that show the repository. Their text stays exact, and a long one gains an outline.

pattern git-diff {
  command  git diff | git diff-tree | git diff-index | git range-diff | git stash show
  category content
  # With --exit-code or --no-index, 1 means that there are differences.
  answers  1
  use      unified-diff
}

pattern git-show {
  command  git show | git format-patch --stdout | git log -p | git log --patch
  category content

  section /^(?<title>commit [0-9a-f]{10})[0-9a-f]*(?: \(.*\))?$/
  use     unified-diff
}

pattern git-blame {
  command  git blame | git annotate
  category content

  section /^\^?(?<commit>[0-9a-f]{7,40})\s[^(]*\((?<author>[^)]*?)\s+(?<date>\d{4}-\d\d-\d\d) / {
    set title "{commit} {author} {date}"
  }
}

pattern git-cat-file {
  command  git cat-file
  category content
}

pattern git-log {
  command  git log | git reflog | git shortlog | git whatchanged | git rev-list
  category data

  section "Date: {:word} {month:word} {:int} {:int}:{:word} {year:int}{...}" | "Date: {year:int}-{month:int}-{...}" {
    set title "commits of {month} {year}"
  }
}

pattern git-status {
  command  git status
  category data

  within "{area:Changes to be committed|Changes not staged for commit|Unmerged paths}:" until "" {
    section /^\t(?<change>[a-z ]+): / { set title "{area}: {change}" }
  }
  within "{area:Untracked files|Ignored files}:" until "" {
    section /^\t/ { set title "{area}" }
  }
  # The short format.
  section /^(?<state>[ MTADRCU?!]{2}) \S/ { set title "state '{state}'" }
}

pattern git-list {
  command  git branch | git tag | git remote | git stash list | git worktree list | git config
         | git ls-remote | git for-each-ref | git show-ref
  category data
}

pattern git-ls-files {
  command  git ls-files | git ls-tree
  category data

  section /^(?:[^\t]*\t)?(?<title>(?:[^/\t]+\/){1,3})/
}

pattern git-grep {
  command  git grep
  category data
  answers  1

  section /^(?<title>[^\s:]+):\d+:/ | /^(?<title>[^\s:]+\.\w+):/
}
