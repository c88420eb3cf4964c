// https://docs.github.com/en/actions/reference/workflows-and-actions/workflow-commands
import { randomUUID } from "node:crypto";
import { appendFileSync } from "node:fs";
import type { Problem, StreamedClassification } from "@pith/core";
import { type FileFinder, fileFinder } from "@pith/runtime/internal";
import { print } from "../print.js";
import { Log } from "./log.js";

const NEWLINE = 10;
/** An unfinished line is held back up to this size, in case it turns out to be `::add-mask::`. */
const LONGEST_HELD = 2 ** 16;
const MASK = /^[ \t]*::add-mask::.*$/gim;

function escapeMessage(text: string): string {
  return text.replace(/[%\r\n]/g, encodeURIComponent);
}

function escapeProperty(text: string): string {
  return text.replace(/[%\r\n:,]/g, encodeURIComponent);
}

/** The problem's own place or, if that is in a library, its first caller in the repository. */
function placeOf(problem: Problem, find: FileFinder): Pick<Problem, "file" | "line" | "column"> {
  const own = problem.file && find(problem.file);
  if (own) return { file: own, line: problem.line, column: problem.column };
  const callers = problem.frames.map(({ file, line }) => ({ file: find(file), line }));
  return callers.find(({ file }) => file !== undefined) ?? {};
}

function annotationOf(problem: Problem, find: FileFinder): string {
  const { file, line, column } = placeOf(problem, find);
  const properties = Object.entries({ file, line, col: column, title: problem.name ?? problem.code })
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key}=${escapeProperty(String(value))}`);
  const elsewhere = file ? "" : [problem.file, problem.line].filter(Boolean).join(":");
  const message = [elsewhere, problem.message, ...problem.lines].filter(Boolean).join("\n");
  const command = `${problem.severity} ${properties.join(",")}`.trimEnd();
  return `::${command}::${escapeMessage(message || "failed")}\n`;
}

/** Markdown ends a block of code only at a fence as long as the one that opened it. */
function asCodeBlock(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `\n${fence}text\n${text.trimEnd()}\n${fence}\n`;
}

/**
 * GitHub's runner obeys any line that looks like a workflow command, so commands are turned off while output
 * is printed.
 */
export class GitHubLog extends Log {
  override readonly folds = true;
  readonly #token = randomUUID();
  readonly #stop = `::stop-commands::${this.#token}\n`;
  readonly #resume = `::${this.#token}::\n`;
  #held: Buffer = Buffer.alloc(0);
  #isInLongLine = false;

  override open(title: string): void {
    print(`::group::${escapeMessage(title)}\n${this.#stop}`);
  }

  override write(chunk: Uint8Array): void {
    let bytes = Buffer.concat([this.#held, chunk]);
    if (this.#isInLongLine) {
      const rest = bytes.indexOf(NEWLINE) + 1;
      this.#isInLongLine = rest === 0;
      super.write(bytes.subarray(0, rest || bytes.length));
      bytes = bytes.subarray(rest || bytes.length);
    }
    const end = bytes.lastIndexOf(NEWLINE) + 1;
    this.#writeLines(bytes.subarray(0, end));
    this.#held = bytes.subarray(end);
    if (this.#held.length <= LONGEST_HELD) return;
    super.write(this.#held);
    this.#held = Buffer.alloc(0);
    this.#isInLongLine = true;
  }

  override close(): void {
    this.#writeLines(this.#held);
    this.endLine();
    print(`${this.#resume}::endgroup::\n`);
  }

  override report(text: string, classification: StreamedClassification): void {
    if (text === "") return;
    print(this.#stop);
    super.report(text, classification);
    print(this.#resume);
    const { GITHUB_WORKSPACE, GITHUB_STEP_SUMMARY } = process.env;
    const find = fileFinder(GITHUB_WORKSPACE || process.cwd());
    for (const problem of classification.problems) print(annotationOf(problem, find));
    if (GITHUB_STEP_SUMMARY) appendFileSync(GITHUB_STEP_SUMMARY, asCodeBlock(text));
  }

  /** A request to mask a secret is the one command that is passed on: as mere text, it would show the secret. */
  #writeLines(lines: Buffer): void {
    const masks = lines.toString().match(MASK);
    if (masks) print(`${this.#resume}${masks.join("\n")}\n${this.#stop}`);
    super.write(lines);
  }
}
