import { createCondenser } from "@pith/core";
import { decodeOutput, encodingOf, OutputDecoder, variablesSetBy } from "@pith/core/internal";
import { describe, expect, it } from "vitest";
import { classify, textOf, times } from "./helpers.js";

describe("variablesSetBy", () => {
  it.each([
    ["A=1 B='two words' make", { A: "1", B: "two words" }],
    ["sudo -E env A=1 make", { A: "1" }],
    ["export A=1; cd app && B= make | C=x=y sort", { A: "1", B: "", C: "x=y" }],
    ["A=1 make; A=2 make", { A: "2" }],
    ["bash -c 'A=1 make'", { A: "1" }],
    [["env", "A=1", "make"], { A: "1" }],
    ["$env:A='1'; make", { A: "1" }],
    ['$env:A = "1"; make', { A: "1" }],
    ["make A=1", {}],
    ["echo 'A=1 make'", {}],
  ])("reads %j", (command, variables) => {
    expect(variablesSetBy(command)).toEqual(variables);
  });
});

describe.each([
  ["utf-16le", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["utf-16be", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
])("output in %s", (encoding, encode) => {
  const text = textOf(
    "src/café.c:3:1: error: no 🍰 left",
    times(400, (n) => `step ${n} done`),
  );
  const bytes = encode(text);

  it("is known by its byte order mark", () => {
    expect(encodingOf(bytes)).toBe(encoding);
    expect(decodeOutput(bytes)).toBe(text);
  });

  it("is decoded wherever its chunks were cut", () => {
    const decoder = new OutputDecoder();
    const pieces = Array.from(bytes, (byte) => decoder.write(Uint8Array.of(byte)));
    expect(pieces.join("") + decoder.end()).toBe(text);
  });

  it("is condensed as the same text in UTF-8 is, and not taken for binary data", () => {
    const condenser = createCondenser({ command: "job" });
    condenser.write(bytes.subarray(0, 33));
    condenser.write(bytes.subarray(33));
    const { display, problems } = condenser.finish({ exitCode: 1 });
    expect(problems).toMatchObject([{ file: "src/café.c", message: "no 🍰 left" }]);
    expect(display).toBe(classify({ command: "job", exitCode: 1, output: text }).display);
  });
});
