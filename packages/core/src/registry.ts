import builtIn from "./generated/built-in.json" with { type: "json" };
import { API_VERSION, GENERIC_PATTERN, type Pack, type Pattern } from "./pack.js";

/** Where a pattern came from. A later origin in this list wins over an earlier one. */
const ORIGINS = ["built-in", "pack", "user", "project"] as const;
export type Origin = (typeof ORIGINS)[number];

export interface RegisteredPattern {
  readonly pattern: Pattern;
  readonly pack: string;
  readonly origin: Origin;
}

export interface RegistryIssue {
  /**
   * `overridden` is normal: a pattern replaced one from an earlier origin. The others mean that something was skipped.
   */
  readonly kind: "invalid" | "api-version" | "conflict" | "overridden";
  readonly pack: string;
  readonly message: string;
}

/** The generic pattern, which every registry has. */
export function genericOf(patterns: readonly RegisteredPattern[]): RegisteredPattern {
  return patterns.find(({ pattern }) => pattern.name === GENERIC_PATTERN) as RegisteredPattern;
}

function rank(entry: RegisteredPattern): number {
  return ORIGINS.indexOf(entry.origin);
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

function isListOf(value: unknown, isItem: (item: unknown) => boolean): boolean {
  return value === undefined || (Array.isArray(value) && value.every(isItem));
}

function isText(value: unknown): boolean {
  return typeof value === "string";
}

function isWords(value: unknown): boolean {
  return Array.isArray(value) && value.every(isText);
}

function isAlternative(value: unknown): boolean {
  return isRecord(value) && isListOf(value.hints, isWords);
}

function isRecordPart(part: unknown): boolean {
  return (
    isText(part) ||
    (isRecord(part) && ("optional" in part ? areRecordParts(part.optional) : isWords(part.field)))
  );
}

function areRecordParts(parts: unknown): boolean {
  return Array.isArray(parts) && parts.every(isRecordPart);
}

function isRecordRule(rule: unknown): boolean {
  return (
    isRecord(rule) && isWords(rule.path) && Array.isArray(rule.lines) && rule.lines.every(areRecordParts)
  );
}

/** Validates only the fields that every run reads. A fault in the rules just disables that pattern when it is used. */
function isPattern(value: unknown): value is Pattern {
  if (!isRecord(value) || !isText(value.name) || !("rules" in value)) return false;
  return (
    isListOf(value.commands, isWords) &&
    isListOf(value.wrappers, isWords) &&
    isListOf(value.detect, isAlternative) &&
    isListOf(value.prefix, isRecord) &&
    isListOf(value.records, isRecordRule) &&
    isListOf(value.unless, isText) &&
    isListOf(value.answers, Number.isInteger) &&
    (value.label === undefined || isText(value.label)) &&
    (value.marker === undefined || isText(value.marker))
  );
}

/** The patterns that a run may be read with. Registering never throws: what is wrong goes to `issues`. */
export class Registry {
  readonly #byName = new Map<string, RegisteredPattern>();
  readonly #issues: RegistryIssue[] = [];
  #sorted: readonly RegisteredPattern[] | undefined;

  constructor(packs: readonly unknown[] = []) {
    this.register(builtIn, "built-in");
    for (const pack of packs) this.register(pack);
  }

  get issues(): readonly RegistryIssue[] {
    return this.#issues;
  }

  /** Project patterns first, then the user's, the packs' and the built-in ones. */
  get patterns(): readonly RegisteredPattern[] {
    this.#sorted ??= [...this.#byName.values()].sort((a, b) => rank(b) - rank(a));
    return this.#sorted;
  }

  /** Takes a compiled pack, as parsed from its JSON. */
  register(candidate: unknown, origin: Origin = "pack"): this {
    const pack = this.#accept(candidate);
    if (!pack) return this;
    this.#sorted = undefined;
    for (const pattern of pack.patterns) this.#add({ pattern, pack: pack.name, origin });
    return this;
  }

  #accept(candidate: unknown): Pack | undefined {
    const { name, apiVersion, patterns } = isRecord(candidate) ? candidate : ({} as Record<string, unknown>);
    const pack = typeof name === "string" ? name : "an unnamed pack";
    if (typeof apiVersion === "number" && apiVersion !== API_VERSION) {
      const message = `${pack} needs pack API ${apiVersion}, and this pith has API ${API_VERSION}`;
      this.#issues.push({ kind: "api-version", pack, message });
      return undefined;
    }
    if (apiVersion !== API_VERSION || !Array.isArray(patterns) || !patterns.every(isPattern)) {
      this.#issues.push({ kind: "invalid", pack, message: `${pack} is not a compiled pack` });
      return undefined;
    }
    return { apiVersion, name: pack, patterns };
  }

  #add(entry: RegisteredPattern): void {
    const { name } = entry.pattern;
    const existing = this.#byName.get(name);
    if (!existing) {
      this.#byName.set(name, entry);
      return;
    }
    const [winner, loser] = rank(existing) >= rank(entry) ? [existing, entry] : [entry, existing];
    this.#byName.set(name, winner);
    this.#issues.push({
      kind: winner.origin === loser.origin ? "conflict" : "overridden",
      pack: loser.pack,
      message: `pattern ${name} of ${loser.pack} gives way to the one of ${winner.pack}`,
    });
  }
}
