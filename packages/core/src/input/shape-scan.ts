const MAX_VALUES = 48;
/**
 * Values are sorted into classes. 0: ids and numbers of over six digits. 1 to 30: numbers of up to three digits, by
 * length and first digit. 31 to 33: numbers of four to six digits, by length.
 */
export const VALUE_CLASSES = 34;
/** The classes from 1 to this are the numbers of up to three digits. */
export const SMALL_NUMBERS = 30;

const ZERO = 48;
/** Must be 1, so that `kind & 1` can be added to a count of digits. */
const DIGIT = 1;
const HEX_LETTER = 2;
const OTHER_LETTER = 4;
/** For each byte, one of the above, or 0 if it is no part of a word. */
const KINDS = new Uint8Array(256)
  .fill(OTHER_LETTER, 65, 91)
  .fill(OTHER_LETTER, 97, 123)
  .fill(OTHER_LETTER, 128);
KINDS.fill(DIGIT, 48, 58).fill(HEX_LETTER, 65, 71).fill(HEX_LETTER, 97, 103);

/** The class of each value in the line that was scanned last. */
export const scanned = { classes: new Uint8Array(MAX_VALUES), valueCount: 0 };

/** Holds the line being scanned. Of a longer line, only the start decides the shape. */
const buffer = Buffer.alloc(2 ** 16);

function classOfNumber(wordStart: number, digits: number): number {
  if (digits > 3) return digits <= 6 ? digits + 27 : 0;
  let first = wordStart;
  while (KINDS[buffer[first] as number] !== DIGIT) first += 1;
  return digits * 10 + (buffer[first] as number) - ZERO - 9;
}

/** Returns the hash of a line's shape. */
export function scanShape(text: string): number {
  // A bundler makes the module's constants variables, which this loop would load again for each byte.
  const bytes = buffer;
  const kindOf = KINDS;
  const { classes } = scanned;
  const LINE_FEED = 10;
  const DASH = 45;
  const DOT = 46;
  const COLON = 58;
  bytes[Math.min(bytes.write(text), bytes.length - 1)] = LINE_FEED;
  let hash = 0;
  let valueCount = 0;
  let index = 0;
  for (let code = bytes[index] as number; code !== LINE_FEED; ) {
    let kind = kindOf[code] as number;
    if (kind === 0) {
      hash = (Math.imul(hash, 0x01000193) + code) | 0;
      code = bytes[++index] as number;
      continue;
    }
    const wordStart = index;
    let letters = 0;
    let digits = 0;
    let kinds = 0;
    for (;;) {
      // Ids are random, so a branch on each byte's kind would mostly be mispredicted.
      for (; kind !== 0; kind = kindOf[code] as number) {
        const isDigit = kind & 1;
        letters = (letters + ((Math.imul(letters, 130) + code) & (isDigit - 1))) | 0;
        digits += isDigit;
        kinds |= kind;
        code = bytes[++index] as number;
      }
      // A date, a time or a version is one value.
      const isJoiner = digits > 0 && (code === DOT || code === COLON || code === DASH);
      if (!isJoiner || kindOf[bytes[index + 1] as number] !== DIGIT) break;
      code = bytes[++index] as number;
      kind = DIGIT;
    }
    const length = index - wordStart;
    // A short word such as "dead" has only hexadecimal letters too, so it needs a digit to count as an id.
    const isHexId = kinds !== DIGIT && length >= (digits > 0 ? 4 : 8);
    const isId = kinds & OTHER_LETTER ? length >= 12 && digits * 4 >= length : isHexId;
    const isValue = isId || digits > 0;
    hash = (Math.imul(hash, 0x01000193) + (isId ? 0 : letters) + (isValue ? ZERO : 0)) | 0;
    if (isValue && valueCount < MAX_VALUES)
      classes[valueCount++] = isId ? 0 : classOfNumber(wordStart, digits);
  }
  scanned.valueCount = valueCount;
  return hash;
}
