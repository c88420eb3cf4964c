import fc from "fast-check";
import { expect, test } from "vitest";
import { idIn } from "../../packages/cli/test/sandbox.js";
import { officialPacks } from "../../packages/pith/test/official-packs.js";
import { view, workplace } from "./page.js";

const squeeze = (text) => text.trim().replace(/\s+/g, " ");
const wordsOf = (text) => text.match(/[\p{L}\p{N}_]+/gu) ?? [];

/** Only the rows in view exist, so this scrolls through them all. */
function readRows(list) {
  const rows = [];
  for (let top = 0; top < list.scrollHeight; top += list.clientHeight) {
    list.scrollTop = top;
    list.dispatchEvent(new Event("scroll"));
    for (const row of list.querySelectorAll(".row")) {
      rows[row.ariaPosInSet - 1] = {
        mark: row.querySelector(".dot").ariaLabel,
        label: row.querySelector(".label").textContent,
        text: row.querySelector(".text").textContent,
      };
    }
  }
  return rows;
}

test("the marks of a pack's sample agree with the display that the command printed", async () => {
  const box = workplace();
  const failing = officialPacks.flatMap(({ samples }) => samples).filter(({ exitCode }) => exitCode !== 0);
  const marksAgree = fc.asyncProperty(fc.nat(failing.length - 1), async (index) => {
    const { command, exitCode, output } = failing[index];
    const filter = ["filter", "--command", command, "--exit", String(exitCode)];
    const { stdout: display } = await box.pith(filter, { input: output });
    fc.pre(idIn(display) !== "none");
    const { page, textOf } = await view(box, [idIn(display)]);
    await textOf("#caption").toBe("what the agent read");
    expect(await page.locator("#parts").textContent()).toBe(display);
    await page.locator("#hide-prefixes").evaluate((input) => input.click());
    const rows = await page.locator("#lines").evaluate(readRows);
    const statistics = await page.locator("#statistics").textContent();
    await page.close();

    const marked = (wanted) => rows.filter(({ mark }) => mark === wanted).map(({ text }) => squeeze(text));
    const [shown, summarised, leftOut] = ["shown", "summarised", "left out"].map(marked);
    const printed = new Set(display.split("\n").map(squeeze));
    const words = new Set(wordsOf(display));
    // A long line may be cut, and of several equal lines the display may have one.
    expect(shown.filter((text) => !squeeze(display).includes(text.slice(0, 60)))).toEqual([]);
    expect([...leftOut, ...summarised].filter((text) => printed.has(text) && !shown.includes(text))).toEqual(
      [],
    );
    // The display words its totals itself. Any other summarised line gave it a word or a piece of source.
    const sources = rows.filter(({ mark, label }) => mark === "summarised" && !label.startsWith("tally"));
    const gaveSomething = ({ text }) =>
      wordsOf(text).some((word) => words.has(word)) || display.includes(text.trim().split(" ").at(-1));
    expect(sources.filter((row) => !gaveSomething(row))).toEqual([]);
    expect(statistics).toContain(`${leftOut.length.toLocaleString("en")} of `);
  });
  await fc.assert(marksAgree, { seed: 25, numRuns: 20, endOnFailure: true });
}, 600_000);
