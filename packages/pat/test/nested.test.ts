import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { testPack } from "@pith/pat/tester";
import { expect, it, onTestFinished } from "vitest";

/** The warnings for the example's failing sample, once its pattern has been edited. */
function warningsAfter(edit) {
  const folder = mkdtempSync(join(tmpdir(), "pith-nested-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(join(import.meta.dirname, "../../../examples/custom-pattern/.pith"), folder, { recursive: true });
  const file = join(folder, "patterns/roundtrip.pat");
  writeFileSync(file, edit(readFileSync(file, "utf8")));
  return testPack(folder)[0].warnings.join("\n");
}

const detecting = (line) => (text) => text.replace(/ {2}detect .*/, line);

it("an early detect, or none, gets no warning", () => {
  expect(warningsAfter((text) => text)).toBe("");
  expect(warningsAfter(detecting(""))).toBe("");
});

it("a detect on the totals starts too late", () => {
  expect(warningsAfter(detecting('detect "{:int} held, {:int} broke"'))).toContain(
    "starts too late: its `detect` first matches line 406, and the first failure is on line 400",
  );
});

it("a detect that matches nothing never starts", () => {
  expect(warningsAfter(detecting('detect "roundtrip {:word}"'))).toContain("never starts");
});

it("a pattern that hides what pith would show without it is worse than none", () => {
  const hidingValues = (text) => text.replace("indented", 'indented { drop "  wrote {...}" }');
  expect(warningsAfter(hidingValues)).toMatch(/worse than with no pattern: it loses .*"wrote 402"/);
});
