import { fstatSync } from "node:fs";
import { styleText } from "node:util";

export type Colour = "red" | "green" | "yellow" | "cyan" | "dim" | "bold";

const MARK_COLOURS: Readonly<Record<string, Colour>> = { "✓": "green", "✗": "red", "!": "yellow" };

export function isTerminal(fd: number): boolean {
  if (process.env.TERM === "dumb" || !fstatSync(fd).isCharacterDevice()) return false;
  return process.getBuiltinModule("node:tty").isatty(fd);
}

/** Colour goes only to a terminal, and never under NO_COLOR. */
export function hasColour(): boolean {
  return !process.env.NO_COLOR && isTerminal(1);
}

/** Colours text for stdout. */
export function paint(colour: Colour, text: string): string {
  return hasColour() ? styleText(colour, text, { validateStream: false }) : text;
}

/** Colours the mark that opens a verdict. */
export function paintMark(text: string): string {
  const colour = text[1] === " " ? MARK_COLOURS[text.charAt(0)] : undefined;
  return colour ? paint(colour, text.charAt(0)) + text.slice(1) : text;
}
