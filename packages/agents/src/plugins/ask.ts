import { execFile } from "node:child_process";
import { LEDGER_HEADING } from "../ledger-heading.js";
import { settings } from "./settings.js";

const LONGEST_REPLY = 64 * 1024 * 1024;

export interface SessionLocation {
  readonly session: string;
  readonly cwd: string;
}

/** Hands an event to `pith hook`. Whatever goes wrong there, the answer is `undefined`. */
export async function askFor<Reply>(
  name: string,
  location: SessionLocation,
  event: object,
): Promise<Reply | undefined> {
  const [program, ...args] = settings.hook;
  try {
    const stdout = await new Promise<string>((resolve, reject) => {
      const options = {
        timeout: settings.timeoutMs,
        killSignal: "SIGKILL",
        maxBuffer: LONGEST_REPLY,
      } as const;
      const child = execFile(program, args, options, (error, out) => (error ? reject(error) : resolve(out)));
      child.stdin?.on("error", reject).end(JSON.stringify({ name, ...location, event }));
    });
    return JSON.parse(stdout);
  } catch {
    return undefined;
  }
}

/** For an event whose answer is a text. */
export async function ask(
  name: string,
  location: SessionLocation,
  event: object,
): Promise<string | undefined> {
  const reply = await askFor<{ text?: unknown }>(name, location, event);
  return typeof reply?.text === "string" ? reply.text : undefined;
}

const ledgers = new Map<string, Promise<string | undefined>>();

/** The text to put after a compaction summary. It never changes, so it is asked for once. */
export async function ledgerAfter(
  summaryId: string,
  location: SessionLocation,
  earlierMessages: () => Promise<unknown[]>,
): Promise<string> {
  const key = `${location.session} ${summaryId}`;
  if (!ledgers.has(key)) {
    const messages = earlierMessages().catch(() => []);
    ledgers.set(
      key,
      messages.then((messages) => ask("compaction", location, { summaryId, messages })),
    );
  }
  const ledger = await ledgers.get(key);
  return ledger ? `\n\n${ledger}` : "";
}

/** pith may be loaded twice, for the user and for the project. Only the copy that runs first adds the ledger. */
export function hasLedger(text = ""): boolean {
  return text.includes(LEDGER_HEADING);
}
