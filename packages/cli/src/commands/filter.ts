import { isatty } from "node:tty";
import type { Command } from "commander";
import { isExempt } from "../condense/exempt.js";
import { UNKNOWN_COMMAND } from "../condense/job.js";
import { Presenter } from "../condense/presenter.js";
import { loadContext } from "../context.js";
import { chunksOf } from "../input.js";
import { wholeNumber } from "../options.js";
import { print } from "../print.js";

interface Options {
  readonly command?: string;
  readonly exit?: number;
  readonly json?: true;
}

async function filter(file: string, { command = UNKNOWN_COMMAND, exit, json }: Options): Promise<void> {
  if (file === "-" && isatty(0)) throw new Error("filter reads a file or a pipe: make 2>&1 | pith filter");
  const context = loadContext();
  if (isExempt(command, context.env)) {
    for await (const chunk of chunksOf(file)) if (!print(chunk)) break;
    return;
  }
  const presenter = new Presenter(context, command, json === true);
  for await (const chunk of chunksOf(file)) presenter.job.write(chunk);
  presenter.finish({ exitCode: exit ?? null });
}

export function define(command: Command): void {
  command
    .argument("[file]", "the output to condense", "-")
    .option("--command <line>", "the command that printed it, which helps to choose patterns")
    .option("--exit <status>", "its exit status; without it, no success is claimed", wholeNumber(0, 255))
    .option("--json", "print the classification as JSON")
    .action(filter);
}
