import { type Context, createContext, Script } from "node:vm";

export class TimeLimitError extends Error {}

let caller: { readonly script: Script; readonly context: Context } | undefined;

/**
 * Stops `work` wherever it stands once the time is up, and throws a `TimeLimitError`. No `catch` or `finally` inside
 * it runs. Nothing else can interrupt a regular expression.
 */
export function withinTimeLimit<T>(milliseconds: number, work: () => T): T {
  caller ??= { script: new Script("work()"), context: createContext() };
  const { script, context } = caller;
  context.work = work;
  try {
    return script.runInContext(context, { timeout: milliseconds, displayErrors: false }) as T;
  } catch (error) {
    const isTimeout = (error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
    throw isTimeout ? new TimeLimitError(`it took over ${milliseconds} ms`) : error;
  } finally {
    context.work = undefined;
  }
}
