# A failure that the play ignores is a warning, since it may be why a later task fails.
fragment ansible-ignored {
  find      /(?<ignored>)/
  find last /^(?<ignored>\.\.\.(?<mild>ignoring))$/
  set       severity "warning, {mild}"
}

fragment ansible-failures {
  # A command's result is mostly times, and holds its output twice, so pick a few keys. An empty capture means a missing key.
  problem /^(?:fatal|failed): (?<host>\[[^\]]+\](?: \(item=[^)]*\))?)(?:: FAILED!)? => \{.*"cmd": .*"rc": \d/ while "...ignoring" {
    find   /(?<status>"rc": \d+)/
    find   /(?<reason>, "msg": "(?!non-zero return code|").*?(?<!\\)")/ | /(?<reason>)/
    find   /(?<stderr>, "stderr": "(?!").*?(?:(?<!\\)"|$))/ | /(?<stderr>)/
    find   /(?<stdout>, "stdout": "(?!").*?(?:(?<!\\)"|$))/ | /(?<stdout>)/
    find   /(?<command>, "cmd": .*?), "\w+": / | /(?<command>)/
    set    message "{host} {status}{reason}{stderr}{stdout}{command} {ignored}"
    use    ansible-ignored
  }
  # Keys are in alphabetical order, so a long result is shown from its "msg" key on.
  problem /^(?:fatal|failed): (?<host>\[[^\]]+\])[^{]*\{.{200,}?(?<result>"msg": .*)/
        | /^(?:fatal|failed): (?<host>\[[^\]]+\])(?:: FAILED! =>|:)? (?<result>.*)/
    while /^ / | "\}" | "...ignoring" {
    set    message "{host} {result} {ignored}"
    use    ansible-ignored
    drop   "\}"
    limit  30
  }
}

pattern ansible {
  label    "ansible-playbook"
  command  ansible-playbook
  unless   --list-tasks | --list-hosts | --list-tags
  detect   "PLAY {:[|RECAP}{...} ***{...}" | "TASK [{:text}] ***{...}" | "Origin: {:text}.y{:a|}ml:{:int}:{:int}"
         | "The error appears to be in '{:text}': line {...}"
  category status

  noise "PLAY {:[|RECAP}{...} *{...}" | "NO MORE HOSTS LEFT *{...}"

  within /^(?:TASK|RUNNING HANDLER) \[(?<name>.*)\] \*+$/ until /^(?:TASK|RUNNING HANDLER|PLAY) (?:\[|RECAP)/ {
    noise /^(?:TASK|RUNNING HANDLER) \[/ | /^(?:ok|skipping): \[[^\]]+\](?: => \(item=.*\))?$/ | "included: {...}"
      while /^(?:ok|skipping): \[[^\]]+\](?: => \(item=.*\))?$/
    # What changed, and what a task was asked to print, under the name of the task.
    note  "changed: [{...}" | "ok: [{...} => \{" above 1 while "{:ok|changed|skipping}: [{...}" | /^ / | "\}" {
      keep  /^(?<text>(?:TASK|RUNNING HANDLER) \[.*\]) \*+$/
      drop  /^(?:ok|skipping): \[[^\]]+\](?: => \(item=.*\))?$/
      limit 12
    }
    use ansible-failures

    # Since ansible-core 2.19, the error and its causes are printed first. The task's result repeats them.
    noise "[ERROR]: Task failed: {...}" | "<<< caused by >>>" until "Origin: {...}" | "{:fatal|failed}: [{...}" lines 10
    within "Origin: {file}:{line:int}:{column:int}" {
      noise "Origin: {...}" while /^ *\d+(?: |$)/ | "" through "  ^ column {:int}"
      use   ansible-failures
    }
  }
  use ansible-failures

  problem "[ERROR]: {message}" through "  ^ column {:int}" while "Origin: {...}" | /^ *\d+(?: |$)/ | "" {
    find  "Origin: {file}:{line:int}:{column:int}"
    drop  /^ *\d+(?<text>.*)/
    caret "  ^ column {:int}"
  }
  problem "ERROR! {message}" through "  ^ here" while "The {:error|offending line} appears {...}" | "be elsewhere {...}" | /^ / | "" {
    find  "The error appears to be in '{file}': line {line:int}, column {column:int}, {...}"
    caret "  ^ here"
    drop  /./
  }
  warning "[{?DEPRECATION }WARNING]: {message}"

  tally "{host:word} : ok={ok:int} changed={changed:int} unreachable={unreachable:int} failed={failed:int} skipped={:int} rescued={rescued:int} ignored={ignored:int}"

  # There can be more reports than failures: each item of a loop has one, and so does a rescued failure.
  check   count(error) >= sum(failed) + sum(unreachable)
  summary "[{sum(failed)} failed, ][{sum(unreachable)} unreachable, ]{sum(ok)} ok, {sum(changed)} changed[, {sum(rescued)} rescued][, {sum(ignored)} ignored] on {count(host)} host{s}"
}
