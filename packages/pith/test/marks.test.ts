import { stripVTControlCharacters } from "node:util";
import { explain, Registry, trace } from "@pith/core";
import { expect, it } from "vitest";
import { withoutHints } from "../../core/test/helpers.js";
import { officialPacks, recordedSamples } from "./official-packs.js";

const registry = new Registry(officialPacks.map(({ pack }) => pack));
const squeeze = (text) => stripVTControlCharacters(text).trim().replace(/\s+/g, " ");

it("no line that a display prints is marked as left out, and each that is marked as shown is printed", () => {
  const wrong = recordedSamples.flatMap((sample) => {
    const { condensed, fates, lines, hasRecords } = trace(sample, registry);
    if (condensed === undefined) return [];
    const marked = fates.map(({ fate }, index) => ({ fate, text: squeeze(lines[index].text) }));
    const shown = new Set(marked.filter(({ fate }) => fate === "shown").map(({ text }) => text));
    const printed = new Set(condensed.split("\n").map(squeeze));
    const whole = squeeze(condensed);
    // A long line may be cut, and a row of a listing may have its path above it.
    const isPrinted = (text) =>
      whole.includes(text.slice(0, 60)) || whole.includes(text.replace(/^.*?\.\w+(?=[-:]\d)|^\S*\//, ""));
    // Of several equal lines, the display may have one.
    const isHidden = ({ fate, text }) =>
      fate !== "shown" && fate !== "blank" && printed.has(text) && !shown.has(text);
    const isMissing = ({ fate, text }) => fate === "shown" && !hasRecords && !isPrinted(text);
    return marked
      .filter((line) => isHidden(line) || isMissing(line))
      .map((line) => ({ sample: sample.name, ...line }));
  });
  expect(wrong).toEqual([]);
});

it("packs that an earlier release compiled, with no hints, claim the same lines", () => {
  const claims = (sample, patterns) =>
    explain(sample, patterns).lines.map(({ rule, generic }) => (rule ?? generic)?.at);
  for (const sample of recordedSamples)
    expect(claims(sample, withoutHints(registry)), sample.name).toEqual(claims(sample, registry));
});
