// Runs the engine, away from the page, so that neither a long run nor a slow regex can freeze it.
import { printDisplay, Registry, type Span, type Trace, trace } from "@pith/core";
import { claimsByRule, estimateTokens } from "@pith/core/internal";
import { asGiven, withoutColour } from "./given.js";
import type { Answer, PrintedPart, Question, Reason } from "./messages.js";
import { reasonFor } from "./reasons.js";

function printParts(traced: Trace, cwd: string | undefined): PrintedPart[] {
  const { parts, readParts, condensed, classification } = traced;
  if (!parts || condensed === undefined) return [{ kind: "whole", text: classification.display }];
  const printed = parts.map((part, index) => {
    const asRead = readParts?.[index] ?? part;
    return {
      kind: part.kind,
      text: printDisplay([part], { cwd }),
      span: "span" in asRead ? asRead.span : undefined,
    };
  });
  const footer = condensed.slice(printed.reduce((length, { text }) => length + text.length, 0));
  return [...printed, { kind: "footer", text: footer }];
}

function displayOf(traced: Trace, { run, given }: Question): Pick<Answer, "parts" | "otherDisplay"> {
  const parts = printParts(traced, run.cwd).map((part) => ({ ...part, text: withoutColour(part.text) }));
  if (given === undefined) return { parts, otherDisplay: undefined };
  const same = asGiven(parts, given);
  return { parts: same ?? parts, otherDisplay: same ? undefined : withoutColour(given) };
}

function reasonsOf({ lines, fates }: Trace): Pick<Answer, "reasons" | "reasonIndexes"> {
  const reasons: Reason[] = [];
  const indexes = new Map<string, number>();
  const reasonIndexes = new Uint32Array(lines.length);
  for (const [position, line] of lines.entries()) {
    const reason = reasonFor(line, fates[position] as Trace["fates"][number]);
    const key = reason.label + reason.sentence;
    if (!indexes.has(key)) indexes.set(key, reasons.push(reason) - 1);
    reasonIndexes[position] = indexes.get(key) as number;
  }
  return { reasons, reasonIndexes };
}

function firstProblemOf({ readParts, fates }: Trace): Span | undefined {
  const problems = readParts?.filter((part) => part.kind === "problem") ?? [];
  const error = problems.find(({ severity }) => severity === "error");
  if (error) return error.span;
  const [strongest] = fates
    .filter(({ fate, terms }) => fate === "shown" && terms !== undefined)
    .sort((a, b) => (b.score ?? 0) - (a.score ?? 0));
  return strongest ? { from: strongest.number, to: strongest.number } : problems[0]?.span;
}

function answer(question: Question): Answer {
  const { run, packs, edited } = question;
  const registry = new Registry();
  for (const { pack, origin } of packs) registry.register(pack, origin);
  const traced = trace(run, registry);
  const { classification, lines, fates, whyWhole, hasRecords, patterns } = traced;
  const editedPack = packs.find(({ pack }) => pack.name === edited)?.pack;
  const text = fates.map(({ printed }) => printed).join("\n");
  const output = hasRecords ? run.output : text;
  const clashes = registry.issues.filter(({ pack }) => pack === edited).map(({ message }) => message);
  return {
    text,
    numbers: Uint32Array.from(fates, ({ number }) => number),
    prefixLengths: Uint32Array.from(fates, ({ prefixLength }) => prefixLength),
    ...reasonsOf(traced),
    firstProblem: firstProblemOf(traced),
    ...displayOf(traced, question),
    whyWhole,
    hasRecords,
    tokens: { output: estimateTokens(output), display: estimateTokens(traced.condensed ?? output) },
    patterns,
    claims: editedPack ? claimsByRule(editedPack, lines) : new Map(),
    notices: [...classification.notices, ...clashes],
  };
}

addEventListener("message", ({ data }: MessageEvent<Question>) => postMessage(answer(data)));
