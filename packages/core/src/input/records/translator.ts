import { type CommandInfo, isContentOrData } from "../../command/inspect.js";
import type { RecordRule, Rule } from "../../pack.js";
import type { Span } from "../../problem.js";
import { genericOf, type RegisteredPattern } from "../../registry.js";
import { countLineFeeds } from "../../text/size.js";
import { flatten } from "./flatten.js";
import { LineMap, type Origin } from "./line-map.js";
import { readsDocument, writerFor } from "./readers.js";
import { RoutineRecords } from "./routine.js";
import type { RecordRow } from "./row.js";
import { keysNeededBy, type Writer, type WrittenRecord } from "./rules.js";
import { type DocumentHandler, type Format, SHORT_LINE } from "./scanner.js";
import { type Piece, TreeBuilder } from "./tree.js";
import { isContainer, Omitted, type ValueSink } from "./value.js";

/** So much of a document is held before any is passed on. One that breaks off earlier is read as text from its start. */
const HELD_SIZE = 2 ** 20;
/** One value this long is no record, and would be held whole. */
const LONGEST_VALUE = 8 * 2 ** 20;
/** Where a document breaks off later, its last value may have begun this far back. */
const UNFINISHED_SEGMENTS = 2;
/** A document after more text than this is something that a program logged, and stays as it was printed. */
const LONGEST_PREAMBLE = 2000;
const SARIF_KEY = '"runs"';

export interface TranslatorOutput {
  write(text: string): void;
  /** From this line on, so many lines were counted and not written. */
  omit(line: number, count: number): void;
  /** The line of this number, which is about to be written, stands for this row. */
  describe(line: number, row: RecordRow): void;
  /** This pattern has written lines, and is to read them. */
  include(entry: RegisteredPattern): void;
}

/** What became of a run's documents. */
export interface Documents {
  readonly lineMap: LineMap;
  readonly lineCount: number;
  /** Some lines stand for parts of a JSON document. */
  readonly hasPaths: boolean;
  /** Most of the output is JSON that no pattern knows. */
  readonly isData: boolean;
  /** A pattern wrote the lines of a document, and left out the rest of it. */
  readonly isReport: boolean;
  /** A document broke off after part of it had been read as records. */
  readonly isBroken: boolean;
}

interface OpenDocument {
  readonly format: Format;
  readonly tree: TreeBuilder;
  readonly span: { readonly from: number; to: number };
  size: number;
  /** The segments that have not been passed on. */
  held: string[];
  heldSize: number;
  writer: Writer | undefined;
}

const flattenPiece: Writer = ({ path, value }) => flatten(path, value);

/** Passes text on as it is, and puts lines in the place of each document that can be read as records. */
export class Translator implements DocumentHandler {
  readonly #output: TranslatorOutput;
  readonly #printsFiles: boolean;
  readonly #genericRules: readonly Rule[];
  readonly #lineMap = new LineMap();
  #readers: RegisteredPattern[];
  /** The patterns whose tools are known to have run. */
  readonly #known: Set<RegisteredPattern>;
  #keys: string[][] | undefined;
  #document: OpenDocument | undefined;
  /** Line feeds in the output so far, and whether text follows the last. */
  #lineFeeds = 0;
  #isMidLine = false;
  /** The same of the text that was passed on. */
  #isOutputMidLine = false;
  #textSize = 0;
  #flattenedSize = 0;
  #hasPaths = false;
  #hasRecords = false;
  #isReport = false;
  #isBroken = false;

  constructor(commandInfo: CommandInfo, patterns: readonly RegisteredPattern[], output: TranslatorOutput) {
    const { category, isMixed, printsFiles } = commandInfo;
    const isChosen = printsFiles || (isContentOrData(category) && !isMixed);
    this.#readers = isChosen ? [] : patterns.filter(({ pattern }) => readsDocument(pattern));
    this.#known = new Set(commandInfo.matched);
    this.#printsFiles = printsFiles;
    this.#genericRules = genericOf(patterns).pattern.rules;
    this.#output = output;
  }

