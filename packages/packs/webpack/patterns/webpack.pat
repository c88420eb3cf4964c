pattern webpack {
  command  webpack | webpack-cli
  unless   --json
  detect   "{...}webpack {:int}.{:word} compiled {:successfully|with }{...}" | "{:ERROR|WARNING}{?[{:word}]} in ./{...}"
  category status

  note  /^ *asset \S+ [\d.]+ (?:bytes|[KMG]iB)\b/ while /^ *assets? / | "  + {:int} asset{:s|}"
  noise /^ *(?:assets by \S+(?: \S+)?|(?:runtime|orphan|cacheable|javascript|json|asset|css|built) modules|modules by \S+ \S+) [\d.]+ (?:bytes|[KMG]iB)\b/
      | /^ *(?:\| )?(?:\.\.?\/|external |css ).* [\d.]+ (?:bytes|[KMG]iB) \[(?:built|cached|code generated)\]/
      | "  + {:int} {:module|asset}{:s|}"
  note  "Entrypoint {:word} {...} = {...}"
  noise "{:int} {:error|warning}{:s|} {:has|have} detailed information that is not shown." while "Use 'stats.errorDetails{...}"

  problem /^(?<severity>ERROR|WARNING)(?:\[\w+\])? in (?<file>\S*[./]\S+)(?: \(.*\))?(?: (?<line>\d+):(?<column>\d+)[\d:-]*)?$/
        | /^(?<severity>ERROR|WARNING)(?:\[\w+\])? in (?<message>.+)/
    until "{:int} {:error|warning}{:s|} {:has|have} detailed information {...}" lines 200 {
    # ts-loader gives the place again, and counts its columns from 1.
    find last "[tsl] {:ERROR|WARNING} in {file}({line:int},{column:int})"
    find   /^ +(?<code>TS\d+): (?<message>.*)/
    drop   /^\S+ \d+:\d+[\d:-]*$/ | "ts-loader-{:word}" | "File was parsed as module type {...}"
    frame  " @ {file:path} {line:int}:{:word}"
    drop   " @ {...}"
    source "You may need an appropriate loader {...}"
    use    code-frame, node-frames
  }
  problem "[webpack-cli] {?✖ }{message}" indented { use node-frames }

  tally /^(?:\S+ \()?webpack \d\S*\)? compiled (?:successfully|with .+) in (?<time>\d+ ms)$/ {
    find has "{errors:int} error"
    find has "{warnings:int} warning"
  }

  check   count(error) >= sum(errors)
  summary "{sum(errors)} error{s}[, {sum(warnings)} warning{s}]"
  summary "compiled in {last(time)}[, {sum(warnings)} warning{s}]"
}
