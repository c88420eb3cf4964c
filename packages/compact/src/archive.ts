/// <reference lib="es2024.string" />
import { createHash } from "node:crypto";
import type { Span } from "@pith/core";
import type { Entry, Part } from "./formats/format.js";
import { bytesOf } from "./formats/media.js";
import { type Json, stringsIn } from "./json.js";

const TITLE = "pith transcript archive, version 1";
const STRUCTURE = "=== structure: each message as JSON, where @FROM-TO stands for those lines";
/** Shorter strings cost less inline than as a reference. */
const MIN_REFERENCED_CHARS = 24;

/** Named by content, so compaction is deterministic. Digits cost half the tokens of mixed characters. */
export function archiveId(text: string): string {
  const hash = createHash("sha256").update(text).digest().readBigUInt64BE();
  return `t${String(hash % 10n ** 15n).padStart(15, "0")}`;
}

/**
 * A history as text. It reads line by line, so that a stub can point into it, and it ends with
 * the structure that turns it back into the exact messages.
 */
export class Archive {
  readonly id: string;
  readonly text: string;
  readonly #texts: string[] = [];
  readonly #spans = new Map<Part | Entry, Span>();
  readonly #textsBefore: number[] = [];
  #lines = 0;

  constructor(entries: readonly Entry[]) {
    this.#add(TITLE);
    const structure = entries.map((entry, position) => this.#addEntry(entry, position));
    this.#textsBefore.push(this.#texts.length);
    this.text = `${[...this.#texts, STRUCTURE, ...structure].join("\n")}\n`.toWellFormed();
    this.id = archiveId(this.text);
  }

  spanOf(item: Part | Entry): Span {
    return this.#spans.get(item) ?? { from: 1, to: this.#lines };
  }

  /** The readable text of the first messages. */
  textBefore(position: number): string {
    return this.#texts.slice(0, this.#textsBefore[position]).join("\n");
  }

  /** The command that brings these lines back. */
  recall({ from, to }: Span): string {
    return `pith recall ${this.id} ${from}-${to}`;
  }

  #add(text: string): Span {
    const from = this.#lines + 1;
    this.#texts.push(text);
    this.#lines += countLines(text);
    return { from, to: this.#lines };
  }

  #addEntry(entry: Entry, position: number): string {
    this.#textsBefore.push(this.#texts.length);
    const shown = new Map<string, Span>();
    const show = (text: string): Span => {
      const span = this.#add(text);
      if (text.length >= MIN_REFERENCED_CHARS && text.isWellFormed()) shown.set(text, span);
      return span;
    };

    const { from } = this.#add(`=== message ${position + 1}: ${entry.role}`);
    for (const part of entry.parts) {
      const heading = this.#add(`--- ${part.kind === "call" ? `call ${part.name}` : part.kind}`);
      if (part.kind !== "call") {
        this.#spans.set(part, show(part.text));
        continue;
      }
      for (const [name, text] of stringsIn(part.input, "input")) {
        const isLong = text.includes("\n");
        this.#add(isLong ? `${name}:` : `${name}: ${text}`);
        if (isLong) show(text);
      }
      this.#spans.set(part, { from: heading.from, to: this.#lines });
    }
    this.#spans.set(entry, { from, to: this.#lines });
    return structureOf(entry.message, shown);
  }
}

function structureOf(message: Json, shown: ReadonlyMap<string, Span>): string {
  return JSON.stringify(message, function (this: Json, name, value: unknown) {
    // The AI SDK takes bytes and base64 alike, and only one of them is JSON.
    const bytes = bytesOf(this[name]);
    if (bytes) return Buffer.from(bytes).toString("base64");
    if (typeof value !== "string") return value;
    const span = shown.get(value);
    if (span) return `@${span.from}-${span.to}`;
    return value.startsWith("@") ? `@${value}` : value;
  });
}

/** The messages that an archive was made from, or nothing if the text is not an archive of this version. */
export function messagesIn(text: string): Json[] | undefined {
  const lines = text.split("\n");
  if (lines[0] !== TITLE) return undefined;
  const expand = (_name: string, value: unknown): unknown => {
    if (typeof value !== "string" || !value.startsWith("@")) return value;
    if (value.startsWith("@@")) return value.slice(1);
    const [from, to] = value.slice(1).split("-");
    return lines.slice(Number(from) - 1, Number(to)).join("\n");
  };
  return lines.slice(lines.lastIndexOf(STRUCTURE) + 1, -1).map((line) => JSON.parse(line, expand));
}

export function countLines(text: string): number {
  let lines = 1;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) lines++;
  return lines;
}

/** The lines of a stored text, less an archive's structure, which only repeats them. */
export function readableLines(text: string): string[] {
  const lines = text.replace(/\n$/, "").split("\n");
  return lines[0] === TITLE ? lines.slice(0, lines.lastIndexOf(STRUCTURE)) : lines;
}
