import { fstatSync } from "node:fs";
import { countRecall, findRedirection, type Pith } from "@pith/runtime/internal";
import {
  chooseRun,
  formatSize,
  outputChunks,
  parseRecallWords,
  type Recalled,
  type RecallRequest,
  rawLines,
  summarizeRun,
} from "@pith/store";
import { type Command, Option } from "commander";
import { isTerminal } from "../colour.js";
import { wholeNumber } from "../options.js";
import { notice, print, printJson } from "../print.js";
import { openPith } from "../startup/open.js";
import { StatusLine } from "../status-line.js";

const EXAMPLES = `
Examples:
  pith recall                    the latest run in this project
  pith recall ID 41-53           lines of one run
  pith recall ID parse config    ranked search in one run
  pith recall parse config       ranked search in this project's runs
  pith recall ID --grep 'E\\d+'   every line that matches
  pith recall ID --path '.items[600:620]'   part of a JSON document`;

interface Options {
  readonly grep?: string;
  readonly ignoreCase?: true;
  readonly context?: number;
  readonly path?: string;
  readonly raw?: true;
  readonly json?: true;
}

/** An agent's capture can be a file too. A program that gets the bytes may pass them on to the agent. */
function goesToFile({ installation }: Pith): boolean {
  return fstatSync(1).isFile() && findRedirection(installation) === "stdout";
}

function printRaw(pith: Pith, { id, span, query }: RecallRequest): void {
  if (query !== undefined) throw new Error("--raw takes an id and a line range, not words");
  const run = chooseRun(pith.store, id);
  let size = 0;
  for (const chunk of span ? rawLines(run, span) : outputChunks(run)) {
    if (!print(chunk)) break;
    size += chunk.length;
  }
  if (run.state === "partial") notice(`${run.id} is partial: not all of its output reached pith`);
  if (run.state === "running") notice(`${run.id} is still running`);
  countRecall(pith, run.id, goesToFile(pith) ? 0 : size);
}

function printPath(pith: Pith, { id, span, query }: RecallRequest, path: string, isUnbounded: boolean): void {
  if (span ?? query) throw new Error("--path takes an id, and no lines or words");
  const { json, next } = pith.recallPath({ id, path, ...(isUnbounded && { cap: Number.POSITIVE_INFINITY }) });
  print(`${json}\n`);
  if (next) notice(`there is no room for more: the rest starts at ${next}`);
}

function recallWithProgress(pith: Pith, request: RecallRequest): Recalled {
  const statusLine = isTerminal(2) ? new StatusLine() : undefined;
  const onProgress = (done: number, total: number): void =>
    statusLine?.draw(`Searching: ${formatSize(done)} of ${formatSize(total)}`);
  try {
    return pith.recall({ ...request, onProgress });
  } finally {
    statusLine?.clear();
  }
}

function recall(words: string[], { raw, json, path, ...options }: Options): void {
  const pith = openPith();
  pith.notices.forEach(notice);
  const request = parseRecallWords(pith.store, words, raw || (options.grep ?? path) !== undefined);
  if (path !== undefined) {
    printPath(pith, request, path, raw === true);
    return;
  }
  if (raw) {
    printRaw(pith, request);
    return;
  }
  const { text, excerpts } = recallWithProgress(pith, { ...request, ...options });
  if (json) printJson(excerpts.map(({ run, lines }) => ({ ...summarizeRun(run), lines })));
  else print(text);
  if (excerpts.length === 0) process.exitCode = 1;
}

export function define(command: Command): void {
  command
    .usage("[ID] [FROM-TO | WORDS…] [options]")
    .argument("[words...]")
    .option("--grep <regex>", "show every line that matches")
    .addOption(new Option("--path <path>", "print part of a JSON document, as JSON").conflicts("grep"))
    .option("-i, --ignore-case", "with --grep, ignore case")
    .option("-C, --context <lines>", "lines to show around each match", wholeNumber(0, 100))
    .addOption(new Option("--raw", "print the stored bytes, however many").conflicts(["grep", "json"]))
    .option("--json", "print the lines as JSON")
    // Words such as -Werror are text to search for.
    .allowUnknownOption()
    .addHelpText("after", EXAMPLES)
    .action(recall);
}
