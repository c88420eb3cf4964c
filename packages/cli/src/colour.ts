import { fstatSync } from "node:fs";
import { styleText } from "node:util";

export type Colour = "red" | "green" | "yellow" | "dim" | "bold";

const MARK_COLOURS: Readonly<Record<string, Colour>> = { "✓": "green", "✗": "red", "!": "yellow" };

export function isTerminal(fd: number): boolean {
  if (process.env.TERM === "dumb" || !fstatSync(fd).isCharacterDevice()) return false;
  return process.getBuiltinModule("node:tty").isatty(fd);
}

/** Colours text for stdout: only on a terminal, and never under NO_COLOR. */
export function paint(colour: Colour, text: string): string {
  if (process.env.NO_COLOR || !isTerminal(1)) return text;
  return styleText(colour, text, { validateStream: false });
}

/** Colours the mark that opens a verdict. */
export function paintMark(text: string): string {
  const colour = text[1] === " " ? MARK_COLOURS[text.charAt(0)] : undefined;
  return colour ? paint(colour, text.charAt(0)) + text.slice(1) : text;
}
