import type { Name, NameSource } from "../relevance/names.js";
import type { TokenBudget } from "../token-budget.js";

/** A name is worth less when its source needs a line of its own. */
const UNLISTED_WEIGHT = 0.3;

type Subject = NonNullable<NameSource>;

/** The ledger's line about each file and call, and the names that were seen there. */
export class Listing {
  readonly #lines = new Map<NameSource, string>();
  readonly #names = new Map<NameSource, string[]>();

  constructor(private readonly describe: (subject: Subject) => string) {}

  get text(): string {
    return [...this.#lines.values()].join("\n");
  }

  /** Names that no file or call accounts for. */
  get otherNames(): readonly string[] {
    return this.#names.get(undefined) ?? [];
  }

  /** Takes lines that are already written and paid for. */
  include(lines: ReadonlyMap<Subject, string>): void {
    for (const [subject, line] of lines) this.#lines.set(subject, line);
  }

  /** Lists the subjects in turn until one does not fit. */
  add(subjects: readonly Subject[], budget: TokenBudget): void {
    for (const subject of subjects.filter((candidate) => !this.#lines.has(candidate))) {
      const line = this.describe(subject);
      if (!budget.trySpend(line)) return;
      this.#lines.set(subject, line);
    }
  }

  /** A name is never listed loose: it brings the line about its source along. */
  addNames(names: readonly Name[], budget: TokenBudget): void {
    const priority = ({ score, source }: Name): number =>
      source && !this.#lines.has(source) ? score * UNLISTED_WEIGHT : score;
    for (const { text, source } of names.toSorted((a, b) => priority(b) - priority(a))) {
      if (budget.left < 40) return;
      const line = this.#lines.get(source) ?? (source ? this.describe(source) : "");
      const label = `${this.#lines.has(source) ? "" : line}\n  names:`;
      const listed = this.#names.get(source);
      if (!budget.trySpend(`${listed ? "" : label} ${text}`)) continue;
      if (source) this.#lines.set(source, line);
      if (listed) listed.push(text);
      else this.#names.set(source, [text]);
    }
  }

  /** The lines about these subjects, and a count of those that have none. */
  write(subjects: readonly Subject[], isExpected: (subject: Subject) => boolean): string[] {
    const lines = subjects.flatMap((subject) => {
      const line = this.#lines.get(subject);
      const names = this.#names.get(subject);
      return line === undefined ? [] : [names ? `${line}\n  names: ${names.join(", ")}` : line];
    });
    const missing = subjects.filter((subject) => isExpected(subject) && !this.#lines.has(subject)).length;
    return missing > 0 ? [...lines, `- ${missing} more in the archive`] : lines;
  }
}
