import type { Span } from "@pith/core";

/** Short for `pith recall ID FROM-TO`. The ledger's opening explains it. */
export function reference({ from, to }: Span): string {
  return `L${from}-${to}`;
}

export function section(title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [`## ${title}`, ...lines] : [];
}
