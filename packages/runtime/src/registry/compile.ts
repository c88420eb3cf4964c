import { compilePack, PatError, type Source } from "@pith/compiler";
import type { Pack } from "@pith/core";

export interface Compiled {
  readonly pack: Pack;
  /** One line for each file that was left out. */
  readonly notices: readonly string[];
}

function attempt(name: string, sources: readonly Source[]): Pack | PatError {
  try {
    return compilePack(name, sources);
  } catch (error) {
    if (error instanceof PatError) return error;
    throw error;
  }
}

function firstLine({ message }: PatError): string {
  return message.split("\n", 1)[0] ?? "";
}

/**
 * Finds the file that caused an error. If the error is in a library fragment, that is the file which fails
 * the same way when compiled alone.
 */
function culpritOf(error: PatError, name: string, sources: readonly Source[]): Source | undefined {
  const failsAlone = (source: Source): boolean => {
    const result = attempt(name, [source]);
    return result instanceof PatError && result.message.includes(firstLine(error));
  };
  return sources.find(({ file }) => error.message.startsWith(`${file}:`)) ?? sources.find(failsAlone);
}

/** Compiles the files together, since they share fragments, and leaves out each one that is broken. */
export function compileWhatWorks(name: string, sources: readonly Source[]): Compiled {
  const notices: string[] = [];
  for (let remaining = sources; ; ) {
    const result = attempt(name, remaining);
    if (!(result instanceof PatError)) return { pack: result, notices };
    const culprit = culpritOf(result, name, remaining) ?? remaining.at(-1);
    if (!culprit) throw result;
    const reason = firstLine(result)
      .replace(`${culprit.file}:`, "")
      .replace(/^(\d+):\d+/, "line $1");
    notices.push(`${culprit.file} is skipped: ${reason.trim()} (pith pattern test says more)`);
    remaining = remaining.filter((source) => source !== culprit);
  }
}
