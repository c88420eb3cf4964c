# Commands that change the repository. Hooks can print anything, so only git's own words are claimed.

fragment git-transfer {
  noise "{?remote: }{:Enumerating|Counting|Compressing|Writing|Receiving|Unpacking} objects: {...}"
      | "{?remote: }Resolving deltas: {...}" | "{?remote: }Total {:int} (delta {...}"
      | "Delta compression using up to {...}" | "Updating files: {...}" | "remote:"
}

fragment git-changed-files {
  noise " {:create|delete} mode {:int} {...}" | " {:rename|copy|rewrite} {:text} ({:int}%)" | " mode change {:int} => {...}"
      | /^ \S.* \| +(?:\d+ ?[+-]*|Bin.*)$/
  tally " {files:int} file{:s|} changed{?, {added:int} insertion{:s|}(+)}{?, {removed:int} deletion{:s|}(-)}"
}

pattern git-merge {
  label    "git"
  command  git merge | git rebase | git pull | git cherry-pick | git revert | git am | git stash pop | git stash apply
  detect   "CONFLICT ({:text}): {...}" | "Automatic merge failed; fix conflicts and then commit the result."
  category status

  use   git-transfer, git-changed-files
  noise "{?Rebasing ({:word})}Auto-merging {...}" | "Rebasing ({:word})" | "Could not apply {:word}... {...}"
      | "Aborting"
  note  "Updating {:word}..{:word}"
  tally /^(?<result>Fast-forward)$/ | /^(?<result>Merge made) by the .* strategy\.$/
      | /^(?:Rebasing \S+\))?(?<result>Successfully rebased) and updated /

  problem "CONFLICT ({kind}): Merge conflict in {file}" { set message "CONFLICT ({kind})" }
  problem "{?Rebasing ({:word})}CONFLICT ({kind}): {detail}" { set message "CONFLICT ({kind}): {detail}" }
  problem "error: {:Your local changes to the following|The following untracked working tree} files {...}" indented {
    limit 60
  }

  note "Automatic merge failed; {...}" | "{?Rebasing ({:word})}error: could not {:apply|revert} {...}" | "Please {:commit|move} {...}"
     | "Patch failed at {...}" | "The stash entry is kept {...}"
  note /^hint: .*git (?:rebase|merge|cherry-pick|revert|am) --/
  noise "hint: {:Resolve all conflicts|After resolving the conflicts}{...}" | "hint: Disable this message with {...}"

  summary "{last(result)}[, {sum(files)} file{s} changed][, +{sum(added)}][, -{sum(removed)}]"
}

pattern git-commit {
  label    "git commit"
  command  git commit
  unless   --dry-run
  category status

  use   git-changed-files
  tally /^\[(?<commit>[^\]]+ [0-9a-f]{7,})\] (?<subject>.*)$/

  summary "{last(commit)} {last(subject)}[, {sum(files)} file{s} changed][, +{sum(added)}][, -{sum(removed)}]"
}

pattern git-push {
  label    "git push"
  command  git push
  detect   "error: failed to push some refs to {...}"
  category status

  use     git-transfer
  problem " ! [{state:rejected|remote rejected|remote failure}] {refs} ({reason})" { set message "{state}: {refs} ({reason})" }
  # A hook on the remote gives its reason for refusing here.
  note    "remote: {...}" | "To {:word}" | "error: failed to push some refs to {...}"
        | /^ (?:[*-] \[[a-z ]+\]|[+ ] [0-9a-f]+\.{2,3}[0-9a-f]+) /
  note    "hint: Updates were rejected {...}" while "hint: {...}" { drop "hint: See the {...}" }
}

pattern git-fetch {
  command  git fetch | git clone | git submodule update
  category status

  use git-transfer
}

# The pre-commit framework, which prints one dotted line for each hook, and the output of those that fail.
pattern pre-commit {
  command  pre-commit run | prek run
  detect   "- hook id: {:word}"
  category status

  noise   "{:text}...{...}{:Passed|Skipped}"
  problem /^(?<hook>[^.].*?)\.{3,}Failed$/ while "- {:hook id|exit code|duration}: {...}" | "- files were modified by this hook" {
    set  message "hook failed: {hook}"
    drop "- {:exit code|duration}: {...}"
  }
}
