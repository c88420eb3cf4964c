/// <reference lib="es2024.string" />
import { createHash } from "node:crypto";
import type { Span } from "@pith/core";
import { isPlainObject, type Json, mapStrings, parseJson, stringifyJson, stringsIn } from "../json.js";
import { countLines } from "../text.js";
import type { Entry, Part } from "../transcript/formats/format.js";
import { bytesOf } from "../transcript/formats/media.js";

const TITLE = "pith transcript archive, version 2";
/** Version 1 is the same text, but it always held the whole history. */
const ANY_TITLE = /^pith transcript archive, version [12](?:, continues ([a-z0-9]+))?$/;
const STRUCTURE = "=== structure: each message as JSON, where @FROM-TO stands for those lines";
/** Shorter strings cost less inline than as a reference. */
const MIN_REFERENCED_CHARS = 24;

/**
 * An archive is named by a hash of its text, so compaction is deterministic. The name is in digits, which
 * take half the tokens of mixed characters.
 */
export function archiveId(text: string): string {
  const hash = createHash("sha256").update(text).digest().readBigUInt64BE();
  return `t${String(hash % 10n ** 15n).padStart(15, "0")}`;
}

/**
 * The messages that one compaction adds to an archive. The text has two parts: readable lines, which a recall
 * command can point to, and then the JSON structure that turns those lines back into the exact messages.
 */
export class ArchiveSegment {
  readonly id: string;
  /** The number of its messages. */
  readonly count: number;
  readonly text: string;
  readonly spans = new Map<Part | Entry, Span>();
  readonly #texts: string[] = [];
  #lines = 0;

  constructor(
    readonly entries: readonly Entry[],
    previous: { readonly id: string | undefined; readonly count: number },
  ) {
    this.#add(previous.id ? `${TITLE}, continues ${previous.id}` : TITLE);
    const structure = entries.map((entry, at) => this.#addEntry(entry, previous.count + at + 1));
    this.text = [...this.#texts, STRUCTURE, ...structure, ""].join("\n");
    this.id = archiveId(this.text);
    this.count = entries.length;
  }

  #add(text: string): Span {
    const from = this.#lines + 1;
    this.#texts.push(text.toWellFormed());
    this.#lines += countLines(text);
    return { from, to: this.#lines };
  }

  #addEntry(entry: Entry, number: number): string {
    const shown = new Map<string, Span>();
    const show = (text: string): Span => {
      const span = this.#add(text);
      if (text.length >= MIN_REFERENCED_CHARS && text.isWellFormed()) shown.set(text, span);
      return span;
    };

    const { from } = this.#add(`=== message ${number}: ${entry.role}`);
    for (const part of entry.parts) {
      const heading = this.#add(`--- ${part.kind === "call" ? `call ${part.name}` : part.kind}`);
      if (part.kind !== "call") {
        this.spans.set(part, show(part.text));
        continue;
      }
      for (const [name, text] of stringsIn(part.input, "input")) {
        this.#add(text.includes("\n") ? `${name}:` : `${name}: ${text}`);
        if (text.includes("\n")) show(text);
      }
      this.spans.set(part, { from: heading.from, to: this.#lines });
    }
    this.spans.set(entry, { from, to: this.#lines });
    return stringifyJson(structureOf(entry.message, shown));
  }
}

function structureOf(value: unknown, shown: ReadonlyMap<string, Span>): unknown {
  if (typeof value === "string") {
    const span = shown.get(value);
    if (span) return `@${span.from}-${span.to}`;
    return value.startsWith("@") ? `@${value}` : value;
  }
  if (Array.isArray(value)) return value.map((item) => structureOf(item, shown));
  if (isPlainObject(value)) {
    const copy = { ...value };
    for (const name of Object.keys(copy)) copy[name] = structureOf(copy[name], shown);
    return copy;
  }
  // JSON cannot hold bytes, and the AI SDK accepts base64 in their place.
  const bytes = bytesOf(value);
  return bytes ? Buffer.from(bytes).toString("base64") : value;
}

export interface StoredText {
  /** For an archive, only the readable lines, without the JSON structure at its end. */
  readonly lines: readonly string[];
  /** For an archive, one line of JSON for each message. */
  readonly structure: readonly string[] | undefined;
  /** The archive that holds the messages before these. */
  readonly previousId: string | undefined;
}

export function readStoredText(text: string): StoredText {
  const lines = text.replace(/\n$/, "").split("\n");
  const title = ANY_TITLE.exec(lines[0] ?? "");
  const end = title ? lines.lastIndexOf(STRUCTURE) : -1;
  if (end < 0) return { lines, structure: undefined, previousId: undefined };
  return { lines: lines.slice(0, end), structure: lines.slice(end + 1), previousId: title?.[1] };
}

/** The messages that a segment was made from. */
export function messagesIn({ lines, structure = [] }: StoredText): Json[] {
  const expand = (value: string): string => {
    if (!value.startsWith("@")) return value;
    if (value.startsWith("@@")) return value.slice(1);
    const [from, to] = value.slice(1).split("-");
    return lines.slice(Number(from) - 1, Number(to)).join("\n");
  };
  return structure.map((line) => mapStrings(parseJson(line), expand) as Json);
}
