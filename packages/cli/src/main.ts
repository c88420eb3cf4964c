// The entry. It holds what running a command needs, and loads everything else on demand.
import type * as Dispatch from "./dispatch.js";
import { loadBundle } from "./load.js";
import { messageOf, notice, outputWasLost } from "./print.js";
import { runCommand } from "./run/run.js";
import { parseRunArguments } from "./run-arguments.js";

async function main(args: readonly string[]): Promise<void> {
  const request = parseRunArguments(args);
  if (!request) return loadBundle<typeof Dispatch>("dispatch").dispatch(args);
  const status = await runCommand(request);
  process.exit(status || (outputWasLost() ? 1 : 0));
}

main(process.argv.slice(2)).catch((error: unknown) => {
  notice(messageOf(error));
  process.exit(1);
});
