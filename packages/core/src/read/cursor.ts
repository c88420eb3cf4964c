import { type Captures, prepare } from "../match/matcher.js";
import { type Candidate, shortlist } from "../match/shortlist.js";
import type { Rule } from "../pack.js";
import type { Numbered } from "../text/lines.js";
import { Draft } from "./draft.js";
import { Reach, reachesOn } from "./extent.js";
import type { Reading } from "./reading.js";
import type { Contender } from "./sieve.js";

export const REMEMBERED_LINES = 5;

export interface Claim {
  readonly reading: Reading;
  readonly rule: Rule;
  /** Noise and scopes have none. */
  readonly draft?: Draft | undefined;
}

/** An open `within`. */
interface Scope extends Claim {
  readonly reach: Reach | undefined;
  readonly captures: Captures;
  readonly isSure: boolean;
}

interface Block extends Claim {
  readonly reach: Reach | undefined;
  /** How many scopes enclose it. */
  readonly depth: number;
}

/** The place that the rules have reached in one stream of lines: the open scopes, and the open block. */
export class Cursor {
  readonly #stream: string | undefined;
  readonly #scopes: Scope[] = [];
  /** The latest lines that are in no block of a problem, for rules that reach `above`. */
  #above: Numbered[] = [];
  #block: Block | undefined;
  /** A line starts one section at most. */
  #outlined: Numbered | undefined;

  constructor(stream: string | undefined) {
    this.#stream = stream;
  }

  get isInBlock(): boolean {
    return this.#block !== undefined;
  }

  /** The pattern of the open block, if that block has no sure end. */
  get guesser(): Reading | undefined {
    return this.#block?.reach?.isGuess ? this.#block.reading : undefined;
  }

  /** Gives the line to whatever is open. Unclaimed, it is then free for `start`. */
  carryOn(line: Numbered): Claim | undefined {
    return this.#leaveScopes(line.text) ?? (this.#block && this.#extendBlock(this.#block, line));
  }

  /** Tries the rules of the open scopes, innermost first, and then those of each pattern in turn. */
  start(line: Numbered, readings: readonly Reading[]): Claim | undefined {
    const claim = line.text === "" ? undefined : this.#findRule(line, readings);
    if (claim && claim.rule.kind !== "noise") this.#above = [];
    else this.remember(line);
    return claim;
  }

  close(isUnfinished = false): void {
    const block = this.#block;
    this.#block = undefined;
    const draft = block?.draft;
    if (draft) block.reading.attempt(() => block.reading.file(draft, isUnfinished));
  }

