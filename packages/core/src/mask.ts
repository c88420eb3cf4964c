const MASK = "[masked]";
const SECRET_WORDS =
  "secret token password passwd passphrase credential credentials _pass _pwd _auth apikey api_key api-key " +
  "accesskey access_key access-key privatekey private_key private-key";
const SECRET_NAME = `(?:${SECRET_WORDS.replaceAll(" ", "|")})(?:_key)?`;
const SECRET_OPTION = `--(?:[a-z]{1,20}-){0,3}${SECRET_NAME}`;
const USER_OPTION = String.raw`(?<!\S)(?:-u|--user(?:name)?)[ =]?`;
const QUOTE = String.raw`\\?["']`;

interface SecretFormat {
  /** A match contains one of these, in lower case. Checking them first spares most text the cost of the regex. */
  readonly hints: readonly string[];
  /** Its first group stays, and the rest of the match is masked. */
  readonly regex: RegExp;
}

function format(hints: string, regex: RegExp | string): SecretFormat {
  return { hints: hints.split(" "), regex: typeof regex === "string" ? new RegExp(regex, "gi") : regex };
}

const FORMATS: readonly SecretFormat[] = [
  format("-----begin", /(-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----)(?:[^-]|-(?!----)){0,20000}/g),
  format("://", /\b([a-z][a-z0-9+.-]{0,20}:\/\/[^\s:/@]{0,200}:)[^\s/]{1,500}(?=@)/gi),
  format(
    "authorization",
    /\b((?:proxy-)?authorization\\?["']?\s?[:=]\s?\\?["']?(?:[a-z]{3,10} )?)[\w.~+/=-]{6,}/gi,
  ),
  format("bearer", /\b(bearer )[\w.~+/=-]{12,}/gi),
  format("cookie", /\b((?:set-)?cookie: )[^\r\n"]+/gi),
  format(
    SECRET_WORDS,
    String.raw`((?:${SECRET_NAME}(?:${QUOTE})? ?[:=] ?|${SECRET_OPTION} )${QUOTE})[^"'\\\r\n]{4,}`,
  ),
  format(SECRET_WORDS, String.raw`(${SECRET_NAME}=|${SECRET_OPTION} )[^\s"'\\&;,()=-][^\s"'\\&;,()]{3,}`),
  // Unquoted after a colon, only a value with a digit: "token: string" is a type, not a secret.
  format(SECRET_WORDS, String.raw`(${SECRET_NAME}(?::| =) )(?=[^\s\d]{0,64}\d)[^\s"'\\;,()]{6,}`),
  // `-u NAME:PASSWORD` and `-u NAME -p PASSWORD`. Digits alone are a group's id or a port.
  format("-u", String.raw`(${USER_OPTION}["']?[\w.@-]{1,100}:)(?!\d+(?!\S)|/)[^\s"']{3,}`),
  format(
    "-u",
    String.raw`(${USER_OPTION}[^\s-]\S{0,100}(?: \S{1,100}){0,4}? -p ?["']?)(?![\d:.]+(?!\S))[^\s"'-][^\s"']*`,
  ),
  format("k- k_", /()\b(?:sk|pk|rk)[-_](?:ant-|proj-|live_|test_)?[\w-]{20,}/g),
  format(
    "gh github_pat_ glpat- npm_ hf_ pypi- xox aiza",
    /()\b(?:gh[pousr]_|github_pat_|glpat-|npm_|hf_|pypi-|xox[abeprs]-|AIza)(?=[A-Za-z_-]{0,64}\d)[\w-]{20,}/g,
  ),
  format("akia asia", /()\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/g),
  format("eyj", /()(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]{8,}/g),
];

/** Masks credentials in common formats. It cannot catch every secret. */
export function maskCredentials(text: string): string {
  const lower = text.toLowerCase();
  const possible = FORMATS.filter(({ hints }) => hints.some((hint) => lower.includes(hint)));
  return possible.reduce((masked, { regex }) => masked.replace(regex, `$1${MASK}`), text);
}

const KEY_BORDER = /-----(BEGIN|END) [A-Z ]{0,30}PRIVATE KEY/g;
/** The base64 of a private key: a long run, or a shorter one at the end of a line, as on the key's last line. */
const KEY_TEXT = /[\w+/=]{20,}|(?<!\S)[\w+/=]+$/g;

/** Masks a stretch of output line for line. The stretch may start or end inside a private key. */
export function maskLines(lines: readonly string[]): string[] {
  const borders = lines.map((line) => Array.from(line.matchAll(KEY_BORDER), ([, side]) => side));
  let isInKey = borders.flat()[0] === "END";
  return lines.map((line, index) => {
    const masked = maskCredentials(isInKey ? line.replace(KEY_TEXT, MASK) : line);
    const lastBorder = borders[index]?.at(-1);
    if (lastBorder) isInKey = lastBorder === "BEGIN";
    return masked;
  });
}
