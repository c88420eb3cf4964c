import { maskCredentials } from "@pith/core";
import { cleanLine } from "@pith/core/internal";

/** A finished run, as a sample holds it. */
export interface Recording {
  readonly command: string;
  readonly exitCode: number;
  readonly output: string;
}

/** What is private about the machine that a run was recorded on. */
export interface PrivateContext {
  /** The home folder, under each path that leads to it. */
  readonly homes: readonly string[];
  readonly env: Readonly<Record<string, string | undefined>>;
}

const MASKED_HOME = "/home/user";
const SECRET_VARIABLE = /(?:SECRET|TOKEN|PASSWORD|PASSWD|PASSPHRASE|CREDENTIALS?|(?:^|_|API)KEY|_PASS)$/i;
/** A shorter value, such as "true", would match ordinary words. */
const SHORTEST_SECRET = 8;

function longestFirst(texts: readonly string[]): string[] {
  return texts.toSorted((a, b) => b.length - a.length);
}

function secretsIn(env: PrivateContext["env"]): string[] {
  const values = Object.entries(env).flatMap(([name, value = ""]) =>
    SECRET_VARIABLE.test(name) ? value : [],
  );
  return values.filter((value) => value.length >= SHORTEST_SECRET);
}

/** With `/home/al` as the home, `/home/alice` and `/srv/home/al` are other folders. */
function maskHome(text: string, home: string): string {
  const escaped = home.replace(/\/+$/, "").replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  if (escaped === "") return text;
  const startOfPath = String.raw`(?<=^|[^\w.-]|\s-[A-Za-z]|\\[nt])`;
  return text.replace(new RegExp(String.raw`${startOfPath}${escaped}(?![\w-]|\.\w)`, "g"), MASKED_HOME);
}

/**
 * Masks a run's secrets, so that it can be committed or sent. Colour codes are removed first, since one could
 * split a secret in two.
 */
export function maskRecording<T extends Recording>(recording: T, { homes, env }: PrivateContext): T {
  const mask = (text: string): string => {
    let masked = text.split("\n").map(cleanLine).join("\n");
    for (const secret of longestFirst(secretsIn(env))) masked = masked.replaceAll(secret, "[masked]");
    return longestFirst(homes).reduce(maskHome, maskCredentials(masked));
  };
  return { ...recording, command: mask(recording.command), output: mask(recording.output) };
}
