import type { Problem, Severity } from "../classification.js";
import type { Captures, LineMatcher } from "../match/matcher.js";
import type { Body, BodyRule, LineRole, Matcher, Rule } from "../pack.js";
import { dedent } from "../text/clean.js";
import { Ends } from "../text/ends.js";
import { clip, counted, detach } from "../text/size.js";
import { FrameList, toInteger } from "./frames.js";

const KEPT_LINES = 18;
const KEPT_SOURCE = 8;
const KEPT_PRINTED = 6;
const LINE_WIDTH = 400;
const MILD_SEVERITY = /^(?:warn|note|notice|info|hint|style|convention|refactor|deprecat|[wcri]$)/i;
const NO_BODY: Body = { rules: [] };

/** What a draft is of: who read it, and where. */
export interface Origin {
  readonly pattern: string;
  readonly stream: string | undefined;
  readonly from: number;
}

function withGapMarked(lines: Ends<string>): string[] {
  const kept = dedent(lines.items);
  if (lines.dropped > 0) kept.splice(lines.first.length, 0, `… ${counted(lines.dropped, "line")}`);
  return kept;
}

function asSource(text: string): string {
  return detach(clip(text.trim().replace(/\s+/g, " "), LINE_WIDTH / 2));
}

function tidy(text: string | undefined): string | undefined {
  const trimmed = text?.trim();
  return trimmed ? detach(clip(trimmed, LINE_WIDTH)) : undefined;
}

/** One block, as its lines are read into fields, facts, source lines and frames. */
export class Draft {
  readonly rule: Rule;
  readonly origin: Origin;
  to: number;
  firstLine = "";
  isCancelled = false;
  /** The latest line was dropped, or belongs to a library's frame. */
  hasDropped = false;
  readonly #body: Body;
  readonly #matcher: LineMatcher;
  readonly #inherited: Captures;
  readonly #found: Record<string, string>;
  readonly #lines: Ends<string>;
  readonly #source = new Ends<string>(KEPT_SOURCE);
  readonly #frames: FrameList;
  #printed: { readonly heading: Matcher; readonly lines: Ends<string> } | undefined;
  #isUnderFrame = false;
  #isStopped = false;

  constructor(rule: Rule, matcher: LineMatcher, origin: Origin, own: Captures, inherited: Captures) {
    this.rule = rule;
    this.origin = origin;
    this.to = origin.from;
    this.#body = rule.body ?? NO_BODY;
    this.#matcher = matcher;
    this.#inherited = inherited;
    this.#found = { ...own };
    this.#lines = new Ends(this.#body.limit ?? KEPT_LINES);
    this.#frames = new FrameList(this.#body.library ?? []);
  }

  get keptLines(): string[] {
    return withGapMarked(this.#lines);
  }

  get fields(): Captures {
    const captured = { ...this.#inherited, ...this.#found };
    const fields = { ...captured };
    for (const [field, parts] of Object.entries(this.#body.set ?? {})) {
      const values = parts.map((part) => (typeof part === "string" ? part : captured[part.capture]));
      if (!values.includes(undefined)) fields[field] = values.join("");
    }
    return fields;
  }

  /** A first line that captured something has said its part. Any other is read like the lines after it. */
  readFirst(text: string): void {
    this.firstLine = text;
    const { kind } = this.rule;
    if (kind === "note" && this.#found.text !== undefined) this.#file("keep", this.#found.text);
    else if (kind === "note" || Object.keys(this.#found).length === 0) this.read(text);
    else this.#find(this.#body.rules, text);
  }

  read(text: string): void {
    this.hasDropped = false;
    if (text === "" || this.#isStopped) return;
    if (this.#printed) {
      if (!this.#matcher.match(this.#printed.heading, text)) this.#printed.lines.push(asSource(text));
      return;
    }
    const { rules, otherwise = "keep" } = this.#body;
    const isUnderFrame = this.#isUnderFrame;
    this.#isUnderFrame = false;
    for (const [index, rule] of rules.entries()) {
      if (rule.kind === "find") {
        if (!this.#capture(rule, text)) continue;
        this.#find(rules.slice(index + 1), text);
        return;
      }
      if (rule.kind === "quote" && !isUnderFrame) continue;
      const captures = this.#matcher.match(rule.match, text);
      if (!captures) continue;
      this.#apply(rule, captures, text);
      return;
    }
    this.#keepFalseFrame();
    this.#file(otherwise, text);
  }

  toProblem(): Problem {
    this.#keepFalseFrame();
    const fields = this.fields;
    const { frames, quote } = this.#frames;
    const lines = this.keptLines;
    const message = tidy(fields.message) ?? lines.shift()?.trim() ?? "";
    const file = tidy(fields.file);
    return {
      severity: this.#severity(fields.severity),
      name: tidy(fields.name),
      code: tidy(fields.code),
      file: file ?? frames[0]?.file,
      line: toInteger(fields.line) ?? (file ? frames.find((frame) => frame.file === file) : frames[0])?.line,
      column: toInteger(fields.column),
      message,
      lines: dedent(lines),
      source: [
        ...withGapMarked(this.#source),
        ...(quote && !this.#source.items.includes(quote) ? [quote] : []),
      ],
      printed: this.#printed ? withGapMarked(this.#printed.lines) : [],
      frames,
      stream: this.origin.stream,
      span: { from: this.origin.from, to: this.to },
      count: 1,
      pattern: this.origin.pattern,
    };
  }

  #severity(captured: string | undefined): Severity {
    if (captured) return MILD_SEVERITY.test(captured) ? "warning" : "error";
    return this.rule.kind === "warning" ? "warning" : "error";
  }

  #find(rules: readonly BodyRule[], text: string): void {
    for (const rule of rules) {
      if (rule.kind === "find") this.#capture(rule, text);
    }
  }

  /** A `find` whose fields are taken leaves the line to the other rules, so a second message is not lost. */
  #capture(rule: BodyRule, text: string): boolean {
    const captures = this.#matcher.match(rule.match, text);
    if (!captures) return false;
    const isTaken = Object.keys(captures).some((name) => name in this.#found);
    if (isTaken && !rule.last) return false;
    const replaced = captures.message === undefined ? undefined : this.#found.message;
    if (replaced && replaced !== captures.message) this.#file("keep", replaced);
    Object.assign(this.#found, captures);
    return true;
  }

  #apply({ kind, match, last }: BodyRule, captures: Captures, text: string): void {
    this.#isUnderFrame = kind === "frame" && last === true;
    if (kind !== "frame") this.#keepFalseFrame();
    this.hasDropped = kind === "drop";
    if (kind === "frame") this.hasDropped = !this.#frames.add(captures, text, last === true);
    else if (kind === "quote") this.hasDropped = !this.#frames.offerQuote(asSource(captures.text ?? text));
    else if (kind === "output") this.#printed = { heading: match, lines: new Ends(KEPT_PRINTED) };
    else if (kind === "cancel") this.isCancelled = true;
    else if (kind === "stop") this.#isStopped = true;
    else if (kind !== "find") this.#file(kind, captures.text ?? text);
  }

  /** A line such as `total(3)` looks like a frame's function until no place follows it. */
  #keepFalseFrame(): void {
    const text = this.#frames.takeFalseStart();
    if (text !== undefined) this.#file(this.#body.otherwise ?? "keep", text);
  }

  #file(role: LineRole, text: string): void {
    if (role === "drop" || text.trim() === "") return;
    if (role === "keep") this.#lines.push(detach(clip(text, LINE_WIDTH)));
    else this.#source.push(asSource(text));
  }
}
