// Seeded properties of the reader, over the failing samples of every official pack.
import { classify, explain, Registry } from "@pith/core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { officialPacks, recordedSamples } from "./official-packs.js";

const registry = new Registry(officialPacks.map(({ pack }) => pack));
const textOf = ({ output }) => Buffer.from(output).toString();
const read = ({ command, exitCode }, output) => classify({ command, exitCode, output }, registry);

/** The errors that a tool's pack read. */
function errorsOf(sample, output = textOf(sample)) {
  return read(sample, output)
    .problems.filter(({ severity, pattern }) => severity === "error" && pattern !== "generic")
    .map(({ name, file, line, message }) => ({ name, file, line, message }));
}

const failing = recordedSamples.filter((sample) => sample.exitCode !== 0 && errorsOf(sample).length > 0);
const failingSample = fc.constantFrom(...failing);
const check = (numRuns, ...args) => fc.assert(fc.property(...args), { seed: 20_261_231, numRuns });

/** A document is read as one only where it starts at the margin. */
const isText = ({ command }) => !/json/.test(command);
const second = (n) => String(n % 60).padStart(2, "0");
const prefix = fc.constantFrom(
  (n) => `2026-03-01T10:00:${second(n)}.1234567Z `,
  (n) => `test (linux)\tRun the tests\t2026-03-01T10:00:${second(n)}.1234567Z `,
  (n) => `[10:00:${second(n)}] `,
  (n) => `#12 ${n}.${second(n)} `,
  () => "[info] ",
);

it("a failing sample gives the same problems behind a shared prefix", () => {
  check(150, failingSample, prefix, (sample, prefixOf) => {
    const lines = textOf(sample).split(/(?<=\n)/);
    fc.pre(lines.length >= 4 && isText(sample));
    expect(errorsOf(sample, lines.map((line, n) => prefixOf(n) + line).join(""))).toEqual(errorsOf(sample));
  });
});

const LOG = Array.from({ length: 16_000 }, (_, n) => `served request ${n} in ${n % 90} ms\n`);

it("a failing sample gives the same problems wherever it stands in a long log", () => {
  check(40, failingSample, fc.integer({ min: 100, max: LOG.length - 100 }), (sample, position) => {
    const within = (from, to) =>
      `${LOG.slice(from, position).join("")}${textOf(sample)}\n${LOG.slice(position, to).join("")}`;
    expect(errorsOf(sample, within(0, LOG.length))).toEqual(
      errorsOf(sample, within(position - 100, position + 100)),
    );
  });
});

const passing = recordedSamples.filter(
  (sample) => sample.exitCode === 0 && read(sample, textOf(sample)).verdict === "passed",
);
const passingSample = fc.constantFrom(...passing);

it("a failing sample gives the same problems between the steps of other tools", () => {
  const step = (sample) => `##[group]Run ${sample.command}\n##[endgroup]\n${textOf(sample)}\n`;
  check(150, passingSample, failingSample, passingSample, (before, sample, after) => {
    const failed = `${step(sample)}##[error]Process completed with exit code 1.\n`;
    const job = { command: "fetch-log", exitCode: 1 };
    expect(errorsOf(job, step(before) + failed + step(after))).toEqual(errorsOf(sample));
  });
});

it("every line is shown, is part of a problem, or is inside a named omission", () => {
  const samples = fc.array(fc.constantFrom(...recordedSamples), { minLength: 1, maxLength: 4 });
  check(150, samples, (chosen) => {
    const output = chosen.map(textOf).join("\n");
    const limits = { smallThreshold: 0, dataBudget: 2000, displayCap: 6000 };
    const { classification, lines } = explain({ ...chosen[0], output, limits }, registry);
    const { parts, problems, display } = classification;
    fc.pre(parts !== undefined);
    const spans = [...parts, ...problems].flatMap(({ span }) => span ?? []);
    // A line that says which test failed is merged with that test's report, wherever the two stand.
    const isAccountedFor = ({ number, text, rule }) =>
      spans.some(({ from, to }) => from <= number && number <= to) ||
      display.includes(text.trim()) ||
      rule?.kind === "failed";
    expect(lines.filter((line) => !isAccountedFor(line))).toEqual([]);
  });
});
