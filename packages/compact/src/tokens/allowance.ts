import type { TokenCounter } from "./counter.js";

/** Tokens left to spend. Spending from a portion also spends from the allowance that it was taken from. */
export class Allowance {
  #left: number;

  constructor(
    tokens: number,
    private readonly counter: TokenCounter,
    private readonly parent?: Allowance,
  ) {
    this.#left = tokens;
  }

  get left(): number {
    return this.#left;
  }

  portion(tokens: number): Allowance {
    return new Allowance(Math.min(tokens, this.#left), this.counter, this);
  }

  /** Pays for a line if it fits. */
  trySpend(line: string): boolean {
    return this.trySpendTokens(this.counter.text(`${line}\n`));
  }

  trySpendTokens(cost: number): boolean {
    if (cost > this.#left) return false;
    this.#spend(cost);
    return true;
  }

  /** Takes back what was paid for a line that is no longer needed. */
  refund(line: string): void {
    this.#spend(-this.counter.text(`${line}\n`));
  }

  #spend(cost: number): void {
    this.#left -= cost;
    if (this.parent) this.parent.#spend(cost);
  }
}
