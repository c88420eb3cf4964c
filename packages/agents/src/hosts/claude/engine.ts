// The API that Claude Code gives a mod, as `$`. A mod runs without Node, so it must start pith through this API.
import { settings } from "../../plugins/settings.js";
import type { Row, SentMessage } from "./rows.js";

export interface Usage {
  context: { tokens?: number };
  promptCache?: { isWarm: boolean; ttl: string } | null;
}

export interface Engine {
  session: {
    id(): Promise<string>;
    cwd(): Promise<string>;
    usage(): Promise<Usage>;
    compact(): Promise<unknown>;
    /** Anything but a list is a refusal. */
    messages(request: { as: "api"; agentId: string | undefined }): Promise<SentMessage[] | object>;
    messages(request: { agentId: string | undefined }): Promise<Row[] | object>;
  };
  env: {
    get(name: string): Promise<string | undefined>;
    set(name: string, value: string | undefined): Promise<unknown>;
  };
  process: {
    run(argv: readonly string[], init: { stdin: string; timeoutMs: number }): Promise<{ stdout: string }>;
  };
}

/** Hands an event to `pith hook`. Whatever goes wrong there, the answer is `undefined`. */
export async function ask<Reply>($: Engine, name: string, event: object): Promise<Reply | undefined> {
  try {
    const stdin = JSON.stringify({ name, session: await $.session.id(), cwd: await $.session.cwd(), event });
    const { stdout } = await $.process.run(settings.hook, { stdin, timeoutMs: settings.timeoutMs });
    return JSON.parse(stdout);
  } catch {
    return undefined;
  }
}
