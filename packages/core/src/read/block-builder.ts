import type { Step } from "../input/steps.js";
import type { Captures, LineMatcher } from "../match/matcher.js";
import { candidatesFor } from "../match/sieve.js";
import type { Subject } from "../match/subject.js";
import type { Body, BodyRule, Matcher, Rule, RuleKind } from "../pack.js";
import type { Problem } from "../problem.js";
import { clip, detach } from "../text/size.js";
import { FrameList } from "./frames.js";
import { KeptLines, LINE_WIDTH } from "./kept-lines.js";

const KEPT_LINES = 18;
/** A note is shown as the tool printed it, and is often the table that the command was run for. */
const KEPT_OF_NOTE = 300;
const KEPT_SOURCE = 8;
const KEPT_PRINTED = 6;
const MAX_OTHER_TESTS = 10_000;
const NO_BODY: Body = { rules: [] };

/** Which pattern opened a block, and where. Its lines point to it. */
export interface Block {
  readonly pattern: string;
  readonly kind: RuleKind;
  readonly stream: string | undefined;
  readonly step: Step | undefined;
  readonly from: number;
  /** The problem that the block produced, once it has ended. */
  problem?: Problem | undefined;
  isCancelled?: boolean;
}

/** What became of a line of a block. `unmatched`: no statement took it, and `otherwise` dropped it. */
type LineUse = "heading" | "field" | "kept" | "dropped" | "library" | "unmatched";

const USES: Readonly<Partial<Record<BodyRule["kind"], LineUse>>> = {
  keep: "kept",
  drop: "dropped",
  stop: "dropped",
  output: "dropped",
};

/** Indentation, and the bars that nest one trace in another. */
function marginOf(text: string): number {
  return text.search(/[^\s|]|$/);
}

function asSource(text: string): string {
  return detach(clip(text.trim(), LINE_WIDTH / 2));
}

/** Sorts the lines of one block into fields, facts, source lines and frames. */
export class BlockBuilder {
  readonly rule: Rule;
  readonly block: Block;
  readonly facts: KeptLines;
  readonly source = new KeptLines(KEPT_SOURCE);
  readonly printed = new KeptLines(KEPT_PRINTED);
  readonly stack: FrameList;
  /** What `also` captured: other tests that share this report. */
  readonly otherTests: Captures[] = [];
  to: number;
  firstLine = "";
  /** What became of the latest line, and the part of it that was kept. */
  use: LineUse = "heading";
  keptText: string | undefined;
  readonly #body: Body;
  readonly #matcher: LineMatcher;
  readonly #inherited: Captures;
  readonly #found: Record<string, string>;
  /** Set once the rest of the block is the test's own output. */
  #outputHeading: Matcher | undefined;
  #lastDropped = "";
  /** The margin of the frame whose source lines may follow. */
  #frameMargin: number | undefined;
  #isStopped = false;
  #line: Subject | undefined;

