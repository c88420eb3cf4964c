// Tells what side effects a call may have had.
import { isLookup, pipelinesOf } from "./shell.js";
import type { ToolUse } from "./tool-uses.js";

const CHECK =
  /\b(?:tests?|pytest|vitest|jest|mocha|rspec|phpunit|lint|eslint|check|typecheck|vet|clippy|tsc|mypy|build)\b/;
const FIX = /\b(?:fix|write|fmt|format|update)|(?<![\d&])>(?!&| ?\/dev\/null)/;
const CHANGE =
  /(?<![a-z/.])(?:create|push|publish|release|deploy|send|post|put|reply|comment|merge|commit|tag|close|upload|apply|migrate|insert|update|upsert|delete|drop|alter|destroy|add|set|restart|scale|sendmail|mail)(?![a-z/.])|\bcurl\b.* (?:-d|-F|--data|--json|-X ?patch)/i;

/** Whether the command only looks at things or checks them, so that running it again does no harm. */
export function isRoutine(command: string): boolean {
  return pipelinesOf(command).every(
    (pipeline) => (isLookup(pipeline) || CHECK.test(pipeline)) && !FIX.test(pipeline),
  );
}

/** Whether the call changed something beyond the project's files, which the agent must not do twice. */
export function isAction({ command, call, kind, failed, isFileOnly }: ToolUse): boolean {
  if (isFileOnly) return false;
  if (command === undefined)
    return kind === "remote" && !failed && CHANGE.test(call.name.replace(/[A-Z]/g, " $&"));
  return pipelinesOf(command).some((pipeline) => !isLookup(pipeline) && CHANGE.test(pipeline));
}
