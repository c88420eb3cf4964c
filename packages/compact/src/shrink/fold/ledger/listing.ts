import type { FileHistory } from "../../../session/files.js";
import type { ToolUse } from "../../../session/tool-uses.js";
import type { Allowance } from "../../../tokens/allowance.js";

type Subject = FileHistory | ToolUse;

/** The ledger's line about each file and call. */
export class Listing {
  readonly #lines = new Map<Subject, string>();

  constructor(private readonly describe: (subject: Subject) => string) {}

  get text(): string {
    return [...this.#lines.values()].join("\n");
  }

  /** Adds lines that the caller has already written and counted against its budget. */
  include(lines: ReadonlyMap<Subject, string>): void {
    for (const [subject, line] of lines) this.#lines.set(subject, line);
  }

  /** Lists the subjects in turn until one does not fit. */
  add(subjects: readonly Subject[], room: Allowance): void {
    for (const subject of subjects.filter((candidate) => !this.#lines.has(candidate))) {
      const line = this.describe(subject);
      if (!room.trySpend(line)) return;
      this.#lines.set(subject, line);
    }
  }

  /** Replaces each use's line with a longer one, where that fits. A use whose output is quoted stays as it is. */
  lengthen(uses: readonly ToolUse[], describe: (use: ToolUse) => string, room: Allowance): void {
    for (const use of uses) {
      const brief = this.#lines.get(use);
      if (brief === undefined || brief !== this.describe(use)) continue;
      const line = describe(use);
      room.refund(brief);
      if (room.trySpend(line)) this.#lines.set(use, line);
      else room.trySpend(brief);
    }
  }

  /** The lines about these subjects, and a count of those that have none. */
  write(subjects: readonly Subject[]): string[] {
    const lines = subjects.flatMap((subject) => this.#lines.get(subject) ?? []);
    const missing = subjects.length - lines.length;
    return missing > 0 ? [...lines, `- ${missing} more in the archive`] : lines;
  }
}
