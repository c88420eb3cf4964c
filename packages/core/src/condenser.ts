import type {
  CommandDescription,
  Condenser,
  Progress,
  RunEnd,
  RunStart,
  StreamedClassification,
} from "./classification.js";
import { type CommandInfo, inspectCommand, toDescription } from "./command/inspect.js";
import { type Analysis, inOutput } from "./display/analysis.js";
import { type Chosen, chooseDisplay } from "./display/choose.js";
import { summaryOf, verdictPart } from "./display/headline.js";
import { printDisplay } from "./display/print.js";
import { Batcher } from "./input/batcher.js";
import { OutputDecoder } from "./input/decode.js";
import { DocumentScanner } from "./input/records/scanner.js";
import { Translator } from "./input/records/translator.js";
import { DEFAULT_LIMITS, fitsHost, HOST_CHARACTERS, type Limits } from "./limits.js";
import type { Problem, Span } from "./problem.js";
import { type Observer, Reader, type ReaderResults } from "./read/reader.js";
import type { Registry } from "./registry.js";
import { countLineFeeds } from "./text/size.js";
import { assess } from "./verdict/assessment.js";
import { kindOfOutput } from "./verdict/output-kind.js";
import { takeSnapshot } from "./verdict/snapshot.js";

/** Larger chunks are read in pieces, so that the text held at one time stays small. */
const PIECE_SIZE = 16 * 1024;
const MOST_BYTES_PER_CHARACTER = 3;

export class StreamCondenser implements Condenser {
  readonly commandInfo: CommandInfo;
  readonly reader: Reader;
  readonly #limits: Limits;
  readonly #cwd: string | undefined;
  readonly #decoder = new OutputDecoder();
  readonly #scanner: DocumentScanner;
  readonly #translator: Translator;
  readonly #batcher: Batcher;
  /** The start of the output, long enough to hold any output that could be shown whole. */
  readonly #firstBytes: Buffer;
  #size = 0;
  #characters = 0;
  #lineFeeds = 0;

  constructor({ command, category, cwd, limits }: RunStart, registry: Registry, observe?: Observer) {
    const { patterns } = registry;
    this.#limits = { ...DEFAULT_LIMITS, ...limits };
    this.#cwd = cwd;
    const { displayCap, smallThreshold } = this.#limits;
    this.#firstBytes = Buffer.alloc(
      Math.max(displayCap, smallThreshold, HOST_CHARACTERS * MOST_BYTES_PER_CHARACTER),
    );
    const commandInfo = inspectCommand(command, patterns);
    this.commandInfo = category
      ? { ...commandInfo, category, isMixed: false, printsFiles: category === "content" }
      : commandInfo;
    this.reader = new Reader({ commandInfo: this.commandInfo, patterns, startSize: displayCap, observe });
    this.#batcher = new Batcher((batch) => this.reader.push(batch));
    this.#translator = new Translator(this.commandInfo, patterns, {
      write: (text) => this.#batcher.write(text),
      omit: (line, count) => this.reader.splitter.omit(line, count),
      describe: (line, row) => this.reader.rows.set(line, row),
      include: (entry) => this.reader.dispatcher.patterns.include(entry),
    });
    this.#scanner = new DocumentScanner(this.#translator);
  }

  get description(): CommandDescription {
    return toDescription(this.commandInfo);
  }

  write(chunk: Uint8Array): void {
    const room = this.#firstBytes.length - this.#size;
    if (room > 0) this.#firstBytes.set(chunk.subarray(0, room), this.#size);
    this.#size += chunk.length;
    for (let start = 0; start < chunk.length; start += PIECE_SIZE) {
      this.#read(this.#decoder.write(chunk.subarray(start, start + PIECE_SIZE)));
    }
  }

  #read(text: string): void {
    this.#characters += text.length;
    this.#lineFeeds += countLineFeeds(text);
    this.#scanner.write(text);
  }

  soFar(): Progress {
    const end = { exitCode: null, partial: true };
    const ahead = this.reader.readAhead(this.#batcher.pending + this.#scanner.pendingText);
    const analyses = [this.reader.results(), ahead].map((results) => this.#analyse(results, end));
    return { problems: analyses.flatMap(problemsOf), lastLine: this.#lineFeeds + 1 };
  }

  finish(end: RunEnd): StreamedClassification {
    return this.classify(this.close(end));
  }

  close(end: RunEnd): Analysis {
    this.#read(this.#decoder.end());
    this.#scanner.end();
    this.#batcher.end();
    return this.#analyse(this.reader.finish(Boolean(end.exitCode)), end);
  }

  #analyse(results: ReaderResults, end: RunEnd): Analysis {
    const { documents } = this.#translator;
    const asData = { ...this.commandInfo, category: "data", isMixed: false } as const;
    const commandInfo = documents?.isData ? asData : this.commandInfo;
    const assessment = assess(commandInfo, results, documents?.isBroken ? { ...end, partial: true } : end);
    return {
      commandInfo,
      results,
      assessment,
      kind: kindOfOutput(commandInfo, results, assessment, documents),
      end,
      limits: this.#limits,
      cwd: this.#cwd,
      size: this.#size,
      fits: fitsHost(this.#limits, this.#size, this.#characters),
      documents,
      snapshot: takeSnapshot(assessment),
    };
  }

  choose(analysis: Analysis): Chosen {
    return chooseDisplay(analysis, this.#firstBytes.subarray(0, this.#size));
  }

  classify(analysis: Analysis, { reason, ...chosen } = this.choose(analysis)): StreamedClassification {
    const { assessment, results, snapshot, end } = analysis;
    const findings = {
      ...chosen,
      headline: printDisplay([{ ...verdictPart(analysis), change: undefined }], analysis).trimEnd(),
      verdict: assessment.verdict,
      problems: problemsOf(analysis),
      patterns: patternsUsed(analysis),
      notices: results.notices,
      snapshot,
    };

    const { label, category } = this.commandInfo;
    const size = this.#size;
    const summary = summaryOf(assessment);
    if (end.exitCode) return { kind: "Failure", label, output: findings.display, ...findings };
    if (size <= this.#limits.smallThreshold)
      return { kind: "Passthrough", output: findings.display, ...findings };
    if (category === "data") return { kind: "Large", label, size, ...findings };
    if (category === "content" || summary === undefined) return { kind: "Bounded", label, size, ...findings };
    return { kind: "Success", label, summary, ...findings };
  }
}

function problemsOf(analysis: Analysis): Problem[] {
  const locate = (ids: Span): Span => inOutput(analysis, ids);
  return analysis.assessment.problems.map(({ span, mentions, ...problem }) => ({
    ...problem,
    span: locate(span),
    ...(mentions && { mentions: mentions.map(locate) }),
  }));
}

/**
 * The names of the patterns that applied. Built-in ones are omitted, so an empty list means that no pack knew the run.
 */
function patternsUsed({ commandInfo, results }: Analysis): string[] {
  const used = results.active.filter((entry) => {
    const hasClaimed = results.tools.some(({ pattern }) => pattern === entry.pattern);
    return entry.origin !== "built-in" && (hasClaimed || commandInfo.matched.includes(entry));
  });
  return used.map(({ pattern }) => pattern.name);
}
