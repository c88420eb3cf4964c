// The hook's entry bundle. It is enough for a result that is left unchanged.
import { hook } from "../../hook.js";

/** Exits as soon as the reply is written, so that the agent need not wait for Node to shut down. */
export async function hookAndExit(...args: Parameters<typeof hook>): Promise<never> {
  await hook(...args);
  process.exit(0);
}
