import type { Command } from "@pith/core";
import type { Environment } from "@pith/store";

const RECALL = /(?:^|[\s/;&|(])pith(?:\.cjs)?\s+recall(?:\s|$)/;

/** The value of `PITH`, in lower case: `on` or `off`. Anything else means the default. */
export function switchOf(env: Environment): string | undefined {
  return env.PITH?.toLowerCase();
}

/** Output is left alone under `PITH=off`, and when it is recall's: condensing that would hide it twice. */
export function isExempt(command: Command, env: Environment): boolean {
  if (switchOf(env) === "off") return true;
  return RECALL.test(typeof command === "string" ? command : command.slice(0, 4).join(" "));
}
