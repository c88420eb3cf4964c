import type { Problem } from "../classification.js";
import type { Plan } from "../command/plan.js";
import type { RegisteredPattern } from "../registry.js";
import { type Batch, type Line, linesOf, type Numbered } from "../text/lines.js";
import { looksLikeLogLine } from "../text/shape.js";
import type { Report } from "./dossier.js";
import { Novelty } from "./novelty.js";
import { Reading } from "./reading.js";
import { Roster } from "./roster.js";
import { type Observer, Router } from "./router.js";
import { Skimmer } from "./skim.js";

/** What a rule sees of a line. */
const RULE_WIDTH = 2000;
const LATEST_BATCHES = 2;
/** How many batches may be read in full only because they hold something new. Some output is all new. */
const FIRST_CREDIT = 24;
const CREDIT_PER_SKIM = 1 / 64;

export interface Results {
  readonly tools: readonly Report[];
  readonly generic: Report | undefined;
  /** What the generic reader makes of the lines that the tools' patterns left out. */
  readonly secondOpinion: () => readonly Problem[];
  /** The first batch and the last lines. */
  readonly lines: readonly Line[];
  readonly active: readonly RegisteredPattern[];
  readonly notices: readonly string[];
}

/** What rules see of a line, which is nearly always the line itself. */
function forRules(line: Line): Numbered {
  const text = line.text.slice(0, RULE_WIDTH).trimEnd();
  return text.length === line.text.length ? line : { number: line.number, text };
}

/** Until an installed pattern claims a line, its tool is taken not to be printing. The user's own is there for this output. */
function needsEveryLine({ hasClaimed, entry }: Reading): boolean {
  return hasClaimed || entry.origin === "user" || entry.origin === "project";
}

/** Reads the two ends of a run in full, and of the rest as much as could matter. */
export class Reader {
  readonly roster: Roster;
  readonly #generic: readonly Reading[];
  readonly #router: Router;
  /** Held back, so that the end of a run is always read in full. */
  readonly #latest: Batch[] = [];
  readonly #novelty = new Novelty();
  #credit = FIRST_CREDIT;
  #head: readonly Line[] | undefined;

  constructor(plan: Plan, generic: RegisteredPattern | undefined, observe?: Observer) {
    this.roster = new Roster(plan);
    this.#generic = generic ? [new Reading(generic)] : [];
    this.#router = new Router(this.roster, this.#generic, observe);
  }

  push(batch: Batch): void {
    if (!this.#head) {
      this.#head = this.#readAll(linesOf(batch));
      return;
    }
    this.#latest.push(batch);
    const older = this.#latest.length > LATEST_BATCHES ? this.#latest.shift() : undefined;
    if (!older) return;
    const lines = this.roster.active.some(needsEveryLine) ? linesOf(older) : undefined;
    if (!this.#skim(older, lines ?? [])) this.#readAll(lines ?? linesOf(older));
  }

  finish(hasFailed: boolean): Results {
    const tail = this.#latest.flatMap((batch) => this.#readAll(linesOf(batch)));
    this.#router.close(hasFailed);
    const reportOf = (reading: Reading): Report | never[] => reading.report() ?? [];
    const inOrder = (a: Report, b: Report): number => (a.spans[0]?.from ?? 0) - (b.spans[0]?.from ?? 0);
    const tools = this.roster.active.filter(({ hasClaimed }) => hasClaimed).flatMap(reportOf);
    const [generic] = this.#generic.flatMap(reportOf);
    const broken = [...this.roster.broken, ...this.#generic.filter(({ fault }) => fault !== undefined)];
    return {
      tools: tools.sort(inOrder),
      generic,
      secondOpinion: () => this.#generic.flatMap(({ entry }) => this.#router.doubts.readWith(entry)),
      lines: [...(this.#head ?? []), ...tail],
      active: this.roster.active.map(({ entry }) => entry),
      notices: broken.map(
        ({ entry, fault }) => `skipped pattern ${entry.pattern.name} of ${entry.pack}: ${fault}`,
      ),
    };
  }

  #readAll(lines: readonly Line[]): readonly Line[] {
    const seen = lines.map(forRules);
    this.roster.survey(seen);
    this.#router.readAll(lines, seen);
    return lines;
  }

  /**
   * Reads only the lines that show trouble, and the blocks they open. Declines where a tool may be printing.
   * `forTools` is all the batch's lines if a pattern needs every line, and otherwise none.
   */
  #skim(batch: Batch, forTools: readonly Line[]): boolean {
    const router = this.#router;
    const hasNewOpening = this.#novelty.hasNewOpening(batch);
    const seen = forTools.map(forRules);
    if (!router.areNothingToTools(seen)) return false;
    const skimmer = new Skimmer(batch);
    const newTrouble = this.#novelty.newAmong(skimmer.troubled);
    const mayHoldReport = hasNewOpening || newTrouble.some(({ text }) => !looksLikeLogLine(text));
    if (mayHoldReport && this.#credit >= 1) {
      this.#credit -= 1;
      return false;
    }
    if (newTrouble.length > 0 && this.roster.survey(newTrouble.map(forRules))) return false;
    this.#credit += CREDIT_PER_SKIM;
    skimmer.walk(
      (line, isTroubled) => router.read(line, forRules(line), isTroubled),
      () => router.isInBlock,
    );
    router.remember(seen);
    return true;
  }
}
