const CONSONANTS = "bcdfghjkmnpqrstvwxz";
const DIGITS = "0123456789";
const RUN_ID_SHAPE = [CONSONANTS, CONSONANTS, CONSONANTS, CONSONANTS, DIGITS, DIGITS];

/** Four consonants and two digits: few tokens, and unlike any word that someone would search for. */
export function newRunId(): string {
  return RUN_ID_SHAPE.map((alphabet) => alphabet[Math.floor(Math.random() * alphabet.length)]).join("");
}

export function looksLikeRunId(word: string): boolean {
  return (
    word.length === RUN_ID_SHAPE.length &&
    RUN_ID_SHAPE.every((alphabet, index) => alphabet.includes(word.charAt(index)))
  );
}

/** An id becomes a file name, so nothing else may pass for one. */
export function isValidId(word: string): boolean {
  return /^[a-z0-9]{1,64}$/.test(word);
}
