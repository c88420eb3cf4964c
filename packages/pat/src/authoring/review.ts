// Decides whether a pattern that a model wrote may be kept.

import { PatError } from "@pith/compiler";
import { type Explanation, explain, type Matcher, type Pack, Registry, type Rule } from "@pith/core";
import { failedChecks } from "../tester/checks.js";
import { checkVariants } from "../tester/variants.js";
import { displayOf, errorLines, isShown } from "./error-lines.js";
import type { Recording } from "./recording.js";
import { compileSource } from "./write.js";

export interface Example extends Recording {
  readonly name: string;
  /** Text that the display must hold. */
  readonly facts: readonly string[];
}

function literalsOf(matcher: Matcher): string[] {
  const parts = matcher.flatMap((alternative) => ("template" in alternative ? alternative.template : []));
  return parts.filter((part) => typeof part === "string");
}

/**
 * The fixed words around the fields that rules capture. A display shows the fields without them, so they do
 * not count as lost.
 */
function captureLiterals(rules: readonly Rule[]): string[] {
  return rules.flatMap(({ kind, match, body, rules: inner = [] }) => {
    if (kind === "noise") return [];
    const capturing = body?.rules.filter((rule) => rule.kind === "find" || rule.kind === "frame") ?? [];
    return [match, ...capturing.map((rule) => rule.match)].flatMap(literalsOf).concat(captureLiterals(inner));
  });
}

function lostLines(example: Example, explanation: Explanation, pack: Pack): string[] {
  const before = displayOf(explain(example));
  const ignoredText = pack.patterns.flatMap(({ rules }) => captureLiterals(rules));
  const noise = explanation.lines.filter(({ rule }) => rule?.kind === "noise");
  const noiseLines = new Set(noise.map(({ text }) => text.trim()));
  return errorLines(example)
    .filter((line) => isShown(line, before, ignoredText))
    .filter((line) => !isShown(line, displayOf(explanation), noiseLines.has(line.trim()) ? [] : ignoredText));
}

function reviewOn(example: Example, pack: Pack): string[] {
  const registry = new Registry().register(pack, "user");
  const read = (output: string): Explanation => explain({ ...example, output }, registry);
  const explanation = read(example.output);
  const own = explanation.patterns.find((pattern) => pattern.pack === pack.name);
  if (!own) return [`the pattern does not apply to the command: ${example.command}`];

  const display = displayOf(explanation);
  const { verdict, notices } = explanation.classification;
  const isFalsePositive = verdict === "problems" && errorLines(example).length === 0;
  return [
    ...notices,
    ...(own.claimedLines === 0 ? ["no rule matches any line"] : []),
    ...failedChecks(own),
    ...(isFalsePositive ? ["the run succeeded, but the pattern reports errors in it"] : []),
    ...lostLines(example, explanation, pack).map((line) => `the display loses this error line: ${line}`),
    ...example.facts.filter((fact) => !display.includes(fact)).map((fact) => `the display loses: ${fact}`),
    ...checkVariants(example.output, explanation, read),
  ];
}

/** Every reason not to keep `source`. */
export function reviewPattern(name: string, source: string, examples: readonly Example[]): string[] {
  let pack: Pack;
  try {
    pack = compileSource(name, source);
  } catch (error) {
    if (error instanceof PatError) return [error.message];
    throw error;
  }
  const [pattern, ...others] = pack.patterns;
  if (pattern?.name !== name || others.length > 0) return [`the file must hold one pattern, named ${name}`];
  // A tool's output could talk the model into writing a pattern that silences other tools. So it may apply to
  // one program only.
  if (!pattern.commands || pattern.commands.some(([program = ""]) => program.includes("*"))) {
    return ["the pattern needs a `command` that spells out its program"];
  }
  if (pattern.detect || pattern.wrappers) return ["leave out `detect` and `wrapper`"];
  return examples.flatMap((example) => reviewOn(example, pack).map((fault) => `${example.name}: ${fault}`));
}
