import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { idIn } from "../../packages/cli/test/sandbox.js";
import { SHIP_PATTERN } from "../../packages/cli/test/ship.js";
import { view, workplace } from "./page.js";

const repeat = (count, line) => Array.from({ length: count }, (_, index) => `${line(index + 1)}\n`).join("");
const SUNK = `${repeat(500, (n) => `loaded crate ${n}`)}FAIL the anchor holds\n  expected 3 chains, got 2\n500 aboard, 1 lost\n`;

/** The page of a stored run of `ship`, once it has the display that the agent got. */
async function viewRun({ output = SUNK, pattern = SHIP_PATTERN, ...options } = {}) {
  const box = workplace();
  if (pattern) box.write(`${box.home}/.config/pith/patterns/ship.pat`, pattern);
  const { stdout } = await box.pith(["filter", "--command", "ship", "--exit", "1"], { input: output });
  const viewer = await view(box, [idIn(stdout)], options);
  await viewer.textOf("#parts").toBe(stdout);
  if (pattern) await viewer.textOf("#findings").toContain("ship applies");
  return viewer;
}

describe("a stored run", () => {
  test("has each line's fate and rule, and the rule opens in the editor", async () => {
    const { page, textOf, selected } = await viewRun();
    await page.getByRole("button", { name: "the anchor holds" }).click();
    await selected().toBe("FAIL the anchor holds");
    const rows = await page
      .locator(".row")
      .evaluateAll((all) =>
        all
          .slice(-4)
          .map((row) => [row.querySelector(".dot").ariaLabel, row.querySelector(".label").textContent]),
      );
    expect(rows).toEqual([
      ["left out", "noise ship.pat:3"],
      ["summarised", "problem ship.pat:4"],
      ["shown", "problem ship.pat:4"],
      ["summarised", "tally ship.pat:5"],
    ]);
    await textOf("#statistics").toContain("500 of 503 lines left out");
    await page.getByRole("button", { name: "Open ship.pat:4" }).click();
    await textOf(".cm-activeLine").toContain('problem "FAIL {name}"');
  });

  test("works from the keyboard: an omission, search, and only the lines left out", async () => {
    const { page, textOf, selected } = await viewRun();
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await page.locator(".omission").press("Enter");
    await press("ArrowDown");
    await selected().toBe("loaded crate 2");
    await press("/");
    await page.keyboard.type("CRATE 49");
    await press("Enter", "Enter", "Shift+Enter");
    await selected().toBe("loaded crate 490");
    await textOf("#matches").toBe("2 of 11");
    await textOf("[aria-selected=true] mark").toBe("crate 49");
    await press("Escape", "h", "End");
    await selected().toBe("loaded crate 500");
    await press("h", "End");
    await selected().toBe("500 aboard, 1 lost");
    await page.getByLabel("Pattern source").press("Shift+Tab");
    expect(await page.evaluate(() => document.activeElement.closest(".cm-content"))).toBeNull();
  });

  test("of 100,000 lines draws only those in view, and says how a line was ranked", async () => {
    const output = repeat(100_000, (n) => (n === 61_000 ? "disk refused the write" : `copied block ${n}`));
    const { page, textOf, selected } = await viewRun({ output, pattern: "" });
    await page.getByLabel("Search the output").fill("refused");
    await textOf("#detail").toMatch(/^Line 61000\. Shown\. It scores \+[\d.]+: signs of trouble/);
    await page.locator(".omission").last().click();
    await textOf("#detail").toMatch(/^Line 610\d\d\. Left out, as one of many similar lines/);
    await page.keyboard.press("End");
    await selected().toBe("copied block 100000");
    expect(await page.locator(".row").count()).toBeLessThan(100);
  });

  test("of one line of JSON lists its records, and an omission leads to those left out", async () => {
    const crates = Array.from({ length: 3000 }, (_, id) => ({ id, state: id === 2000 ? "sunk" : "aboard" }));
    const { page, textOf, selected } = await viewRun({ output: JSON.stringify({ crates }), pattern: "" });
    await textOf("#banner").toContain("The output holds JSON");
    await page.locator(".omission").last().click();
    await selected().toMatch(/^\.crates\[20\d\d\]/);
    await textOf("#detail").toContain("Left out");
    await page.getByLabel("Search the output").fill("sunk");
    await textOf("#detail").toContain("Shown");
  });

  test("is always text, never markup", async () => {
    const markup = "</script><!--<script><img src=x onerror=console.log(1)> &amp; \u2028 é😀";
    const { page, selected } = await viewRun({ output: SUNK.replace("expected", markup) });
    await page.getByLabel("Search the output").fill("<img src");
    await selected().toContain(markup);
    expect(await page.locator("img[src=x]").count()).toBe(0);
  });

  test("fits a narrow window, with a pane at a time, and follows the colour scheme", async () => {
    const { page, selected } = await viewRun({ viewport: { width: 360, height: 640 } });
    for (const name of ["Pattern", "Output", "Display"]) {
      await page.getByRole("button", { name, exact: true }).click();
      expect(await page.locator(".pane:visible").getAttribute("aria-label")).toBe(name);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    }
    await page.locator(".omission").click();
    await selected().toBe("loaded crate 1");
    expect(await page.locator("#output").isVisible()).toBe(true);

    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const light = await background();
    await page.emulateMedia({ colorScheme: "dark" });
    expect(await background()).not.toBe(light);
  });
});

