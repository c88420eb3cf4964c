import type { Problem, Severity } from "../problem.js";
import { familyOf, mergeMentions } from "../problem-kinds.js";
import { withoutTimestamps } from "../text/shape.js";

/** Memory stays flat however much is printed. Past these, problems are counted but not held. */
const HELD_PER_SEVERITY = 3000;
const HELD_PER_FAMILY = 400;

function identityOf({
  severity,
  stream,
  step,
  name,
  code,
  file,
  line,
  column,
  message,
  lines,
}: Problem): string {
  return [severity, stream, step, name, code, file, line, column, withoutTimestamps(message), ...lines].join(
    "\n",
  );
}

export class ProblemSet {
  /** Problems that there was no room for. */
  readonly overflow: Record<Severity, number> = { error: 0, warning: 0 };
  readonly #held: Record<Severity, number> = { error: 0, warning: 0 };
  readonly #byIdentity = new Map<string, Problem>();
  readonly #familySizes = new Map<string, number>();

  get problems(): Problem[] {
    return [...this.#byIdentity.values()];
  }

  add(problem: Problem): void {
    const { severity } = problem;
    const identity = identityOf(problem);
    const duplicate = this.#byIdentity.get(identity);
    if (duplicate) {
      this.#byIdentity.set(identity, {
        ...duplicate,
        count: duplicate.count + 1,
        mentions: mergeMentions(duplicate, problem),
      });
      return;
    }
    const family = familyOf(problem);
    const familySize = this.#familySizes.get(family) ?? 0;
    // A problem of a new family is worth more than another of a known one, so known families stop early.
    const isFamilyFull = familySize >= HELD_PER_FAMILY && this.#held[severity] >= HELD_PER_SEVERITY / 2;
    const room = familySize === 0 ? 2 * HELD_PER_SEVERITY : HELD_PER_SEVERITY;
    if (isFamilyFull || this.#held[severity] >= room) {
      this.overflow[severity] += 1;
      return;
    }
    this.#familySizes.set(family, familySize + 1);
    this.#byIdentity.set(identity, problem);
    this.#held[severity] += 1;
  }
}
