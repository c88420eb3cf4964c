import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium, firefox } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";
import { sandbox } from "../../packages/cli/test/sandbox.js";

const PITH_WITH_PACKS = fileURLToPath(new URL("../../packages/pith/bin/pith.cjs", import.meta.url));

const pathOf = (program) => execFileSync("which", [program], { encoding: "utf8" }).trim();

// With FIREFOX set, the tests drive that program over WebDriver BiDi. playwright-core is held at a release that asks
// nothing of the protocol that Firefox ESR lacks.
const { CHROMIUM = "chromium", FIREFOX } = process.env;
export const isFirefox = FIREFOX !== undefined;
const downloadsPath = mkdtempSync(join(tmpdir(), "pith-downloads-"));
const browser = FIREFOX
  ? await firefox.launch({
      channel: "moz-firefox",
      executablePath: pathOf(FIREFOX),
      downloadsPath,
      firefoxUserPrefs: {
        "browser.download.folderList": 2,
        "browser.download.dir": downloadsPath,
        "dom.events.testing.asyncClipboard": true,
      },
    })
  : await chromium.launch({ executablePath: pathOf(CHROMIUM), args: ["--disable-gpu", "--disable-quic"] });
afterAll(async () => {
  await browser.close();
  rmSync(downloadsPath, { recursive: true, force: true });
});

/** Firefox tells of no download, so this waits for the file itself. */
async function savedByFirefox() {
  const textOf = (name) => readFileSync(join(downloadsPath, name), "utf8");
  const finished = () =>
    readdirSync(downloadsPath).find((name) => name.endsWith(".pat") && textOf(name) !== "");
  await expect.poll(finished).toBeDefined();
  const name = finished();
  const text = textOf(name);
  rmSync(join(downloadsPath, name));
  return { name, text };
}

async function savedByChromium(page) {
  const download = await page.waitForEvent("download");
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

export const workplace = () => sandbox(PITH_WITH_PACKS);

/** Opens what `pith view` writes. The test fails if the page logs an error or asks for anything. */
export async function view(box, args = [], options = {}) {
  const file = join(box.project, "page.html");
  expect(await box.pith(["view", ...args, "--out", file])).toMatchObject({ status: 0 });
  const context = await browser.newContext({
    permissions: FIREFOX ? [] : ["clipboard-read", "clipboard-write"],
    ...options,
  });
  const page = await context.newPage();
  page.setDefaultTimeout(90_000);
  const faults = [];
  page.on("pageerror", ({ message }) => faults.push(message));
  page.on("console", (message) => faults.push(message.text()));
  page.on(
    "request",
    (request) =>
      /^(?:blob|data):/.test(request.url()) || request.isNavigationRequest() || faults.push(request.url()),
  );
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await page.goto(pathToFileURL(file).href);
  return {
    page,
    textOf: (selector) => expect.poll(() => page.locator(selector).textContent()),
    selected: () => expect.poll(() => page.locator(".row[aria-selected=true] .text").textContent()),
    async writePattern(text) {
      await page.getByLabel("Pattern source").focus();
      await page.keyboard.press("ControlOrMeta+a");
      await page.keyboard.insertText(text);
    },
    async download() {
      const saved = isFirefox ? savedByFirefox() : savedByChromium(page);
      await page.getByRole("button", { name: "Download" }).click();
      return saved;
    },
    async paste(text) {
      await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
      await page.getByLabel("Output to read").press("ControlOrMeta+v");
    },
  };
}
