import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import axe from "axe-core";
import { describe, expect, test } from "vitest";
import { filesUnder, idIn } from "../../packages/cli/test/sandbox.js";
import { SHIP_PATTERN } from "../../packages/cli/test/ship.js";
import { isFirefox, view, workplace } from "./page.js";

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
    expect(await page.getByLabel("Search the output").inputValue()).toBe("CRATE 49");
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
    await textOf("#remarks").toContain("The output holds JSON");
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

  test("fits a narrow window, with a pane at a time", async () => {
    const { page, selected } = await viewRun({ viewport: { width: 360, height: 640 } });
    for (const name of ["Pattern", "Output", "Display"]) {
      await page.getByRole("button", { name, exact: true }).click();
      expect(await page.locator(".pane:visible").getAttribute("aria-label")).toBe(name);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    }
    await page.locator(".omission").click();
    await selected().toBe("loaded crate 1");
    expect(await page.locator("#output").isVisible()).toBe(true);
  });

  // Firefox ESR cannot be told to prefer a scheme.
  test.skipIf(isFirefox)("follows the colour scheme", async () => {
    const { page } = await viewRun();
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const light = await background();
    await page.emulateMedia({ colorScheme: "dark" });
    expect(await background()).not.toBe(light);
  });
});

describe("the display that the agent read", () => {
  const runShip = (box, options) =>
    box.pith(["filter", "--command", "ship", "--exit", "1"], { input: SUNK, ...options });

  test("is shown from another folder, with its since line", async () => {
    const box = workplace();
    const cwd = `${box.root}/other`;
    mkdirSync(`${cwd}/.git`, { recursive: true });
    box.write(`${cwd}/.pith/patterns/ship.pat`, SHIP_PATTERN);
    await box.pith(["pattern", "trust"], { cwd });
    await runShip(box, { cwd });
    const { stdout } = await runShip(box, { cwd });
    expect(stdout).toContain("\nsince ");
    const { page, textOf } = await view(box, [idIn(stdout)]);
    await textOf("#parts").toBe(stdout);
    expect(await page.locator("#banner").isVisible()).toBe(false);
  });

  test("is offered beside the new one after the patterns changed", async () => {
    const box = workplace();
    const pattern = box.write(`${box.home}/.config/pith/patterns/ship.pat`, SHIP_PATTERN);
    const { stdout } = await runShip(box);
    rmSync(pattern);
    const { page, textOf } = await view(box, [idIn(stdout)]);
    await textOf("#banner").toContain("The agent read a different display");
    await textOf("#caption").toBe("what an agent would read now");
    await page.getByRole("button", { name: "Show what the agent read" }).click();
    await textOf("#parts").toBe(stdout);
  });

  test("is not claimed for a run that was stored without it", async () => {
    const box = workplace();
    const { stdout } = await runShip(box);
    const file = filesUnder(box.state).find((path) => path.endsWith(".run"));
    const withoutDisplay = (line) => `${JSON.stringify({ ...JSON.parse(line), display: undefined })}\n`;
    writeFileSync(file, readFileSync(file, "utf8").replace(/.*\n$/, withoutDisplay));
    const { textOf } = await view(box, [idIn(stdout)]);
    await textOf("#banner").toContain("stored without its display");
    await textOf("#caption").toBe("what an agent would read");
  });
});

