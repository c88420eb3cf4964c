pattern pnpm {
  command pnpm
  unless  --json | --parseable
  detect  "Scope: {?all }{:int} {?of {:int} }workspace projects" | "{:indent}{?[}ELIFECYCLE{?]} {...}"
        | "{:indent}{?[}ERR_PNPM_{...}"

  noise "Scope: {...} workspace projects" | "Exit status {:int}" | "{:indent}{?[}ELIFECYCLE{?]} {:Command|Test} failed{...}"
  # These name the script that failed. The cause is in what the script printed.
  note  "{:indent}{?[}{:ERR_PNPM_RECURSIVE_RUN_FIRST_FAIL|ERROR}{?]} {:word}@{:word} {:word}: `{...}"
      | "Summary: {:int} fails, {...}"
  noise "{:indent}{?[}ERR_PNPM_RECURSIVE_FAIL{?]}"
  note  "{:indent}{?[}ERR_PNPM_RECURSIVE_EXEC_FIRST_FAIL{?]} {text}"

  problem /^\s?\[?(?<code>ERR_PNPM_\w+)\]?\s+(?<message>.*)/ until "Progress: {...}" | "> {...}"
        | " ELIFECYCLE {...}" lines 40 {
    drop "No authorization header was set for the request."
  }
  within has "Issues with peer dependencies found" while /^[\s│├└]/ | "{:word}" {
    warning "{...}✕ {message}"
    noise   /[│├└]/ | "." | has "Issues with peer dependencies found"
  }
  warning /^(?:\u2009WARN\u2009|\[WARN\])\s+(?<message>.*)/
}

# Scripts that run side by side have their folder and name before each line.
pattern pnpm-recursive {
  detect "Scope: {...} workspace projects" | "{:word}/{:word} {:word}$ {:text}" | "{:word}/{:word} {:word}: {:Done|Failed}"
       | ". {:preinstall|install|postinstall|prepare}$ {:text}"
  prefix /(?<folder>\.|[\w.@-]+\/[\w./@-]+) (?<script>[a-z][\w:-]*): (?!Done$|Failed$)/
       | /(?<folder>[\w.-]+) (?<script>(?:build|test|lint|typecheck|check|format)[\w:-]*): (?!Done$|Failed$)/

  noise /^[\w./@-]+ [\w:-]+\$ \S/ | /^[\w./@-]+ [\w:-]+:(?: Done)?$/
  note  /^[\w./@-]+ [\w:-]+: Failed$/
}

pattern pnpm-install {
  label    "pnpm"
  command  pnpm install | pnpm i | pnpm add | pnpm update | pnpm up | pnpm remove | pnpm rm | pnpm dedupe | pnpm fetch
  detect   "Progress: resolved {:int}, reused {...}" | "Done in {:word} using pnpm v{:word}"
  category status

  noise "Progress: resolved {...}" | /^\++-*$/ | "Lockfile is up to date, {...}" | "Downloading {:word}: {...}"
  tally "Packages: {change}" | "Done in {time:word}{? using pnpm {:word}}" | "{change:Already up to date|Already up-to-date}"
  note  "{:dependencies|devDependencies|optionalDependencies}:" while "{:+|-} {...}"
  warning "╭ Warning ─{...}" through "╰─{...}" {
    drop /^[╭╰]|^│\s+│$/
    keep "│ {text} │"
  }

  summary "[packages: {last(change)}, ]done in {last(time)}"
}

pattern pnpm-data {
  command  pnpm ls | pnpm list | pnpm ll | pnpm why | pnpm view | pnpm info | pnpm audit | pnpm licenses | pnpm config list
  category data
}
