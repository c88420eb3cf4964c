import { JsonParser } from "./json.js";
import type { Parser, ValueSink } from "./value.js";
import { XmlParser } from "./xml.js";

export type Format = "json" | "xml";

/**
 * Text is scanned in pieces that end at the first line feed past this size, or at twice this size. So the result does
 * not depend on how the input was split into chunks.
 */
const CHUNK_SIZE = 16 * 1024;
/** An object on one line of at most this length is a record of JSON Lines, as in a log. */
export const SHORT_LINE = 4096;

const COLOUR = String.raw`(?:\x1b\[[\d;]*m)`;
const OPENING = String.raw`\ufeff?${COLOUR}*(?:[{[]${COLOUR}*(?: *${COLOUR}*["{[]|-?\d[\d.]*,|\r?$)|(?<xml><\?xml|<testsuite))`;
const START = new RegExp(`^${OPENING}`, "gm");
const START_IF_NOT_SHORT = new RegExp(String.raw`^(?=${OPENING})(?!\{.{0,${SHORT_LINE}}\}$)`, "gm");
const NOT_CONTENT = new RegExp(`^\ufeff|${COLOUR}`, "g");
/** Programs print a document's last line unindented, so only such a line can end one. */
const LINE_AT_MARGIN = /^[^ \t\n][^\n]*\n/gm;

export interface DocumentHandler {
  /** Text that is in no document. */
  text(text: string): void;
  /** Whether the short lines of JSON in this chunk are worth parsing. */
  wantsShortLines(chunk: string): boolean;
  start(format: Format): ValueSink;
  /** The next part of the document, before it is parsed. Returns false to give the document up. */
  segment(text: string): boolean;
  /** A document is not whole if it was malformed, cut off or given up. */
  end(isWhole: boolean): void;
}

/**
 * Finds JSON and XML documents in a stream of text. A document must start a line, and nothing may follow it on its
 * last.
 */
export class DocumentScanner {
  readonly #handler: DocumentHandler;
  #pending = "";
  #isAtLineStart = true;
  #parser: Parser | undefined;

  constructor(handler: DocumentHandler) {
    this.#handler = handler;
  }

  /** What has not been passed on yet, unless it is part of a document. */
  get pendingText(): string {
    return this.#parser ? "" : this.#pending;
  }

  write(text: string): void {
    this.#pending += text;
    while (this.#pending.length > 2 * CHUNK_SIZE) {
      const lineEnd = this.#pending.indexOf("\n", CHUNK_SIZE) + 1;
      const length = lineEnd > 0 && lineEnd <= 2 * CHUNK_SIZE ? lineEnd : 2 * CHUNK_SIZE;
      this.#scan(this.#pending.slice(0, length));
      this.#pending = this.#pending.slice(length);
    }
  }

  end(): void {
    this.#scan(this.#pending);
    this.#pending = "";
    if (this.#parser) this.#endDocument(false);
  }

  #scan(chunk: string): void {
    let start: RegExp | undefined;
    let index = 0;
    if (!this.#parser && chunk !== "" && chunk.search(START) === -1) {
      this.#handler.text(chunk);
      index = chunk.length;
    }
    while (index < chunk.length) {
      if (!this.#parser) {
        start ??= this.#handler.wantsShortLines(chunk) ? START : START_IF_NOT_SHORT;
        index = this.#findStart(chunk, index, start);
      }
      if (this.#parser) index = this.#readSegment(this.#parser, chunk, index);
    }
    this.#isAtLineStart = chunk.endsWith("\n");
  }

  #findStart(chunk: string, from: number, start: RegExp): number {
    start.lastIndex = from === 0 && !this.#isAtLineStart ? 1 : from;
    const match = start.exec(chunk);
    const index = match?.index ?? chunk.length;
    if (index > from) this.#handler.text(chunk.slice(from, index));
    if (!match) return index;
    const format = match.groups?.xml ? "xml" : "json";
    const sink = this.#handler.start(format);
    this.#parser = format === "xml" ? new XmlParser(sink) : new JsonParser(sink);
    return index;
  }

  #readSegment(parser: Parser, chunk: string, from: number): number {
    LINE_AT_MARGIN.lastIndex = from;
    const to =
      chunk.includes("\n", from) && LINE_AT_MARGIN.test(chunk) ? LINE_AT_MARGIN.lastIndex : chunk.length;
    const segment = chunk.slice(from, to);
    const outcome = this.#handler.segment(segment) ? parse(parser, segment) : "malformed";
    if (outcome !== "open") this.#endDocument(outcome === "complete");
    return to;
  }

  #endDocument(isWhole: boolean): void {
    try {
      this.#parser?.flush?.();
    } catch {
      // Only a broken document has anything to flush, and its end is passed on as plain text anyway.
    }
    this.#parser = undefined;
    this.#handler.end(isWhole);
  }
}

function parse(parser: Parser, segment: string): "open" | "complete" | "malformed" {
  try {
    return parser.write(segment.replace(NOT_CONTENT, "")) ? "complete" : "open";
  } catch {
    return "malformed";
  }
}
