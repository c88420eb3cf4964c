import type { Captures } from "../match/matcher.js";
import type { Frame } from "../problem.js";
import { Ends } from "../text/ends.js";
import { detach } from "../text/size.js";

const KEPT_FRAMES = 24;

export function toInteger(text: string | undefined): number | undefined {
  const value = Number.parseInt(text ?? "", 10);
  return Number.isSafeInteger(value) ? value : undefined;
}

/** Text that identifies a test's own frames: its package, if its name has one, or else `Class.method`. */
function ownMarkOf(test: string): string | undefined {
  const inPackage = /^(?:[a-z]\w*\.){3,}(?=[A-Z])/.exec(test)?.[0];
  return inPackage ?? /([A-Z][\w$]*)(?:\.| > )(\w+)(?:\(.*\))?$/.exec(test)?.slice(1).join(".");
}

/** Gathers a stack trace, leaving out the frames of libraries. */
export class FrameList {
  readonly #library: readonly string[];
  readonly #testName: () => string | undefined;
  readonly #own = new Ends<Frame>(KEPT_FRAMES);
  #isInnermostLast = false;
  /** Some traces put the function on one line and its place on the next. */
  #pending: { readonly name: string; readonly text: string } | undefined;

  /** The source line under the user's innermost frame. */
  quote: string | undefined;
  #wantsQuote = false;
  #hasStarted = false;

  constructor(library: readonly string[], testName: () => string | undefined) {
    this.#library = library;
    this.#testName = testName;
  }

  /** Innermost first. */
  get frames(): Frame[] {
    return this.#isInnermostLast ? this.#own.items.reverse() : this.#own.items;
  }

  /** The line that was taken for a frame's function, if no trace followed it. */
  takeUnusedFunctionLine(): string | undefined {
    const text = this.#hasStarted ? undefined : this.#pending?.text;
    this.#pending = undefined;
    return text;
  }

  /** Offers a source line from under the latest frame. Only the first is kept. Returns whether that frame is quoted. */
  offerQuote(text: string): boolean {
    if (this.#wantsQuote) this.quote ??= text;
    return this.#wantsQuote;
  }

  /** Whether the frame is the test's own code. A project may share a library's namespace, such as `org.apache`. */
  #isOfTest(functionName: string | undefined): boolean {
    if (!functionName?.includes(".")) return false;
    const mark = ownMarkOf(this.#testName() ?? "");
    return mark !== undefined && functionName.includes(mark);
  }

  /** Returns false for a library's frame. */
  add(captures: Captures, text: string, isInnermostLast: boolean): boolean {
    const before = this.#pending;
    this.#pending = undefined;
    if (captures.file === undefined) {
      if (captures.function) this.#pending = { name: captures.function, text };
      return !this.#hasStarted;
    }
    this.#hasStarted = true;
    const wholeText = `${before?.text ?? ""}\n${text}`;
    const isOwn =
      !this.#library.some((mark) => wholeText.includes(mark)) || this.#isOfTest(captures.function);
    this.#wantsQuote = isOwn && (isInnermostLast || this.#own.first.length === 0);
    if (this.#wantsQuote) this.quote = undefined;
    if (!isOwn) return false;

    this.#isInnermostLast = isInnermostLast;
    const file = detach(captures.file);
    const line = toInteger(captures.line);
    const name = captures.function ?? before?.name;
    const isRecursion = this.#own.items.some((frame) => frame.file === file && frame.line === line);
    if (!isRecursion) this.#own.push({ file, line, function: name && detach(name) });
    return true;
  }
}