describe("finding things", () => {
  const isInView = (page, selector) =>
    page.locator(selector).evaluate((found) => {
      const { x, y, height } = found.getBoundingClientRect();
      return found.contains(document.elementFromPoint(x + 2, y + height / 2));
    });

  test("the page opens at the first problem, and the legend stays", async () => {
    const { page, selected } = await viewRun();
    await selected().toBe("FAIL the anchor holds");
    expect(await isInView(page, "[aria-selected=true] .text")).toBe(true);
    expect(await isInView(page, "#legend")).toBe(true);
  });

  test("a match far to the right is scrolled to, or wrapped", async () => {
    const { page } = await viewRun({ output: `loaded ${"wide ".repeat(300)}needle\n${SUNK}` });
    await page.getByLabel("Search the output").fill("needle");
    expect(await isInView(page, "mark")).toBe(true);
    await page.getByLabel("Wrap").check();
    expect(await isInView(page, "mark")).toBe(true);
    expect(await page.locator("#lines").evaluate((list) => list.scrollWidth - list.clientWidth)).toBe(0);
  });

  test("timestamps can be hidden", async () => {
    const output = SUNK.replace(/^(?=.)/gm, "2025-03-01T10:00:00.1234567Z ");
    const { page, selected } = await viewRun({ output });
    await selected().toMatch(/^2025/);
    await page.getByLabel("Hide prefixes").check();
    await selected().toBe("FAIL the anchor holds");
  });

  test("the header and the list count the same lines as left out", async () => {
    const { page, textOf } = await viewRun({ output: SUNK.replaceAll("0\nloaded", "0\n\nloaded") });
    await page.getByLabel("Only left out").check();
    await textOf("#statistics").toContain("500 of 552 lines left out");
    expect(await page.locator(".row").first().getAttribute("aria-setsize")).toBe("500");
  });

  test("the panes are resized by a drag or a key", async () => {
    const { page } = await viewRun();
    const sizeOf = (selector) => page.locator(selector).boundingBox();
    await page.getByLabel("Width of the output").hover();
    await page.mouse.down();
    await page.mouse.move(400, 300);
    await page.mouse.up();
    expect((await sizeOf("#output")).width).toBeLessThan(410);
    const { height } = await sizeOf("#display");
    await page.getByLabel("Height of the display").press("ArrowDown");
    expect((await sizeOf("#display")).height).toBeGreaterThan(height);
  });

  test("the display is one stop for Tab, and each stop has a ring", async () => {
    const { page, textOf } = await viewRun();
    await page.getByLabel("Parts of the display").press("ArrowDown");
    await textOf(".part:focus").toContain("the anchor holds");
    await page.keyboard.press("Tab");
    expect(await page.evaluate(() => document.activeElement.id)).toBe("stack");
    for (const [label, ring] of [
      ["Lines of the output", "#lines"],
      ["Pattern source", ".cm-editor"],
    ]) {
      await page.getByLabel(label).press("ArrowDown");
      await expect
        .poll(() => page.locator(ring).evaluate((one) => getComputedStyle(one).outlineStyle))
        .toBe("solid");
    }
  });

  test.each(isFirefox ? ["light"] : ["light", "dark"])(
    "all text meets WCAG AA contrast in the %s scheme",
    async (colorScheme) => {
      const { page, textOf, writePattern } = await viewRun({ colorScheme });
      await writePattern(`# A comment\n${SHIP_PATTERN.replace("FAIL", "BROKE")}`);
      await textOf("#banner").toContain("different display");
      await page.getByLabel("Search the output").fill("crate 49");
      await page.evaluate(axe.source);
      const { violations, passes } = await page.evaluate(() =>
        window.axe.run({ runOnly: ["color-contrast"] }),
      );
      expect(violations.flatMap(({ nodes }) => nodes.map(({ failureSummary }) => failureSummary))).toEqual(
        [],
      );
      expect(passes[0].nodes.length).toBeGreaterThan(50);
    },
  );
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
    const { page, textOf, writePattern, download } = await viewRun();
    await writePattern("pattern ship {\n");
    await page.keyboard.type("comm");
    await textOf(".cm-tooltip-autocomplete [aria-selected]").toBe("command");
    await writePattern(SHIP_PATTERN.replaceAll("\n  ", "\n"));
    await page.getByRole("button", { name: "Format" }).click();
    await page.getByRole("button", { name: "Copy" }).click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(SHIP_PATTERN);
    expect(await download()).toEqual({ name: "ship.pat", text: SHIP_PATTERN });
  });

  test("keeps each file's edits and history, and warns until all are saved", async () => {
    const { page, textOf, writePattern, download } = await viewRun();
    const warnsOnLeaving = () =>
      page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
    const open = (index) => page.getByLabel("File").selectOption({ index });
    await writePattern(`# edited\n${SHIP_PATTERN}`);
    await open(0);
    await writePattern("pattern schemacheck { command schemacheck }");
    await textOf("#saving").toBe("Not copied or downloaded yet: mytool.pat, ship.pat.");
    expect((await download()).name).toBe("schemacheck.pat");
    await textOf("#saving").toMatch(
      /^Save it as schemacheck\.pat in \S+\/pith\/patterns\. .*yet: ship\.pat\.$/,
    );
    expect(await warnsOnLeaving()).toBe(true);

    await open(1);
    await page.getByRole("button", { name: "Revert" }).click();
    await textOf(".cm-content").not.toContain("# edited");
    expect(await warnsOnLeaving()).toBe(false);
    await open(0);
    await page.getByLabel("Pattern source").press("ControlOrMeta+z");
    await textOf(".cm-content").toContain("pattern mytool");
  });

  test("downloads a pack's file with the fragments that it needs", async () => {
    const box = workplace();
    const { page, textOf, download } = await view(box);
    await page.getByLabel("File").selectOption({ label: "pytest.pat" });
    const { name, text } = await download();
    await textOf("#saving").toContain("Save it as pytest.pat");
    box.write(`${await page.locator("#saving code").last().textContent()}/${name}`, text);
    expect(await box.pith(["pattern", "test", "--user"])).toMatchObject({ status: 0, stderr: "" });
  });

  test("outlives a regex that stalls, and says so even in a narrow window", async () => {
    const output = `${"a".repeat(1500)}!\n${SUNK}`;
    const { page, textOf, writePattern } = await viewRun({ output, viewport: { width: 500, height: 700 } });
    await page.getByRole("button", { name: "Pattern", exact: true }).click();
    await writePattern(SHIP_PATTERN.replace('"loaded {...}"', "/^a*a*a*a*a*a*$/"));
    // Firefox sometimes gives up on the regex by itself, and the engine then skips the pattern.
    await page.getByText(/took too long|skipped pattern ship/).waitFor({ state: "visible" });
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
    await page.getByLabel("Exit").press("ArrowDown");
    await textOf(".verdict").toBe("✓ ship: 1 aboard\n");
    await textOf("#remarks").toContain("An agent gets this output whole.");
  });

  test("refuses too much output, with its size", async () => {
    const { textOf, paste } = await view(workplace());
    await paste("x\n".repeat(500_001));
    await textOf("#failure").toContain("1,000,002 bytes in 500,001 lines");
  });
});
