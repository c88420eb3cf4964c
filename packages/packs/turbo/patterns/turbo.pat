# It has no `command`: the first line of the display belongs to the tools that the tasks run, with their totals.
pattern turbo {
  detect "{:indent}• Packages in scope: {...}" | " Tasks: {:int} successful, {:int} total"
       | "{:word}: cache {:miss, executing|hit, replaying logs|bypass, force executing} {:word}"
  prefix /(?<task>(?:\/\/|[@\w][\w./-]*)(?::[a-z][\w:-]*)):(?: |$)/

  noise "{:indent}• {:turbo|Packages in scope:|Running|Remote caching} {...}" | "turbo {:int}.{:int}.{:int}"
      | "cache {:miss|hit|bypass}{:,| (}{...}"
      | "{:indent}{:ERROR|WARNING}{?:} command finished with error, but continuing..."
      | "{:word}: WARNING command finished with error, but continuing..." | " ERROR run failed: command {...}exited ({:int})"
  # These name the task that failed. The cause is in what the task printed.
  note  "{:word}: {:ERROR|WARNING}{?:} command {...} exited ({:int})"
  noise " WARNING No locally installed `turbo` found {...}"
  noise "ERROR: command finished with error: command {...}"

  # A tally tells pith that the lines above it were routine, so it is cancelled if a task failed.
  tally " Tasks: {successful:int} successful, {:int} total" while "{:indent}{:Cached|Time|Summary|Failed}: {...}" {
    find   "{:indent}Cached: {cached:int} cached, {...}"
    cancel "{:indent}Failed: {...}"
  }

  summary "{sum(successful)} task{s} successful[, {sum(cached)} cached]"
}

pattern turbo-data {
  command  turbo ls | turbo query | turbo --dry-run | turbo --dry | turbo --graph
  category data
}
