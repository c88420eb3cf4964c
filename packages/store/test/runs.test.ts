import { cpSync } from "node:fs";
import { join } from "node:path";
import {
  forget,
  getRun,
  rawLines,
  readArchive,
  readOutput,
  recall,
  saveArchive,
  statistics,
  sweep,
} from "@pith/store";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { scratchStore, storeRun } from "./scratch.js";

const seeded = { seed: 6, numRuns: 60 };
const YEAR = 365 * 86_400_000;

test("any bytes in any chunks come back exactly", () => {
  const store = scratchStore();
  fc.assert(
    fc.property(fc.array(fc.uint8Array({ maxLength: 3000, size: "max" })), (chunks) => {
      expect(readOutput(getRun(store, storeRun(store, chunks))).equals(Buffer.concat(chunks))).toBe(true);
    }),
    seeded,
  );
});

test("over the cap, both ends stay within it and lines keep their numbers", () => {
  const store = scratchStore({ maxRunBytes: 2000 });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 3000 }), fc.integer({ min: 1, max: 5000 }), (count, chunkSize) => {
      const text = Array.from({ length: count }, (_, index) => `${index + 1}\n`).join("");
      const run = getRun(store, storeRun(store, text.match(new RegExp(`[^]{1,${chunkSize}}`, "g")) ?? []));
      expect(run.size).toBeLessThanOrEqual(2000);
      expect(run.size + (run.gap?.bytes ?? 0)).toBe(text.length);
      expect(run.gap !== undefined).toBe(text.length > 2000);
      const lines = recall(store, { id: run.id }).excerpts[0].lines;
      expect([lines[0].number, lines.at(-1)?.number]).toEqual([1, count]);
      // Only the line that the gap opens in can be cut short.
      expect(lines.filter(({ number, text }) => text !== String(number)).length).toBeLessThanOrEqual(1);
    }),
    seeded,
  );
});

test("raw ranges are exact, across segments and in lines longer than one", () => {
  const store = scratchStore();
  const lines = [10, 70_000, 0, 65_535, 3, 140_000, 9].map(
    (length, n) => `${"é".repeat(length / 2)}${n}\r\n`,
  );
  const run = getRun(store, storeRun(store, lines));
  for (let from = 1; from <= lines.length; from++) {
    for (let to = from; to <= lines.length; to++) {
      expect(Buffer.concat([...rawLines(run, { from, to })]).toString()).toBe(
        lines.slice(from - 1, to).join(""),
      );
    }
  }
});

describe("archives", () => {
  test("outlast retention and the size cap, are searched, and go only when forgotten", () => {
    const store = scratchStore({ maxRunBytes: 1024, maxTotalBytes: 1024 });
    const text = `${"an earlier turn\n".repeat(500)}we chose tabs\n`;
    saveArchive(store, "abc123", text);
    saveArchive(store, "abc123", text);
    const run = storeRun(store, ["old"]);
    expect(sweep(store, Date.now() + YEAR)).toMatchObject([{ id: run }]);
    expect(readArchive(store, "abc123")).toBe(text);
    expect(recall(store, { query: "tabs" }).text).toContain("501: we chose tabs");
    forget(store, { ids: ["abc123"] });
    expect(readArchive(store, "abc123")).toBeUndefined();
  });
});

describe("formats", () => {
  test("a store written in version 1 opens", () => {
    const store = scratchStore();
    cpSync(join(import.meta.dirname, "version-1"), store.folders.state, { recursive: true });
    expect(getRun(store, "kfxm39")).toMatchObject({
      command: ["make", "test"],
      exitCode: 2,
      state: "complete",
    });
    expect(readOutput(getRun(store, "kfxm39")).toString()).toBe("cc main.c\nmain.c:3: error: no such type\n");
    expect(recall(store, { id: "kfxm39", query: "type" }).text).toContain("2: main.c:3");
    expect(getRun(store, "pbtw07")).toMatchObject({ state: "partial", size: 10 });
    vi.setSystemTime(new Date(2026, 0, 15, 12));
    expect(statistics(store, { days: 1 }).tools).toMatchObject([{ tool: "make", runs: 1 }]);
    vi.useRealTimers();
    sweep(store, Date.now() + YEAR);
    expect(readArchive(store, "a1b2c3d4e5")).toBe("user: keep the tabs\n");
  });
});
