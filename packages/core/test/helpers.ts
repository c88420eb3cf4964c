import { compilePack } from "@pith/compiler";
import { Registry } from "@pith/core";

export const registryOf = (text) => new Registry([compilePack("test", [{ file: "test.pat", text }])]);

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1));

export const textOf = (...lines) => `${lines.flat().join("\n")}\n`;

/** A word of its own for each number. Lines that differ only in digits would count as alike. */
export const word = (number) => `z${String(number).replace(/\d/g, (digit) => "ghijklmnop"[digit])}`;
