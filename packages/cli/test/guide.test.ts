// Follows each page of the guide as a reader would, with all the official packs.
import { cpSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sandbox } from "./sandbox.js";

const ROOT = join(import.meta.dirname, "../../..");
const GUIDE = join(ROOT, "docs/guide");
/** A block of commands with their output, or a file that the reader is to save. */
const BLOCK = /^(?:<!-- file: (\S+) -->\n```\w+|```console)\n(.*?)^```/gms;
const RUN_ID = /(?<=pith recall )[a-z0-9]{6}\b/;

const pages = readdirSync(GUIDE).filter((name) => name.endsWith(".md"));
const textOf = (page) => readFileSync(join(GUIDE, page), "utf8");

/** A line that is only `…` stands for any lines, and elsewhere it stands for any characters. */
function patternOf(expected) {
  const lines = expected.split(/(?<=\n)/).map((line) => {
    if (line === "…\n") return "(?:.*\\n)*?";
    const escaped = line.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
    return escaped.replaceAll("…", ".*").replace(RUN_ID, "[a-z0-9]{6}");
  });
  return new RegExp(`^${lines.join("")}$`);
}

test.each(pages.filter((page) => page !== "README.md"))(
  "the commands of %s print what it shows",
  async (page) => {
    const box = sandbox(join(ROOT, "packages/pith/bin/pith.cjs"));
    cpSync(join(ROOT, "examples/shop"), box.project, { recursive: true });
    cpSync(join(ROOT, "examples/custom-pattern/roundtrip.mjs"), join(box.project, "roundtrip.mjs"));
    symlinkSync(join(ROOT, "examples/agent-loop/node_modules"), join(box.project, "node_modules"));
    const blocks = [...textOf(page).matchAll(BLOCK)];
    expect(blocks).not.toEqual([]);
    const ids = new Map();
    for (const [, file, text] of blocks) {
      if (file) box.write(file, text);
      for (const [, line, expected] of file ? [] : text.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)) {
        const { stdout, stderr, status } = await box.sh(line.replace(RUN_ID, (id) => ids.get(id)));
        expect(stdout, `${line}\n${stderr}`).toMatch(patternOf(expected));
        expect(status !== 0, `${line}\n${stderr}`).toBe(expected.includes("✗") && line.startsWith("pith"));
        if (RUN_ID.test(expected)) ids.set(RUN_ID.exec(expected)[0], RUN_ID.exec(stdout)[0]);
      }
    }
  },
);

test("the guide has at most 5,000 words", () => {
  expect(pages.map(textOf).join(" ").split(/\s+/).length).toBeLessThanOrEqual(5000);
});
