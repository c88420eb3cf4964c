import type { ExplainedPattern } from "@pith/core";

/** A line for each `check` that does not hold. */
export function failedChecks({ name, checks }: ExplainedPattern): string[] {
  return checks
    .filter(({ holds }) => !holds)
    .map(({ text, values }) => `\`check ${text}\` of ${name} does not hold: ${values}`);
}

function collapseSpaces(text: string): string {
  return text.replace(/[ \t]+/g, " ");
}

export function keepsFact(display: string, fact: string): boolean {
  return collapseSpaces(display).includes(collapseSpaces(fact));
}