  remember(line: Numbered): void {
    if (this.#above.push(line) > REMEMBERED_LINES) this.#above.shift();
  }

  /**
   * All that the next line is matched against, up to the rule of `claim` if there is one.
   * Absent when a line could matter without matching any of them.
   */
  contenders(readings: readonly Reading[], claim?: Claim): Contender[] | undefined {
    const scopes = this.#scopes.toReversed();
    const isSteady = ({ reading, reach }: Scope): boolean => !reading.fault && (reach?.endsByMatch ?? true);
    if (this.#block || !scopes.every(isSteady)) return undefined;
    const contenders: Contender[] = scopes.flatMap(({ reading, rule: { extent } }) => [
      { reading, match: extent?.until ?? [] },
      { reading, match: extent?.through ?? [] },
    ]);
    const lists = [
      ...scopes.map(({ reading, rule }) => ({ reading, rules: rule.rules })),
      ...readings.map((reading) => ({ reading, rules: reading.attempt(() => reading.pattern.rules) })),
    ];
    for (const { reading, rules = [] } of lists) {
      for (const rule of rules) {
        if (rule === claim?.rule && reading === claim.reading) return contenders;
        contenders.push({ reading, match: rule.match });
      }
    }
    return claim ? undefined : contenders;
  }

  #leaveScopes(text: string): Claim | undefined {
    for (let depth = 0; depth < this.#scopes.length; depth += 1) {
      const scope = this.#scopes[depth] as Scope;
      const position = scope.reading.attempt(() => scope.reach?.place(text) ?? "inside") ?? "outside";
      if (position === "inside") continue;
      this.#scopes.length = depth;
      if (this.#block && this.#block.depth > depth) this.close();
      return position === "last" ? scope : undefined;
    }
    return undefined;
  }

  #extendBlock(block: Block, line: Numbered): Claim | undefined {
    const { number, text } = line;
    const { reading, reach, draft } = block;
    const position = reading.attempt(() => {
      const found = reach?.place(text) ?? "outside";
      if (found === "outside" || (found === "inside" && this.#interrupts(block, text))) return "outside";
      draft?.read(text);
      if (block.rule.kind === "test") this.remember(line);
      if (draft && text !== "") draft.to = number;
      return found;
    });
    if (position !== "inside") this.close();
    return position === "inside" || position === "last" ? block : undefined;
  }

  /** A block whose end line never comes must not swallow the next block, or the totals. */
  #interrupts({ reading, rule, reach }: Block, text: string): boolean {
    if (!reach?.isOpenEnded) return false;
    const { matcher, pattern } = reading;
    if (matcher.match(rule.match, text)) return true;
    if (rule.kind === "tally") return false;
    return pattern.rules.some((other) => other.kind === "tally" && matcher.match(other.match, text));
  }

  #findRule(line: Numbered, readings: readonly Reading[]): Claim | undefined {
    for (let depth = this.#scopes.length; depth > 0; depth -= 1) {
      const scope = this.#scopes[depth - 1];
      const claim = scope && this.#tryRules(scope.reading, scope.rule.rules ?? [], depth, line);
      if (claim) return claim;
    }
    // Inside a scope with an end, its tool is the one printing: what its tests log is not another tool's report.
    for (let depth = 0; depth < this.#scopes.length; depth += 1) {
      const { reading, reach, isSure } = this.#scopes[depth] as Scope;
      if (reach && isSure) return this.#tryRules(reading, reading.pattern.rules, 0, line);
    }
    for (const reading of readings) {
      const claim = this.#tryRules(reading, reading.pattern.rules, 0, line);
      if (claim) return claim;
    }
    return undefined;
  }

  #tryRules(reading: Reading, rules: readonly Rule[], depth: number, line: Numbered): Claim | undefined {
    if (reading.fault !== undefined) return undefined;
    // This runs on every line, mostly before V8 has optimised it. A closure and an iterator would double its cost.
    try {
      const { text } = line;
      const candidates = shortlist(rules, text);
      let matched: Rule | undefined;
      for (let index = 0; index < candidates.length; index += 1) {
        const { rule, prepared, clue } = candidates[index] as Candidate<Rule>;
        if (rule === matched || !text.includes(clue)) continue;
        if (rule.kind === "section" && this.#outlined === line) continue;
        const captures = reading.matcher.matchOne(prepared, text);
        if (!captures) continue;
        const claim = this.#apply(reading, rule, depth, captures, line);
        if (claim) return claim;
        matched = rule;
      }
    } catch (error) {
      reading.giveUp(error);
    }
    return undefined;
  }

  #apply(reading: Reading, rule: Rule, depth: number, captures: Captures, line: Numbered): Claim | undefined {
    if (rule.kind === "noise" && !rule.extent) return { reading, rule };
    const reach = reachesOn(rule.extent) ? new Reach(rule.extent, reading.matcher, line.text) : undefined;
    const opening = { reading, rule, reach, depth };
    if (rule.kind === "within") return this.#openScope(opening, captures, line);
    if (rule.kind !== "section" || rule.extent) return this.#openBlock(opening, captures, line);
    // An outline only points at the line, which may still be another tool's error.
    reading.file(this.#draft(opening, captures, line), false);
    reading.claim(line.number, rule);
    this.#outlined = line;
    return undefined;
  }

  #openScope({ reading, rule, reach, depth }: Block, captures: Captures, line: Numbered): Claim | undefined {
    const inherited = this.#scopes[depth - 1]?.captures;
    this.#scopes.length = depth;
    // A header of holes alone, such as a bare path, matches lines that other tools have a better claim to.
    const isSure = prepare(rule.match).some(({ weight }) => weight > 0);
    this.#scopes.push({ reading, rule, reach, isSure, captures: { ...inherited, ...captures } });
    return (
      this.#tryRules(reading, rule.rules ?? [], depth + 1, line) ?? (isSure ? { reading, rule } : undefined)
    );
  }

  #openBlock(opening: Block, captures: Captures, line: Numbered): Claim {
    const draft = opening.rule.kind === "noise" ? undefined : this.#draft(opening, captures, line);
    const { reading, rule, reach, depth } = opening;
    const block = { reading, rule, reach, depth, draft };
    this.#block = block;
    if (!opening.reach) this.close();
    return block;
  }

  #draft({ reading, rule, depth }: Block, captures: Captures, line: Numbered): Draft {
    const above = rule.extent?.above ? this.#above.slice(-rule.extent.above) : [];
    const from = above.find(({ text }) => text !== "")?.number ?? line.number;
    const origin = { pattern: reading.pattern.name, stream: this.#stream, from };
    const draft = new Draft(rule, reading.matcher, origin, captures, this.#scopes[depth - 1]?.captures ?? {});
    for (const { text } of above) draft.read(text);
    draft.readFirst(line.text);
    draft.to = line.number;
    return draft;
  }
}
