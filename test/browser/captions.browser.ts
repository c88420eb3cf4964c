import { expect, test } from "vitest";
import { view, workplace } from "./page.js";

test("output that an agent gets whole is not headed or counted as if it read the condensed form", async () => {
  const { page, textOf, paste } = await view(workplace());
  await page.getByLabel("Exit").fill("0");
  await paste("hello\nall is well\n");
  await textOf("#remarks").toContain("An agent gets this output whole.");
  expect(await page.locator("#caption").textContent()).toBe("if it were condensed");
  expect(await page.locator("#statistics").textContent()).toMatch(/^Shown whole≈ \d+ tokens$/);
});

test("the pattern's buttons share one row in a window of 1,280 pixels", async () => {
  const { page } = await view(workplace(), [], { viewport: { width: 1280, height: 760 } });
  const topOf = async (name) => (await page.getByRole("button", { name }).boundingBox()).y;
  expect(await topOf("Download")).toBe(await topOf("Format"));
});
