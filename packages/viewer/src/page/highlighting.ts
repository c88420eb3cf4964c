import { HighlightStyle, StreamLanguage, type StringStream, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { tags } from "@lezer/highlight";
import { KEYWORDS } from "@pith/compiler";

interface State {
  /** The quote of the string that is open. */
  quote: string | undefined;
  /** The first word of the statement. */
  keyword: string | undefined;
  depth: number;
}

const OPENING_WORDS: readonly string[] = ["pattern", "fragment", ...KEYWORDS];
/** Keywords whose arguments are plain words, and so get no highlighting. */
const TAKES_WORDS = /^(?:command|wrapper|unless|use|pattern|fragment|category|otherwise|set)$/;

function tokenInString(stream: StringStream, state: State): string {
  if (stream.match(/^\{\?|^\{[^{}]*\}|^\}/)) return "variableName";
  if (!stream.match(/^\\./) && stream.next() === state.quote) state.quote = undefined;
  return "string";
}

function token(stream: StringStream, state: State): string | null {
  if (stream.sol()) {
    state.quote = undefined;
    if (!stream.match(/^\s*\|/, false)) state.keyword = undefined;
  }
  if (state.quote) return tokenInString(stream, state);
  if (stream.eatSpace()) return null;
  if (stream.match(/^#.*/)) return "comment";
  if (stream.match(/^["']/)) {
    state.quote = stream.current();
    return "string";
  }
  if (stream.match(/^[{};]/)) {
    state.depth += Number(stream.current() === "{") - Number(stream.current() === "}");
    state.keyword = undefined;
    return null;
  }
  const takesWords = TAKES_WORDS.test(state.keyword ?? "");
  if (!takesWords && stream.match(/^\/(?:\\.|\[(?:\\.|[^\]])*\]|[^/])+\/i?/)) return "regexp";
  if (!stream.match(/^[a-z][\w-]*/i)) {
    stream.next();
    return null;
  }
  const isKeyword = state.keyword === undefined && OPENING_WORDS.includes(stream.current());
  state.keyword ??= stream.current();
  return isKeyword ? "keyword" : takesWords ? null : "operator";
}

const language = StreamLanguage.define<State>({
  startState: () => ({ quote: undefined, keyword: undefined, depth: 0 }),
  token,
  indent: ({ depth }, textAfter, { unit }) => (depth - Number(textAfter.startsWith("}"))) * unit,
  languageData: { commentTokens: { line: "#" }, indentOnInput: /^\s*\}$/ },
});

const style = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--violet)" },
  { tag: tags.operator, color: "var(--accent)" },
  { tag: tags.string, color: "var(--good)" },
  { tag: tags.variableName, color: "var(--warm)" },
  { tag: tags.regexp, color: "var(--bad)" },
  { tag: tags.comment, color: "var(--muted)" },
]);

export const highlighting: Extension = [language, syntaxHighlighting(style)];
