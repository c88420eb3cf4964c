# Programs that print a file. The text stays exact; past the cap, it gains an outline of its definitions.

# Definitions at the top level and one level in. `cat -n` and `nl` put a number and a tab first.
fragment source-outline {
  # Python, Ruby and Elixir.
  section /^(?: *\d+\t)?(?<title>(?:async def|def|defp|class|module|defmodule) [\w.:?!]+)/
  # JavaScript, TypeScript, Rust, Swift, Kotlin, Java, C# and PHP. The keyword and the name make the title.
  section /^(?: *\d+\t)?(?:[a-z()]+ ){0,3}(?<title>(?:function\*?|class|interface|enum|struct|trait|record|namespace|fn|func|fun) [\w$]+)(?:[(<:;]| [{(:<]| extends | implements |$)/
        | /^(?: *\d+\t)?(?:pub |export )?(?<title>type \w+)(?:<| =| struct| interface)/
        | /^(?: *\d+\t)?export (?<title>(?:const|let) [\w$]+)/
        | /^(?: *\d+\t)?(?<title>impl[ <][^{]*)/
  # Go methods.
  section /^(?: *\d+\t)?(?<title>func \([^)]+\) \w+)/
  # C and C++ functions.
  section /^(?: *\d+\t)?[a-z][\w:<>*& ]{0,60}[ *&](?<title>[\w:~]+)\([^;]*(?:\) ?\{|\)|,)$/
  # Methods.
  section /^(?: *\d+\t)?(?:\t| {2}| {4})(?:pub\S* )?(?:async )?(?<title>(?:def|fn|func|fun) [\w.?!]+)/
        | /^(?: *\d+\t)?(?:\t| {2}| {4})(?:public|protected|private|internal) [^=(;]{0,80}?(?<title>[\w$]+)\(/
        | /^(?: *\d+\t)?(?:\t| {2}| {4})(?:static )?(?:async )?(?!if|for|while|switch|catch|super)(?<title>[\w$#]+)(?:<[^(]*>)?\([^"'`]*\)(?:: [^=]+)? \{$/
  # The top-level keys of a JSON document whose value is an object or a list.
  section /^(?: *\d+\t)?(?:\t| {2})(?<title>"[^"]+"): [[{]$/
  # Markdown headings, except a single #, which may be a comment. Also the file names in `head a b`.
  section /^(?: *\d+\t)?(?<title>#{2,3} \w.*)/ | "==> {title} <=="
}

pattern cat {
  command  cat | head | tail | sed | nl | tac | bat | batcat | less | more | zcat
  category content
  use      source-outline
}

# The user has already chosen what these print, so it is data to be shown.
pattern text-filter {
  command  awk | gawk | cut | sort | uniq | column | paste | comm | jq | yq
  category data
}

pattern text-converter {
  command  tr | xxd | od | hexdump | strings | base64 | man
  category content
}

pattern file-diff {
  command  diff | cmp
  category content
  answers  1

  section "+++ {title:word}{...}"
  use     unified-diff
}
