import { type Diagnostic, diagnose, diagnoseUnknown } from "../diagnostic.js";
import { library } from "../generated/library.js";
import { isOneOf, KEYWORDS, usageOf } from "../keywords.js";
import type { Definition, Location, Name, Statement } from "../syntax.js";

/** Fragments that use each other many times over could otherwise grow without end. */
const MAX_STATEMENTS = 50_000;

function isInLibrary({ source }: Location): boolean {
  return library.some(({ file, text }) => file === source.file && text === source.text);
}

/** What the steps of one compilation share: the fragments, and the errors so far. */
export class Context {
  readonly #fragments: ReadonlyMap<string, Definition>;
  readonly #diagnostics = new Map<string, Diagnostic>();
  readonly #inUse: Name[] = [];
  #statementCount = 0;

  constructor(fragments: ReadonlyMap<string, Definition>) {
    this.#fragments = fragments;
  }

  get diagnostics(): Diagnostic[] {
    return [...this.#diagnostics.values()];
  }

  report(at: Location, message: string, suggestion: string): void {
    this.#add(diagnose(at, message, suggestion), at);
  }

  /** Reports a name that is not one of `known`. */
  expect<T extends string>(name: Name, what: string, known: readonly T[]): T | undefined {
    if (isOneOf(known, name.text)) return name.text;
    this.#add(diagnoseUnknown(name, what, known), name.at);
    return undefined;
  }

  /**
   * Records an error once, even if its fragment is used twice. An error inside a library fragment is reported at the
   * `use` that brought it in.
   */
  #add(found: Diagnostic, at: Location): void {
    const use = isInLibrary(at) ? this.#inUse.findLast((name) => !isInLibrary(name.at)) : undefined;
    const diagnostic = use
      ? diagnose(use.at, `fragment \`${use.text}\` cannot be used here`, `in it, ${found.message}`)
      : found;
    const { file, line, column, message } = diagnostic;
    const key = JSON.stringify([file, line, column, message]);
    if (!this.#diagnostics.has(key)) this.#diagnostics.set(key, diagnostic);
  }

  misplaced(statement: Statement, place: string): void {
    const keyword = "keyword" in statement ? statement.keyword : statement.type;
    this.report(
      statement.at,
      `\`${keyword}\` does not belong ${place}`,
      `move it, or remove it: ${usageOf(keyword)}`,
    );
  }

  /** Visits each statement, expanding every `use` into the statements of its fragments. */
  visit(statements: readonly Statement[], visitor: (statement: Statement) => void): void {
    for (const statement of statements) {
      this.#statementCount += 1;
      if (this.#statementCount === MAX_STATEMENTS) {
        this.report(
          statement.at,
          `more than ${MAX_STATEMENTS} statements`,
          "split the pack, or use fewer fragments",
        );
      }
      if (this.#statementCount >= MAX_STATEMENTS) return;
      if (statement.type === "unknown") this.expect(statement.name, "statement", KEYWORDS);
      else if (statement.type !== "use") visitor(statement);
      else for (const name of statement.names) this.#use(name, visitor);
    }
  }

  #use(name: Name, visitor: (statement: Statement) => void): void {
    this.expect(name, "fragment", [...this.#fragments.keys()]);
    if (this.#inUse.some(({ text }) => text === name.text)) {
      this.report(
        name.at,
        `fragment \`${name.text}\` uses itself`,
        "move the shared rules to a fragment of their own",
      );
      return;
    }
    this.#inUse.push(name);
    this.visit(this.#fragments.get(name.text)?.statements ?? [], visitor);
    this.#inUse.pop();
  }
}
