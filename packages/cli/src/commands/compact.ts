import { appendFileSync } from "node:fs";
import { isatty } from "node:tty";
import {
  type Compacted,
  type CompactionEvent,
  compact,
  diskStore,
  type ParsedTranscript,
  parseTranscript,
  stringifyJson,
  TranscriptError,
} from "@pith/compact";
import { messageOf } from "@pith/runtime/internal";
import { type Command, Option } from "commander";
import { MODEL_HELP, resolveModel } from "../model.js";
import { wholeNumber } from "../options.js";
import { notice, print } from "../print.js";
import { openPith } from "../startup/open.js";
import { readTranscriptFile } from "../transcript-file.js";

interface Options {
  readonly budget?: number;
  readonly window?: number;
  readonly reply?: number;
  readonly reported?: number;
  readonly model?: string;
  readonly modelTimeout?: number;
  readonly keepThinking?: true;
  readonly events?: string;
}

function eventWriter(file: string): (event: CompactionEvent) => void {
  const append = (text: string): void => {
    try {
      appendFileSync(file, text, { mode: 0o600 });
    } catch (error) {
      throw new Error(`cannot write the events: ${messageOf(error)}`);
    }
  };
  // Fail now if the path cannot be written, rather than after the work is done.
  append("");
  return (event) => append(`${JSON.stringify(event)}\n`);
}

function serialize(transcript: unknown, source: ParsedTranscript["source"]): string {
  const values = source === "jsonl" && Array.isArray(transcript) ? transcript : [transcript];
  return values.map((value) => `${stringifyJson(value)}\n`).join("");
}

function report({ outcome, tokens, budget, archiveId, modelError }: Compacted<unknown>): void {
  if (modelError) notice(`the model's notes were not used: ${modelError}`);
  if (!outcome) notice(`${tokens} tokens, already within the budget of ${budget}`);
  else
    notice(
      `${outcome.beforeTokens} → ${tokens} tokens by ${outcome.strategy}; the rest: pith recall ${archiveId}`,
    );
}

async function compactFile(file: string, options: Options): Promise<void> {
  const model = options.model === undefined ? undefined : await resolveModel(options.model);
  const text = await readTranscriptFile(file);
  const { transcript, source, notices: inputNotices } = parseTranscript(text);
  inputNotices.forEach(notice);
  const pith = openPith();
  const { registry, notices } = await pith.loadRegistry();
  notices.forEach(notice);

  const result = await compact(transcript, {
    budget: options.budget,
    contextWindow: options.window,
    replyTokens: options.reply,
    reportedTokens: options.reported,
    keepThinking: options.keepThinking,
    model,
    limits: { milliseconds: options.modelTimeout && options.modelTimeout * 1000 },
    store: diskStore(pith.store),
    registry,
    onEvent: options.events === undefined ? undefined : eventWriter(options.events),
  });
  print(!result.outcome && source === "json" ? text : serialize(result.transcript, source));
  report(result);
}

export function define(command: Command): void {
  const tokens = wholeNumber(1);
  command
    .argument("[file]", "OpenAI, Anthropic or AI SDK messages as JSON, or a coding agent's log", "-")
    .addOption(
      new Option("--budget <tokens>", "the most o200k tokens that the result may have")
        .argParser(tokens)
        .conflicts(["window", "reply"]),
    )
    .option("--window <tokens>", "derive the budget from the model's context window instead", tokens)
    .option("--reply <tokens>", "the room to leave in that window for the reply", tokens)
    .option("--reported <tokens>", "the provider's own count for this transcript, to calibrate by", tokens)
    .option("--model <model>", `have a model add decisions and reasons: ${MODEL_HELP}`)
    .option(
      "--model-timeout <seconds>",
      "go on without the model after this long (default: 120)",
      wholeNumber(1, 86_400),
    )
    .option("--keep-thinking", "keep Claude's thinking in the newest exchanges")
    .option("--events <file>", "append the events of the pass to this file, as JSON lines")
    .action(async (file: string, options: Options) => {
      if (options.budget === undefined && options.window === undefined)
        command.error("give --budget or --window");
      if (file === "-" && isatty(0)) command.error("compact reads a file or a pipe");
      try {
        await compactFile(file, options);
      } catch (error) {
        if (!(error instanceof TranscriptError)) throw error;
        throw new Error(`${file === "-" ? "stdin" : file}: ${error.message}`);
      }
    });
}
