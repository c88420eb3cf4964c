import type { Captures } from "../match/matcher.js";
import type { Aggregate, Check, Expression, SummaryPart } from "../pack.js";
import { detach } from "../text/size.js";

export type Value = number | string | undefined;
/** `undefined` when nothing of that name was captured. */
export type Lookup = (aggregate: Aggregate, name: string) => Value;

interface Total {
  sum: number;
  max: number;
  count: number;
  last: string;
}

/** What the `tally` rules of one pattern captured, added up. */
export class Totals {
  readonly #byName = new Map<string, Total>();

  add(captures: Captures): void {
    for (const [name, text] of Object.entries(captures)) {
      const total = this.#byName.get(name) ?? { sum: 0, max: 0, count: 0, last: "" };
      const amount = Number(text.replaceAll(",", "")) || 0;
      total.sum += amount;
      total.max = Math.max(total.max, amount);
      total.count += 1;
      total.last = detach(text.trim());
      this.#byName.set(name, total);
    }
  }

  get(aggregate: Aggregate, name: string): Value {
    return this.#byName.get(name)?.[aggregate === "distinct" ? "count" : aggregate];
  }
}

function evaluate(expression: Expression, lookup: Lookup): Value {
  if (typeof expression === "number") return expression;
  if ("aggregate" in expression) return lookup(expression.aggregate, expression.of);
  const [left, right] = [evaluate(expression.left, lookup), evaluate(expression.right, lookup)];
  if (left === undefined && right === undefined) return undefined;
  return Number(left ?? 0) + (expression.operator === "+" ? 1 : -1) * Number(right ?? 0);
}

const COMPARISONS: Readonly<Record<Check["comparison"], (left: number, right: number) => boolean>> = {
  "==": (left, right) => left === right,
  "!=": (left, right) => left !== right,
  "<=": (left, right) => left <= right,
  ">=": (left, right) => left >= right,
  "<": (left, right) => left < right,
  ">": (left, right) => left > right,
};

export function passes({ comparison, left, right }: Check, lookup: Lookup): boolean {
  return COMPARISONS[comparison](Number(evaluate(left, lookup) ?? 0), Number(evaluate(right, lookup) ?? 0));
}

/** `undefined` when a value is missing. In an optional part, zero counts as missing. */
function fill(parts: readonly SummaryPart[], lookup: Lookup, isOptional: boolean): string | undefined {
  let text = "";
  let lastValue: Value;
  for (const part of parts) {
    if (typeof part === "string") text += part;
    else if ("optional" in part) text += fill(part.optional, lookup, true) ?? "";
    else if ("plural" in part) text += Number(lastValue) === 1 ? "" : "s";
    else {
      lastValue = evaluate(part.value, lookup);
      if (lastValue === undefined || (isOptional && Number(lastValue) === 0)) return undefined;
      text += typeof lastValue === "number" ? String(Math.round(lastValue * 100) / 100) : lastValue;
    }
  }
  return text;
}

/** The first template that has all its values. */
export function summarise(
  templates: readonly (readonly SummaryPart[])[],
  lookup: Lookup,
): string | undefined {
  const filled = templates.map((template) => fill(template, lookup, false)?.replace(/^[,; ]+|[,; ]+$/g, ""));
  return filled.find((text) => text);
}
