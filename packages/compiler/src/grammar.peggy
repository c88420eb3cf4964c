// The .pat language. The nodes it builds are typed in syntax.ts.
// Names are accepted loosely here, so that the checker can say which name was probably meant.

{
  function node(type, fields) {
    return { type, ...fields, at: location() };
  }

  // Tells the formatter to leave this text as it is: its spaces, braces and `#` are not syntax.
  function literal(value) {
    options.onLiteral?.(range());
    return value;
  }
}

File = Gap @(@Definition Gap)*

Definition
  = keyword:Name _ name:Name _ statements:Block { return node("definition", { keyword, name, statements }); }

Block = "{" Gap @(@Statement End Gap)* "}"

Statement
  = keyword:("command" / "wrapper") __ commands:Command|1.., Or| { return node("commands", { keyword, commands }); }
  / "unless" __ flags:Word|1.., Or| { return node("unless", { flags }); }
  / keyword:("label" / "marker") __ text:PlainString { return node("text", { keyword, text }); }
  / keyword:("category" / "otherwise") __ name:Name { return node("choice", { keyword, name }); }
  / "answers" __ codes:Integer|1.., Or| { return node("answers", { codes }); }
  / "limit" __ count:Integer { return node("limit", { count }); }
  / "library" __ marks:PlainString|1.., Or| { return node("library", { marks }); }
  / "use" __ names:Name|1.., _ "," Gap| { return node("use", { names }); }
  / "set" __ field:Name __ template:Template { return node("set", { field, template }); }
  / "check" __ left:Expression _ comparison:Comparison _ right:Expression {
      return node("check", { left, comparison, right });
    }
  / "summary" __ parts:Summary { return node("summary", { parts }); }
  / "record" __ path:RecordPath lines:(Gap @RecordLine)+ { return node("record", { path, lines }); }
  / keyword:RuleKeyword __ last:("last" __)? matcher:Matcher clauses:(Gap @Clause)* block:(_ @Block)? {
      return node("rule", { keyword, last: last !== null, matcher, clauses, block: block ?? undefined });
    }
  / !(Keyword ![a-z-]) name:Name UnknownArguments Block? { return node("unknown", { name }); }

UnknownArguments = (PlainString / Regex / [^\n{};])*

RuleKeyword
  = "detect" / "prefix" / "noise" / "note" / "tally" / "problem" / "warning" / "failed" / "passed" / "test"
  / "incomplete" / "section" / "within" / "find" / "keep" / "source" / "drop" / "frame" / "quote" / "output"
  / "diff" / "caret" / "also" / "cancel" / "stop"

Keyword
  = RuleKeyword / "command" / "wrapper" / "unless" / "label" / "marker" / "category" / "otherwise" / "answers"
  / "limit" / "library" / "use" / "set" / "check" / "summary" / "record"

Command = Word|1.., __|

Word "a word" = PlainString / [^ \t\n|#{};"'] [^ \t\n|{};"']* { return literal(text()); }

// Extents

Clause
  = "indented" { return node("clause", { keyword: "indented" }); }
  / keyword:("until" / "through" / "while" / "past") __ matcher:Matcher { return node("clause", { keyword, matcher }); }
  / keyword:("lines" / "above") __ count:Integer { return node("clause", { keyword, count }); }

// Matchers

Matcher = Alternative|1.., Or|

Alternative
  = "has" __ template:Template { return { ...template, anywhere: true }; }
  / Template
  / Regex

Regex "a /regex/"
  = "/" source:$("\\" [^\n] / "[" ("\\" [^\n] / [^\]\n])* "]" / [^/\n])+ "/" flag:"i"? {
      return literal(node("regex", { source, ignoreCase: flag !== null }));
    }

Template
  = '"' parts:(!'"' @TemplatePart)* '"' { return literal(node("template", { parts, anywhere: false })); }
  / "'" parts:(!"'" @TemplatePart)* "'" { return literal(node("template", { parts, anywhere: false })); }

TemplatePart
  = "{...}" { return node("hole", { name: undefined, kind: "rest" }); }
  / "{?" parts:(!"}" @TemplatePart)+ "}" { return node("optional", { parts }); }
  / "{" name:Identifier? ":" choices:Choice|2.., "|"| "}" {
      return node("choices", { name: name ?? undefined, choices });
    }
  / "{" name:Identifier? ":" kind:Identifier "}" { return node("hole", { name: name ?? undefined, kind }); }
  / "{" name:Identifier "}" { return node("hole", { name, kind: "text" }); }
  / !"{" @Character

Choice = characters:(![|{}] @Character)* { return characters.join(""); }

PlainString "a \"string\""
  = '"' characters:(!'"' @Character)* '"' { return literal(characters.join("")); }
  / "'" characters:(!"'" @Character)* "'" { return literal(characters.join("")); }

Character "text" = "\\" @[\\"'{}[\]|] / [^\n]

// Records

RecordPath "a path, such as .results[]"
  = steps:(".." key:("[]" / RecordKey) { return ["..", key]; } / "."? @"[]" / "." @RecordKey)+ {
      return literal(steps.flat());
    }
  / "." { return literal([]); }

RecordLine
  = '"' parts:(!'"' @RecordPart)* '"' { return literal(parts); }
  / "'" parts:(!"'" @RecordPart)* "'" { return literal(parts); }

RecordPart
  = "{?" optional:(!"}" @RecordPart)+ "}" { return { optional }; }
  / "{" hidden:":"? outer:"^"? field:RecordKey|1.., "."| equals:("=" @RecordKey)? plus:(_ "+" _ @Integer)? "}" {
      const flags = { ...(outer && { isOuter: true }), ...(hidden && { isHidden: true }) };
      return { field, ...flags, ...(equals && { equals }), ...(plus && { plus }) };
    }
  / $[^\n{}"'\\]+
  / !"{" @Character

RecordKey "a key" = $[A-Za-z0-9_$@-]+

// Totals

Summary = '"' parts:SummaryPart* '"' { return literal(parts); }

SummaryPart
  = "{s}" { return node("plural", {}); }
  / "{" _ value:Expression _ "}" { return node("value", { value }); }
  / "[" parts:(!"]" @SummaryPart)+ "]" { return node("optional", { parts }); }
  / !["{[] @Character

Expression
  = first:Term rest:(_ @[+-] _ @Term)* {
      return rest.reduce((left, [operator, right]) => node("operation", { operator, left, right }), first);
    }

Term
  = Integer
  / aggregate:Name "(" _ of:Name _ ")" { return node("call", { aggregate, of }); }

Comparison "a comparison" = "==" / "!=" / "<=" / ">=" / "<" / ">"

// Words and spaces

Name "a name" = text:$([A-Za-z_] [A-Za-z0-9_-]*) { return { text, at: location() }; }

Identifier "a name" = $([A-Za-z_] [A-Za-z0-9_]*)

Integer "a number" = digits:$[0-9]|1..9| { return Number(digits); }

Or "\"|\"" = Gap "|" Gap

End "the end of the line" = _ (";" / &[\n#}])

Gap "space" = ([ \t\n] / "#" [^\n]*)*

_ "space" = [ \t]*

__ "a space" = [ \t]+
