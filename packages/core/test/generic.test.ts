import { readdirSync, readFileSync } from "node:fs";
import { explain } from "@pith/core";
import { describe, expect, it } from "vitest";
import { classify } from "./helpers.js";

const samples = new URL("samples/", import.meta.url);
const read = (name, file) => readFileSync(new URL(`${name}/${file}`, samples));
const logLines = (count) =>
  Array.from({ length: count }, (_, n) => `12:00:01 INFO handled request ${n}\n`).join("");

describe.each(readdirSync(samples))("with no pack, the output of %s", (name) => {
  const { command, exitCode, facts } = JSON.parse(read(name, "sample.json").toString());
  const output = read(name, "output.txt");

  it("keeps its facts", () => {
    const { display, verdict } = classify({ command, exitCode, output });
    for (const fact of facts) expect(display).toContain(fact);
    expect(verdict).toBe(exitCode === 0 ? "problems" : "failed");
  });

  it("reads the same with CRLF", () => {
    const withCrlf = output.toString().replaceAll("\n", "\r\n");
    const problemsOf = (text) => classify({ command, exitCode, output: text }).problems;
    expect(problemsOf(withCrlf)).toEqual(problemsOf(output));
  });
});

describe("the generic reader", () => {
  it("leaves out the frames of libraries", () => {
    const { condensed: display } = explain({
      command: "python etl.py",
      exitCode: 0,
      output: read("python-log", "output.txt"),
    });
    expect(display).not.toContain("decoder.py");
    expect(display).toContain("9 lines of library frames");
  });

  it.each([
    "  ✓ reports an error: bad input",
    "test parse::error_is_FAILED ... ok",
    "12:00:01 INFO retry after ERROR succeeded",
    "        raise ValueError(error)",
    "errors=0 failures=0",
  ])("finds no problem in %j", (line) => {
    expect(classify({ command: "job", exitCode: 0, output: `${line}\n` }).problems).toEqual([]);
  });

  it("finds one error deep in a long log, with its stack", () => {
    const error = "TypeError: order is undefined\n    at total (src/cart.js:9:3)\n";
    const output = logLines(40_000) + error + logLines(40_000);
    const { display, problems } = classify({ command: "job", exitCode: 0, output });
    expect(problems).toMatchObject([{ file: "src/cart.js", line: 9, span: { from: 40_001, to: 40_002 } }]);
    expect(display).toContain("TypeError: order is undefined");
  });

  it("shows a rare error among thousands of a common one", () => {
    const common = Array.from({ length: 9000 }, (_, n) => `12:00:01 ERROR retry ${n} timed out\n`).join("");
    const output = `${common}12:00:02 ERROR disk is full\n${common}`;
    expect(classify({ command: "job", exitCode: 1, output }).display).toContain("disk is full");
  });

  it("shows the end of a failure in a language that it does not know", () => {
    const output = `${"étape terminée\n".repeat(500)}échec : fichier introuvable\n`;
    const { display } = classify({ command: "outil", exitCode: 2, output });
    expect(display).toMatch(/^✗ outil: cause not recognised \(exit 2\)/);
    expect(display).toContain("échec : fichier introuvable");
  });
});
