import type { Part } from "../formats/format.js";
import { currentAccesses, type FileHistory } from "../history/files.js";
import type { History } from "../history/history.js";
import type { Step } from "../history/steps.js";
import { stringsIn } from "../json.js";

/** Where a name was seen: in a file, in a call or its output, or else in the conversation itself. */
export type NameSource = FileHistory | Step | undefined;

export interface Name {
  readonly text: string;
  readonly source: NameSource;
  /** The newest part that holds it. */
  readonly part: Part | undefined;
  readonly score: number;
}

const EXTENSIONS =
  "[cm]?[jt]sx?|pyi?|go|rs|rb|php|java|kt|swift|cs|[ch](?:pp)?|cc|sh|sql|md|txt|jsonl?|ya?ml|toml|cfg|ini|xml|html|s?css|vue|svelte|tf|proto";
/** File names, identifiers of several words and commit hashes: what an agent cannot guess and must spell exactly. */
const NAME = new RegExp(
  String.raw`(?<![\w\\])(?:\w[\w.-]{0,80}\.(?:${EXTENSIONS})\b(?!\()|(?=[A-Za-z_]\w{4,58}\b)\w*?(?:[a-z][A-Z]|[A-Za-z]_[A-Za-z])\w*|(?<!-)[a-z]\w{0,30}(?:-\w{1,30}){2,12}\b|(?=[a-f]{0,39}\d)(?=\d{0,39}[a-f])[\da-f]{7,40}\b)`,
  "g",
);
const DECLARES = /(?:function|class|interface|type|enum|struct|trait|def|fn|func|const|let) $/;

/** A name that the agent typed is more likely to be typed again than one that it only saw. */
const WEIGHTS = { typed: 3, said: 2, seen: 1 };
/** A mention counts half as much after this many messages. */
const HALF_WEIGHT_AGE = 30;
/** In a text much longer than this, each name got less of the agent's attention. */
const LONG_TEXT_CHARS = 20_000;
const MAX_REPEATS = 4;
/** How much of the newest history is searched. Older names would seldom make the cut. */
const SEARCHED_CHARS = 500_000;

export function namesIn(text: string): Set<string> {
  return new Set(text.match(NAME));
}

/** The names in the history, the most likely to be needed first. */
export function rankNames(history: History): Name[] {
  const found = new Map<
    string,
    { text: string; source: NameSource; part: Part | undefined; score: number; sourceRank: number }
  >();
  let chars = SEARCHED_CHARS;
  for (const { text, source, part, weight, position } of mentions(history)) {
    const age = history.entries.length - position;
    const value = weight / (1 + age / HALF_WEIGHT_AGE) / Math.sqrt(1 + text.length / LONG_TEXT_CHARS);
    const repeats = new Map<string, number>();
    for (const { 0: word, index } of text.slice(0, chars).matchAll(NAME)) {
      const repeat = (repeats.get(word) ?? 0) + 1;
      repeats.set(word, repeat);
      if (repeat > MAX_REPEATS) continue;
      const name = found.get(word) ?? { text: word, source, part, score: 0, sourceRank: -1 };
      const sourceRank = rankOf(source, text.slice(Math.max(0, index - 10), index));
      if (sourceRank > name.sourceRank) Object.assign(name, { source, sourceRank });
      name.score += value / repeat;
      found.set(word, name);
    }
    chars -= text.length;
    if (chars <= 0) break;
  }
  return [...found.values()].sort((a, b) => b.score - a.score);
}

/** A name belongs best to the file that declares it, then to any file, then to a call. */
function rankOf(source: NameSource, textBefore: string): number {
  if (!source) return 0;
  if (!("path" in source)) return 1;
  return DECLARES.test(textBefore) ? 3 : 2;
}

interface Mention {
  readonly text: string;
  readonly source: NameSource;
  readonly part: Part | undefined;
  readonly weight: number;
  readonly position: number;
}

/** Every text that can hold names, newest first. Superseded views of a file add only outdated ones. */
function mentions({ entries, steps, files }: History): Mention[] {
  const inFiles = files.flatMap((source) => {
    const current = new Set(currentAccesses(source));
    return source.accesses.flatMap((access): Mention[] => {
      const { event, step } = access;
      if (event.kind === "delete" || (event.kind === "read" && !current.has(access))) return [];
      const text = event.kind === "edit" ? event.after : event.text;
      return [
        {
          text,
          source,
          part: event.kind === "read" ? step.result : step.call,
          weight: event.kind === "read" ? WEIGHTS.seen : WEIGHTS.typed,
          position: step.position,
        },
      ];
    });
  });
  const inCalls = steps.flatMap((source): Mention[] => {
    if (source.isFileOnly || source.todos) return [];
    const typed = stringsIn(source.call.input).map(([, text]) => text);
    return [
      { text: typed.join("\n"), source, part: source.call, weight: WEIGHTS.typed, position: source.position },
      { text: source.output, source, part: source.result, weight: WEIGHTS.seen, position: source.position },
    ];
  });
  const inMessages = entries.flatMap((entry, position): Mention[] =>
    entry.role === "system"
      ? []
      : entry.parts
          .filter(({ kind }) => kind === "text")
          .map((part) => ({ text: part.text, source: undefined, part, weight: WEIGHTS.said, position })),
  );
  return [...inFiles, ...inCalls, ...inMessages].sort((a, b) => b.position - a.position);
}
