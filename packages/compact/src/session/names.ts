const WORD = /\w[\w-]*(?:\.(?:[cm]?[jt]sx?|py|go|rs|rb|java|sh|sql|md|json|ya?ml|toml|svelte)\b)?/g;
const SHORTEST_NAME = 6;
/** A capital inside a word, an underscore, a digit, a file's ending, or three words with hyphens. */
const SPELLED = /[a-z][A-Z]|\w_\w|[\d.]|-\w+-/;
const ROUND_NUMBER = /^\d+000$/;

/** File names, identifiers and hashes: what an agent cannot guess and must spell exactly. */
export function namesIn(text: string): Set<string> {
  const words = [...new Set(text.match(WORD))];
  return new Set(
    words.filter((word) => word.length >= SHORTEST_NAME && SPELLED.test(word) && !ROUND_NUMBER.test(word)),
  );
}
