# Searches and listings. Past the budget, an overview by file or folder comes before the first rows.

pattern grep {
  command  grep | egrep | fgrep | zgrep | rg | ag | ack
  unless   --json
  category data
  # 1 means that nothing matched.
  answers  1

  # With headings, a file's name stands alone above its numbered matches.
  within /^(?<file>[^\s:]+\.[A-Za-z]\w*)$/ while /^\d+[:-]/ | "--" {
    section /^\d+:/ { set title "{file}" }
  }
  section /^(?!\d+[:-])(?<title>[^\s:]+):\d+:/ | /^(?!\d+[:-])(?<title>[^\s:]+\.[A-Za-z]\w*):/
}

pattern find {
  command  find | fd | fdfind | locate | rg --files | rg -l | rg --files-with-matches | grep -l | grep -rl
  category data

  section /^(?<title>\.?\/?(?:[^/:]+\/){1,3})/
}

# These print the files that they find.
pattern find-and-read {
  command  find -exec=cat | find -exec=head | find -exec=sed
  category content
}

pattern ls {
  command  ls | eza | exa
  category data
}

pattern ls-recursive {
  command  ls -*R | ls -R* | ls -lR* | ls --recursive
  category data

  within /^(?<file>\S.*):$/ until "" {
    section /^(?!total \d)(?!.* \.\.?$).*[^:]$/ { set title "{file}" }
  }
}

pattern tree {
  command  tree
  category data

  # The entries of the top folder, each with the number of rows that it holds.
  within /^(?:[├└]──|[|`]--) (?<file>.+)/ while /^[│|\s]/ {
    section /^[│|\s]/ { set title "{file}" }
  }
}

pattern system-listing {
  command  du | df | wc | stat | file | ps | lsof | ss | printenv | tar -t* | unzip -l
  category data
}
