import { classify, createCondenser, Registry } from "@pith/core";
import { DISPLAY_CAP } from "@pith/core/internal";
import fc from "fast-check";
import { expect, it } from "vitest";
import { officialPacks, recordedSamples } from "./official-packs.js";

const MARKER = 512;
const registry = new Registry(officialPacks.map(({ pack }) => pack));
const utf8 = new TextEncoder();

const sample = fc.constantFrom(...recordedSamples);
const sliceOfSample = fc.tuple(sample, fc.nat(), fc.nat(9000)).map(([{ output }, start, length]) => {
  const from = start % (output.length + 1);
  return output.subarray(from, from + length);
});
const awkwardText = fc.constantFrom(
  "\r",
  "\r\n",
  "\n",
  "\x1b[31m",
  "\0",
  "日本語",
  "🦀",
  "error: x",
  "{",
  " ",
  "x",
);
const piece = fc.oneof(
  sample.map(({ output }) => output),
  sliceOfSample,
  fc.uint8Array({ maxLength: 3000, size: "max" }),
  fc
    .tuple(awkwardText, fc.constantFrom(1, 2, 700, 5000))
    .map(([text, times]) => utf8.encode(text.repeat(times))),
);
const run = fc.record({
  command: fc.oneof(
    sample.map(({ command }) => command),
    fc.string(),
  ),
  exitCode: fc.oneof(fc.constant(0), fc.integer({ min: 1, max: 255 })),
  output: fc.array(piece, { maxLength: 6 }).map((pieces) => Buffer.concat(pieces)),
  runId: fc.constant("k3f9x"),
});

const check = (...args) => fc.assert(fc.property(...args), { seed: 20_261_231, numRuns: 250 });

it("a display is valid text, within the cap, and never longer than the output", () => {
  check(run, (input) => {
    const { display, whole, notices } = classify(input, registry);
    // Of a whole output, the caller passes on the original bytes.
    if (whole) expect(display).toBe(input.output.toString());
    const size = whole ? input.output.length : Buffer.byteLength(display);
    expect(size).toBeLessThanOrEqual(Math.min(input.output.length, DISPLAY_CAP + MARKER));
    expect(display.isWellFormed()).toBe(true);
    expect(notices).toEqual([]);
  });
});

it("a non-zero exit is never called a success, and whatever is cut can be recalled", () => {
  check(run, (input) => {
    const { display, whole, verdict, kind } = classify(input, registry);
    expect(kind === "Failure").toBe(input.exitCode !== 0);
    if (input.exitCode !== 0) expect(verdict).not.toBe("passed");
    if (whole) return;
    expect(display).toContain("pith recall k3f9x");
    if (input.exitCode !== 0) expect(display).not.toMatch(/^✓/);
  });
});

it("the result is the same whole or in chunks", () => {
  check(run, fc.array(fc.integer({ min: 1, max: 700 }), { minLength: 1 }), (input, sizes) => {
    const condenser = createCondenser(input, registry);
    for (let start = 0, turn = 0; start < input.output.length; turn += 1) {
      const size = sizes[turn % sizes.length];
      condenser.write(input.output.subarray(start, start + size));
      start += size;
    }
    expect(classify(input, registry)).toMatchObject(condenser.finish(input));
  });
});