  /** Absent if all of the output was passed on as it is. */
  get documents(): Documents | undefined {
    if (!this.#hasRecords) return undefined;
    return {
      lineMap: this.#lineMap,
      lineCount: this.#lineFeeds + Number(this.#isMidLine),
      hasPaths: this.#hasPaths,
      isData: this.#flattenedSize > this.#textSize,
      isReport: this.#isReport,
      isBroken: this.#isBroken,
    };
  }

  text(text: string): void {
    const line = this.#lineFeeds + 1;
    this.#passOn(text, line, this.#advance(text));
  }

  wantsShortLines(chunk: string): boolean {
    this.#keys ??= this.#readers.flatMap(({ pattern }) => pattern.records?.map(keysNeededBy) ?? []);
    return chunk.includes(SARIF_KEY) || this.#keys.some((keys) => keys.every((key) => chunk.includes(key)));
  }

  start(format: Format): ValueSink {
    const span = { from: this.#lineFeeds + 1, to: this.#lineFeeds + 1 };
    this.#document = {
      format,
      tree: new TreeBuilder(format === "xml"),
      span,
      size: 0,
      held: [],
      heldSize: 0,
      writer: undefined,
    };
    return this.#document.tree;
  }

  segment(text: string): boolean {
    const document = this.#document as OpenDocument;
    const goesOn = (!document.writer && document.heldSize < HELD_SIZE) || this.#writeFinished(document);
    document.held.push(text);
    document.heldSize += text.length;
    document.size += text.length;
    this.#advance(text);
    document.span.to = this.#lineFeeds + Number(this.#isMidLine);
    return goesOn;
  }

  end(isWhole: boolean): void {
    const document = this.#document as OpenDocument;
    this.#document = undefined;
    const pieces = document.tree.takeRest();
    if (isWhole) document.writer ??= this.#chooseWriter(document, pieces);
    this.#write(document, pieces);
    if (document.writer === flattenPiece) this.#flattenedSize += document.size;
    if (isWhole && document.writer) return;
    this.#isBroken ||= document.writer !== undefined;
    const text = document.held.slice(document.writer ? -UNFINISHED_SEGMENTS : 0).join("");
    const lineFeeds = countLineFeeds(text);
    this.#passOn(text, this.#lineFeeds - lineFeeds + 1, lineFeeds);
  }

  /** Returns whether the document is worth reading on. */
  #writeFinished(document: OpenDocument): boolean {
    const pieces = document.tree.takeFinished();
    if (pieces.length === 0) return document.heldSize < LONGEST_VALUE;
    document.writer ??= this.#chooseWriter(document, pieces);
    if (!document.writer) return false;
    if (document.writer === flattenPiece) document.tree.allowOmitting(new RoutineRecords(this.#genericRules));
    this.#write(document, pieces);
    document.held = document.held.slice(-UNFINISHED_SEGMENTS);
    document.heldSize = 0;
    return true;
  }

  #chooseWriter({ format, size, span, held }: OpenDocument, pieces: readonly Piece[]): Writer | undefined {
    const text = held.join("");
    const hasKeys = (rule: RecordRule): boolean =>
      format === "xml" || keysNeededBy(rule).every((key) => text.includes(key));
    for (const reader of this.#readers) {
      // To try a pattern on a long document costs far more than to look for its keys.
      if (size > SHORT_LINE && reader.pattern.records?.some(hasKeys) === false) continue;
      const writer = writerFor(reader, format, pieces, this.#known.has(reader));
      if (!writer) continue;
      // The next line of JSON Lines is most likely this pattern's too.
      this.#readers = [reader, ...this.#readers.filter((other) => other !== reader)];
      this.#known.add(reader);
      this.#isReport = true;
      this.#output.include(reader);
      return writer;
    }
    const hasLinesOfFile = this.#printsFiles && span.to > span.from;
    if (format !== "json" || size <= SHORT_LINE || hasLinesOfFile || this.#textSize > LONGEST_PREAMBLE)
      return undefined;
    return flattenPiece;
  }

  #write(document: OpenDocument, pieces: readonly Piece[]): void {
    for (const piece of document.writer ? pieces : []) {
      for (const record of document.writer?.(piece) ?? []) {
        this.#hasRecords = true;
        if (record.value instanceof Omitted) {
          this.#output.omit(this.#lineMap.lineCount + 1, record.value.count);
          this.#lineMap.add(this.#originOf(document, record), record.value.count, true);
        }
        if (record.lines.length === 0) continue;
        if (record.row) this.#output.describe(this.#lineMap.lineCount + 1, record.row);
        this.#lineMap.add(this.#originOf(document, record), record.lines.length);
        this.#output.write(`${this.#isOutputMidLine ? "\n" : ""}${record.lines.join("\n")}\n`);
        this.#isOutputMidLine = false;
      }
    }
  }

  #originOf({ format, span, size }: OpenDocument, { path, value }: WrittenRecord): Origin {
    const inXml: Span | undefined = isContainer(value) ? value.span : undefined;
    if (inXml) return { span: { from: span.from + inXml.from - 1, to: span.from + inXml.to - 1 } };
    const isJsonLine = span.from === span.to && (path.length === 0 || size <= SHORT_LINE);
    if (format === "xml" || isJsonLine) return { span };
    this.#hasPaths = true;
    return { span, path };
  }

  /** Returns the number of line feeds in the text. */
  #advance(text: string): number {
    const lineFeeds = countLineFeeds(text);
    this.#lineFeeds += lineFeeds;
    this.#isMidLine = !text.endsWith("\n");
    return lineFeeds;
  }

  #passOn(text: string, line: number, lineFeeds: number): void {
    const isUnfinished = !text.endsWith("\n");
    const continued = Number(this.#isOutputMidLine);
    const from = line + continued;
    this.#lineMap.add({ span: { from, to: from } }, lineFeeds + Number(isUnfinished) - continued, true);
    this.#isOutputMidLine = isUnfinished;
    this.#textSize += text.length;
    this.#output.write(text);
  }
}
