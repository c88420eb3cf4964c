pattern yarn {
  command yarn
  unless  --json
  detect  "yarn {:word} v1.{:int}.{:int}" | "info Visit https://yarnpkg.com/{...}"

  noise "yarn run v1.{...}" while "$ {...}" | "warning {...}: No license field"
  noise "yarn {:word} v1.{...}" | "info Visit https://yarnpkg.com/{...}" | "error Command failed with exit code {:int}."
      | "warning {...}: No license field" | "info No lockfile found."
  # The cause is in what the script printed, which follows.
  note  "error {:text}: Command failed." while "{:Exit code|Command|Arguments|Directory|Output}:{...}" {
    drop "{:Arguments|Directory|Output}:{...}"
  }
}

pattern yarn-install {
  label    "yarn"
  command  yarn install | yarn add | yarn remove | yarn upgrade | yarn up | yarn dedupe
  unless   --json
  detect   "yarn {:install|add|remove|upgrade} v1.{...}" | "➤ YN{:int}: {...}"
  category status

  within "[1/{:int}] {...}..." until "Done in {:word}" | "error {...}" | "$ {...}" {
    noise   "[{:int}/{:int}] {...}..." | "success {...}" | "info {:Direct|All} dependencies" | "{:├|└}─ {...}"
    warning "warning {message}"
  }
  tally "Done in {time:word}."

  # Yarn 2 and later give each message a code.
  tally   "➤ YN0000: {?· }Done {?with warnings }in {time}"
  noise   /^➤ YN0000: (?:· Yarn|[┌└])/ | "➤ YN00{:07|13|85}: {...}"
  # When a frozen lock file would change, keep only the names of the entries from its diff.
  note    "➤ YN0000: │ @@ {...}" while /^➤ YN00(?:00|28): │(?:$| [-+@ ])/ {
    keep /^➤ YN0028: │ (?<text>[-+]".*"):$/
    otherwise drop
  }
  note    "➤ YN0000: {?· }Failed with errors in {...}"
  warning "➤ {code:YN0002|YN0004|YN0060|YN0061|YN0086}: {?│ }{message}"
  problem "➤ {code:YN0001|YN0009|YN0016|YN0018|YN0028|YN0035|YN0041|YN0082}: {?│ }{message}" while "  at {...}" {
    otherwise drop
  }

  summary "done in {last(time)}"
}

pattern yarn-data {
  command  yarn list | yarn why | yarn info | yarn audit | yarn licenses | yarn workspaces list | yarn workspaces info
  category data
}
