const MASK = "[masked]";
const SECRET_NAME =
  "(?:secret|token|passw(?:or)?d|passphrase|api[_-]?key|access[_-]?key|private[_-]?key|credentials?)";
const QUOTE = String.raw`\\?["']`;

/** Each keeps its first group, if it has one, and masks the rest of the match. */
const CREDENTIALS: readonly RegExp[] = [
  /(-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----)(?:[^-]|-(?!----)){0,20000}/g,
  /\b([a-z][a-z0-9+.-]{0,20}:\/\/[^\s:/@]{0,200}:)[^\s/]{1,500}(?=@)/gi,
  /\b((?:proxy-)?authorization\\?["']?\s?[:=]\s?\\?["']?(?:[a-z]{3,10} )?)[\w.~+/=-]{6,}/gi,
  /\b(bearer )[\w.~+/=-]{12,}/gi,
  /\b((?:set-)?cookie: )[^\r\n"]+/gi,
  new RegExp(String.raw`(${SECRET_NAME}(?:_key)?(?:${QUOTE})? ?[:=] ?${QUOTE})[^"'\\\r\n]{4,}`, "gi"),
  new RegExp(
    String.raw`(${SECRET_NAME}(?:_key)?=|--${SECRET_NAME} )[^\s"'\\&;,()=-][^\s"'\\&;,()]{3,}`,
    "gi",
  ),
  // Unquoted after a colon, only a value with a digit: "token: string" is a type, not a secret.
  new RegExp(String.raw`(${SECRET_NAME}(?:_key)?(?::| =) )(?=[^\s\d]{0,64}\d)[^\s"'\\;,()]{6,}`, "gi"),
  /()\b(?:sk|pk|rk)[-_](?:ant-|proj-|live_|test_)?[\w-]{20,}/g,
  /()\b(?:gh[pousr]_|github_pat_|glpat-|npm_|hf_|pypi-|xox[abeprs]-|AIza)(?=[A-Za-z_-]{0,64}\d)[\w-]{20,}/g,
  /()\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/g,
  /()(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]{8,}/g,
];

/** For text that leaves the machine or may be committed. It knows common shapes, not every secret. */
export function maskCredentials(text: string): string {
  return CREDENTIALS.reduce((masked, credential) => masked.replace(credential, `$1${MASK}`), text);
}