describe("the editor", () => {
  test("has errors, claims, checks and the display follow the text", async () => {
    const { page, textOf, writePattern } = await viewRun();
    await expect.poll(() => page.locator(".claims").allTextContents()).toEqual(["500", "2", "1"]);
    await writePattern(SHIP_PATTERN.replace("noise", "noize").replace('} aboard"\n', '} safe"\n'));
    await textOf("#findings").toContain("unknown statement `noize`");
    await textOf(".cm-lintRange-error").toBe("noize");
    await page.getByRole("button", { name: "Change to noise" }).click();
    await textOf(".verdict").toContain("1 lost, 500 safe");
    await writePattern(SHIP_PATTERN.replace("FAIL", "BROKE"));
    await textOf("#findings").toContain("fails: count(problem) is 0, sum(failed) is 1");
    await expect.poll(() => page.locator(".claims").allTextContents()).toEqual(["500", "0", "1"]);
  });

  test("completes, formats, copies and downloads", async () => {
    const { page, textOf, writePattern } = await viewRun();
    await writePattern("pattern ship {\n");
    await page.keyboard.type("comm");
    await textOf(".cm-tooltip-autocomplete [aria-selected]").toBe("command");
    await writePattern(SHIP_PATTERN.replaceAll("\n  ", "\n"));
    await page.getByRole("button", { name: "Format" }).click();
    await page.getByRole("button", { name: "Copy" }).click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(SHIP_PATTERN);
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name: "Download" }).click(),
    ]);
    expect([download.suggestedFilename(), readFileSync(await download.path(), "utf8")]).toEqual([
      "ship.pat",
      SHIP_PATTERN,
    ]);
  });

  test("outlives a regex that stalls", async () => {
    const { textOf, writePattern } = await viewRun({ output: `${"a".repeat(1500)}!\n${SUNK}` });
    await writePattern(SHIP_PATTERN.replace('"loaded {...}"', "/^a*a*a*a*a*a*$/"));
    await textOf("#banner").toContain("took too long");
    await writePattern(SHIP_PATTERN.replace('} aboard"\n', '} safe"\n'));
    await textOf(".verdict").toContain("500 safe");
  });
});

describe("the playground", () => {
  test("opens a pack's sample with its pattern, and reads it as the tester does", async () => {
    const { page, textOf } = await view(workplace());
    await page.getByLabel("Sample").selectOption("@pith/pack-cargo/test-failures");
    const display = new URL("../../packages/packs/cargo/samples/test-failures/display.txt", import.meta.url);
    await textOf("#parts").toBe(readFileSync(display, "utf8"));
    await textOf("#findings").toContain("cargo-test applies to the command");
  });

  test("reads pasted output with a new pattern, and says when the agent would get it whole", async () => {
    const { page, textOf, paste, writePattern } = await view(workplace());
    await paste("loaded crate 1\r\n1 aboard, 0 lost\r\n");
    await writePattern(SHIP_PATTERN);
    await textOf("#findings").toContain("No pattern here applies");
    await page.getByLabel("Command").fill("ship");
    await page.getByLabel("Exit").fill("0");
    await textOf(".verdict").toBe("✓ ship: 1 aboard\n");
    await textOf("#banner").toContain("The agent gets this output whole.");
  });

  test("refuses too much output, with its size", async () => {
    const { textOf, paste } = await view(workplace());
    await paste("x\n".repeat(500_001));
    await textOf("#banner").toContain("1,000,002 bytes in 500,001 lines");
  });
});
