// The compiled form of `.pat` files: plain JSON, with no code in it. The compiler's build copies this file, so it
// imports nothing.

/** Increase this when the compiled form changes incompatibly. The engine skips packs of any other version. */
export const API_VERSION = 1;

/** The pattern of this name reads whatever the others do not claim. */
export const GENERIC_PATTERN = "generic";

/** The engine writes the lines of a JUnit or SARIF report for the pattern of that name. */
export const STANDARD_PATTERNS = ["junit", "sarif"] as const;

export interface Pack {
  readonly apiVersion: number;
  readonly name: string;
  readonly patterns: readonly Pattern[];
}

/** `status` is for tests, builds and installs. Under `lint`, warnings are what the user asked for. */
export type Category = "status" | "lint" | "content" | "data";

export type HoleType = "int" | "number" | "word" | "path" | "text" | "rest" | "indent" | "gap" | "space";

export type TemplatePart =
  | string
  | { readonly type: HoleType; readonly name?: string }
  | { readonly choices: readonly string[]; readonly name?: string };

/**
 * Plain text that every matching line holds: one piece from each list. Looking for it is far cheaper than matching.
 * Letter case does not count. `0` stands for any run of digits, a space for any run of white space, and a line feed for
 * either end of the line. The first list is what the engine looks for on every line, so its pieces are short and rare.
 */
export type Hints = readonly (readonly string[])[];

export type Alternative = { readonly hints?: Hints } & (
  | { readonly template: readonly TemplatePart[]; readonly anywhere?: true }
  | { readonly regex: string; readonly ignoreCase?: true }
);

/** Matches a line when any alternative does. The first that matches gives the captures. */
export type Matcher = readonly Alternative[];

/** How far a block reaches past its first line. It ends as soon as any clause says so. */
export interface Extent {
  readonly indented?: true;
  readonly until?: Matcher;
  readonly through?: Matcher;
  readonly while?: Matcher;
  /** It ends at the first blank line after a line that matches. */
  readonly past?: Matcher;
  readonly lines?: number;
  /** Lines before the first that belong to the block too. */
  readonly above?: number;
}

export type LineRole = "keep" | "source" | "drop";

export interface BodyRule {
  readonly kind:
    | LineRole
    | "find"
    | "frame"
    | "quote"
    | "output"
    | "diff"
    | "caret"
    | "also"
    | "cancel"
    | "stop";
  readonly match: Matcher;
  /** For `find`, the last match wins. For `frame`, the last frame is the innermost. */
  readonly last?: true;
}

/** What becomes of the lines of a block. */
export interface Body {
  readonly rules: readonly BodyRule[];
  readonly otherwise?: LineRole | "output";
  /** A frame whose line holds one of these is not the user's own. */
  readonly library?: readonly string[];
  readonly limit?: number;
  /** Fields to fill in, as text and the names of captures. */
  readonly set?: Readonly<Record<string, readonly (string | { readonly capture: string })[]>>;
}

export type RuleKind =
  | "noise"
  | "note"
  | "tally"
  | "problem"
  | "warning"
  | "failed"
  | "passed"
  | "test"
  | "incomplete"
  | "section"
  | "within";

export interface Rule {
  readonly kind: RuleKind;
  readonly match: Matcher;
  readonly extent?: Extent;
  readonly body?: Body;
  /** The rules that apply inside a `within`. */
  readonly rules?: readonly Rule[];
  /** `file:line` of the rule's source. */
  readonly at: string;
}

export type Aggregate = "sum" | "max" | "last" | "count" | "distinct";

export type Expression =
  | number
  | { readonly aggregate: Aggregate; readonly of: string }
  | { readonly operator: "+" | "-"; readonly left: Expression; readonly right: Expression };

export interface Check {
  readonly comparison: "==" | "!=" | "<=" | ">=" | "<" | ">";
  readonly left: Expression;
  readonly right: Expression;
}

export type SummaryPart =
  | string
  | { readonly value: Expression }
  | { readonly plural: true }
  | { readonly optional: readonly SummaryPart[] };

/** A value of a record. The keys lead through objects, and through the first item of a list. */
export interface FieldPart {
  readonly field: readonly string[];
  /** It is taken from the nearest object around the record that has it. */
  readonly isOuter?: true;
  /** It has to be there, and is not written. */
  readonly isHidden?: true;
  /** It has to have this value. */
  readonly equals?: string;
  readonly plus?: number;
}

export type RecordPart = string | FieldPart | { readonly optional: readonly RecordPart[] };

/** Writes lines in the place of each object at a path of a JSON or XML document, if it has the fields that they name. */
export interface RecordRule {
  /** Keys. `[]` is any item of a list, and `..` any number of levels. */
  readonly path: readonly string[];
  readonly lines: readonly (readonly RecordPart[])[];
}

export interface Pattern {
  readonly name: string;
  readonly label?: string;
  /** Each is a program, then the subcommands and flags that must be there. `*` stands for any characters. */
  readonly commands?: readonly (readonly string[])[];
  /** Commands that run the command in their arguments. */
  readonly wrappers?: readonly (readonly string[])[];
  /** Flags that ask for output which must be left alone. */
  readonly unless?: readonly string[];
  readonly detect?: Matcher;
  readonly category?: Category;
  /** Exit codes that are answers, not failures. */
  readonly answers?: readonly number[];
  readonly prefix?: Matcher;
  /** Text put before each gap's marker, so that a tool such as `git apply` rejects the shortened copy. */
  readonly marker?: string;
  readonly records?: readonly RecordRule[];
  readonly rules: readonly Rule[];
  readonly checks?: readonly Check[];
  readonly summaries?: readonly (readonly SummaryPart[])[];
}
