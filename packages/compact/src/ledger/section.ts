import type { Span } from "@pith/core";
import type { Meter } from "../meter.js";

/** Short for `pith recall ID FROM-TO`. The ledger's opening explains it. */
export function reference({ from, to }: Span): string {
  return `L${from}-${to}`;
}

export function section(title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [`## ${title}`, ...lines] : [];
}

/** Tokens left to spend. What a portion spends, the whole spends too. */
export class Allowance {
  #left: number;

  constructor(
    tokens: number,
    private readonly meter: Meter,
    private readonly whole?: Allowance,
  ) {
    this.#left = tokens;
  }

  get left(): number {
    return this.#left;
  }

  portion(tokens: number): Allowance {
    return new Allowance(Math.min(tokens, this.#left), this.meter, this);
  }

  /** Pays for a line if it fits. */
  take(line: string): boolean {
    const cost = this.meter.text(`${line}\n`);
    if (cost > this.#left) return false;
    this.#spend(cost);
    return true;
  }

  /** Takes back what was paid for a line that is no longer needed. */
  refund(line: string): void {
    this.#spend(-this.meter.text(`${line}\n`));
  }

  #spend(cost: number): void {
    this.#left -= cost;
    if (this.whole) this.whole.#spend(cost);
  }
}
