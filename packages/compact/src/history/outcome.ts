import { type Classification, classify, type Registry } from "@pith/core";

export interface ShellRun {
  readonly command: string;
  readonly output: string;
  readonly exitCode: number | null;
}

/** Classifies a finished command so that its display takes at most about `bytes`. */
export function classifyWithin(run: ShellRun, bytes: number, registry: Registry): Classification {
  const { command, output, exitCode } = run;
  const cap = Math.max(256, Math.floor(bytes));
  const limits = { smallThreshold: Math.min(cap, 400), dataBudget: cap, displayCap: cap };
  return classify({ command, output, exitCode, limits }, registry);
}

/**
 * A display without its last line, which cannot name the archive. Its references to lines of the
 * output become lines of the archive, or go if the output does not start on a known line.
 */
export function displayBody({ display, whole }: Classification, firstLine: number | undefined): string {
  if (whole) return display.trimEnd();
  const moved = (line: string): number => Number(line) + (firstLine ?? 1) - 1;
  return display
    .trimEnd()
    .replace(/\n.*$/, "")
    .replace(
      /( *\[[^[\]\n]*?)\bL(\d+)(?:-(\d+))?\]/g,
      (_match, opening: string, from: string, to?: string) => {
        if (firstLine === undefined)
          return opening.trim() === "[" ? "" : `${opening.replace(/[,: ]+$/, "")}]`;
        return `${opening}L${moved(from)}${to ? `-${moved(to)}` : ""}]`;
      },
    );
}
