// The tokenizer takes a third of a second to load, so nothing that a hook runs may import this file.
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";

/** Text that looks like a special token is only text here. */
const AS_PLAIN_TEXT = { disallowedSpecial: new Set<string>() };

export function countO200k(text: string): number {
  return countTokens(text, AS_PLAIN_TEXT);
}
