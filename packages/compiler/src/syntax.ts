// The nodes that grammar.peggy builds.
import type { BodyRule, Check, RecordRule, RuleKind } from "./generated/pack.js";

export interface Source {
  /** The name that errors give. */
  readonly file: string;
  readonly text: string;
}

interface Position {
  readonly offset: number;
  readonly line: number;
  readonly column: number;
}

export interface Location {
  readonly source: Source;
  readonly start: Position;
  readonly end: Position;
}

interface Node<Type extends string> {
  readonly type: Type;
  readonly at: Location;
}

export interface Name {
  readonly text: string;
  readonly at: Location;
}

export type HoleNode = Node<"hole"> & { readonly name: string | undefined; readonly kind: string };
export type ChoicesNode = Node<"choices"> & { readonly name: string | undefined; readonly choices: string[] };
export type TemplatePartNode =
  string | HoleNode | ChoicesNode | (Node<"optional"> & { readonly parts: readonly TemplatePartNode[] });

export type TemplateNode = Node<"template"> & {
  readonly parts: readonly TemplatePartNode[];
  readonly anywhere: boolean;
};
export type RegexNode = Node<"regex"> & { readonly source: string; readonly ignoreCase: boolean };
export type MatcherNode = readonly (TemplateNode | RegexNode)[];

export type ClauseNode = Node<"clause"> &
  (
    | { readonly keyword: "indented" }
    | { readonly keyword: "until" | "through" | "while" | "past"; readonly matcher: MatcherNode }
    | { readonly keyword: "lines" | "above"; readonly count: number }
  );

export type ExpressionNode =
  | number
  | (Node<"call"> & { readonly aggregate: Name; readonly of: Name })
  | (Node<"operation"> & {
      readonly operator: "+" | "-";
      readonly left: ExpressionNode;
      readonly right: ExpressionNode;
    });

export type SummaryPartNode =
  | string
  | Node<"plural">
  | (Node<"value"> & { readonly value: ExpressionNode })
  | (Node<"optional"> & { readonly parts: readonly SummaryPartNode[] });

export type RuleNode = Node<"rule"> & {
  readonly keyword: RuleKind | BodyRule["kind"] | "detect" | "prefix";
  readonly last: boolean;
  readonly matcher: MatcherNode;
  readonly clauses: readonly ClauseNode[];
  readonly block: readonly Statement[] | undefined;
};

export type Statement =
  | RuleNode
  | (Node<"commands"> & { readonly keyword: "command" | "wrapper"; readonly commands: string[][] })
  | (Node<"unless"> & { readonly flags: string[] })
  | (Node<"text"> & { readonly keyword: "label" | "marker"; readonly text: string })
  | (Node<"choice"> & { readonly keyword: "category" | "otherwise"; readonly name: Name })
  | (Node<"answers"> & { readonly codes: number[] })
  | (Node<"limit"> & { readonly count: number })
  | (Node<"library"> & { readonly marks: string[] })
  | (Node<"use"> & { readonly names: readonly Name[] })
  | (Node<"set"> & { readonly field: Name; readonly template: TemplateNode })
  | (Node<"check"> & {
      readonly left: ExpressionNode;
      readonly comparison: Check["comparison"];
      readonly right: ExpressionNode;
    })
  | (Node<"summary"> & { readonly parts: readonly SummaryPartNode[] })
  | (Node<"record"> & RecordRule)
  | (Node<"unknown"> & { readonly name: Name });

export type Definition = Node<"definition"> & {
  readonly keyword: Name;
  readonly name: Name;
  readonly statements: readonly Statement[];
};