  constructor(rule: Rule, matcher: LineMatcher, block: Block, own: Captures, inherited: Captures) {
    this.rule = rule;
    this.block = block;
    this.to = block.from;
    this.#body = rule.body ?? NO_BODY;
    this.#matcher = matcher;
    this.#inherited = inherited;
    this.#found = { ...own };
    this.facts = new KeptLines(this.#body.limit ?? (rule.kind === "note" ? KEPT_OF_NOTE : KEPT_LINES));
    this.stack = new FrameList(this.#body.library ?? [], () => this.fields().name);
  }

  /** The block's fields. Later sources win: enclosing scopes, its own captures, `overlay`, then `set` statements. */
  fields(overlay: Captures = {}): Captures {
    const captured = { ...this.#inherited, ...this.#found, ...overlay };
    const fields = { ...captured };
    for (const [field, parts] of Object.entries(this.#body.set ?? {})) {
      const values = parts.map((part) => (typeof part === "string" ? part : captured[part.capture]));
      if (!values.includes(undefined)) fields[field] = values.join("");
    }
    return fields;
  }

  /** A first line that captured something is a header. Any other is read like the lines after it. */
  readFirst(line: Subject): void {
    const { text } = line;
    this.#line = line;
    this.#store(this.#found);
    this.firstLine = text;
    this.use = "heading";
    this.keptText = undefined;
    const isNote = this.rule.kind === "note";
    if (isNote && this.#found.text !== undefined) this.facts.add(this.#withEnd(this.#found.text));
    else if (isNote || Object.keys(this.#found).length === 0) this.read(line);
    else this.#readHeader(text);
  }

  #readHeader(text: string): void {
    const { rules } = this.#body;
    this.#find(rules, text);
    this.#outputHeading = rules.find(
      ({ kind, match }) => kind === "output" && this.#matcher.match(match, text),
    )?.match;
  }

  /** Rules see only the start of a long line. If `text` runs to the end of that part, this appends the rest. */
  #withEnd(text: string): string {
    const line = this.#line;
    return line?.unseen && text !== "" && line.text.endsWith(text) ? text + line.unseen : text;
  }

  #store(captures: Captures): void {
    const { message } = captures;
    Object.assign(this.#found, captures, message && { message: this.#withEnd(message) });
  }

  read(line: Subject): void {
    const { text } = line;
    this.#line = line;
    const followsLibrary = this.use === "library";
    this.use = "dropped";
    this.keptText = undefined;
    if (text === "" || this.#isStopped) return;
    if (this.#outputHeading) {
      if (this.#matcher.match(this.#outputHeading, text)) return;
      this.printed.add(asSource(text));
      this.use = "kept";
      return;
    }
    const { rules } = this.#body;
    const isUnderFrame = this.#frameMargin !== undefined && marginOf(text) > this.#frameMargin;
    // If the frame is not indented, any indented line looks like its source, so accept only the first.
    if (!isUnderFrame || this.#frameMargin === 0) this.#frameMargin = undefined;
    for (const { rule, alternative } of candidatesFor(rules, text)) {
      if (rule.kind === "find") {
        if (!this.#capture(rule, text)) continue;
        this.#find(rules.slice(rules.indexOf(rule) + 1), text);
        this.use = "field";
        this.keptText = this.#matcher.match(rule.match, text)?.message ?? "";
        return;
      }
      if (rule.kind === "quote" && !isUnderFrame) continue;
      const captures = this.#matcher.run(alternative, text);
      if (!captures) continue;
      if (rule.kind !== "frame") this.flushPendingFrame();
      this.#apply(rule, captures, captures.text ?? text);
      if (rule.kind === "drop" && isUnderFrame && followsLibrary) this.use = "library";
      return;
    }
    this.flushPendingFrame();
    this.#readUnmatched(text);
  }

  /** `total(3)` could be the function of a two-line frame. If no place followed, treat it as an ordinary line. */
  flushPendingFrame(): void {
    const text = this.stack.takeUnusedFunctionLine();
    if (text !== undefined) this.#readUnmatched(text);
  }

  #readUnmatched(text: string): void {
    const { otherwise = "keep" } = this.#body;
    this.use = otherwise === "drop" ? "unmatched" : "kept";
    if (otherwise === "keep") this.facts.addUnlessContext(this.#withEnd(text));
    else if (otherwise === "source") this.source.addOnce(asSource(text));
    else if (otherwise === "output") this.printed.add(asSource(text));
  }

  #apply({ kind, match, last }: BodyRule, captures: Captures, text: string): void {
    if (kind === "frame") this.#frameMargin = last ? marginOf(text) : undefined;
    this.use = USES[kind] ?? "field";
    this.keptText = text;
    if (kind === "drop") this.#lastDropped = text;
    if (kind === "keep") this.facts.add(this.#withEnd(text));
    else if (kind === "source") this.source.addOnce(asSource(text));
    else if (kind === "frame") this.use = this.stack.add(captures, text, last === true) ? "field" : "library";
    else if (kind === "quote") this.use = this.stack.offerQuote(asSource(text)) ? "field" : "library";
    else if (kind === "caret") this.source.addOnce(asSource(this.#lastDropped));
    else if (kind === "output") this.#outputHeading = match;
    else if (kind === "diff") this.facts.startDiff(captures.text);
    else if (kind === "also" && this.otherTests.length < MAX_OTHER_TESTS) this.otherTests.push(captures);
    else if (kind === "cancel") this.block.isCancelled = true;
    else if (kind === "stop") this.#isStopped = true;
  }

  #find(rules: readonly BodyRule[], text: string): void {
    for (const rule of rules) {
      if (rule.kind === "find") this.#capture(rule, text);
    }
  }

  /** A `find` does not match if its fields are already set. Other rules then get the line, so no message is lost. */
  #capture(rule: BodyRule, text: string): boolean {
    const captures = this.#matcher.match(rule.match, text);
    if (!captures) return false;
    const isTaken = Object.keys(captures).some((name) => name in this.#found);
    if (isTaken && !rule.last) return false;
    const replaced = captures.message === undefined ? undefined : this.#found.message;
    if (replaced && replaced !== captures.message) this.facts.add(replaced);
    this.#store(captures);
    return true;
  }
}
