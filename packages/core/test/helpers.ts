import { compilePack } from "@pith/compiler";
import { classify as classifyWhole, createCondenser, Registry } from "@pith/core";
import { expect } from "vitest";

/** Odd, so that chunks end inside lines and inside characters. */
const CHUNK_SIZE = 61;
/** To try every rule on more bytes than this would make the tests slow. */
const MOST_WITHOUT_HINTS = 100_000;

const barePatterns = new WeakMap();

function barePattern(pattern) {
  if (!barePatterns.has(pattern)) {
    const json = JSON.stringify(pattern, (key, value) => (key === "hints" ? undefined : value));
    barePatterns.set(pattern, JSON.parse(json));
  }
  return barePatterns.get(pattern);
}

/** The same patterns with no hints, so that every rule is tried on every line. */
export function withoutHints({ patterns }) {
  return { patterns: patterns.map((entry) => ({ ...entry, pattern: barePattern(entry.pattern) })) };
}

const BUILT_IN = new Registry();

/** `classify`, which also checks that small chunks and patterns without hints give the same result. */
export function classify(run, registry = BUILT_IN) {
  const result = classifyWhole(run, registry);
  const bytes = Buffer.from(run.output);
  const condenser = createCondenser(
    run,
    bytes.length > MOST_WITHOUT_HINTS ? registry : withoutHints(registry),
  );
  for (let start = 0; start < bytes.length; start += CHUNK_SIZE)
    condenser.write(bytes.subarray(start, start + CHUNK_SIZE));
  const { display, verdict, problems } = condenser.finish(run);
  expect({ display, verdict, problems }).toEqual({
    display: result.display,
    verdict: result.verdict,
    problems: result.problems,
  });
  return result;
}

export const registryOf = (text) => new Registry([compilePack("test", [{ file: "test.pat", text }])]);

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1));

export const textOf = (...lines) => `${lines.flat().join("\n")}\n`;

/** A word of its own for each number. Lines that differ only in digits would count as alike. */
export const word = (number) => `z${String(number).replace(/\d/g, (digit) => "ghijklmnop"[digit])}`;
