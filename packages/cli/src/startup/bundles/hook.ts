// All that a hook needs to leave a result alone.
import { hook } from "../../hook.js";

/** The reply has been written by then, so the agent need not wait for Node to tidy up. */
export async function hookAndExit(...args: Parameters<typeof hook>): Promise<never> {
  await hook(...args);
  process.exit(0);
}
