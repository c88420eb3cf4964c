import { isatty } from "node:tty";
import {
  filterInForeground,
  isExempt,
  presentRelayed,
  statusOfSignal,
  UNKNOWN_COMMAND,
} from "@pith/runtime/internal";
import type { Command } from "commander";
import { exitAs } from "../exit.js";
import { chunksOf } from "../input.js";
import { wholeNumber } from "../options.js";
import { createPresenter } from "../presenter.js";
import { notice, print } from "../print.js";
import { openPith } from "../startup/open.js";

interface Options {
  readonly command?: string;
  readonly exit?: number;
  readonly json?: true;
}

async function filter(file: string, { command = UNKNOWN_COMMAND, exit, json }: Options): Promise<void> {
  if (file === "-" && isatty(0)) throw new Error("filter reads a file or a pipe: make 2>&1 | pith filter");
  const pith = openPith();
  const chunks = chunksOf(file);
  const presenter = createPresenter(json === true);
  const exitCode = exit ?? null;
  if (isExempt(command, pith.env)) {
    for await (const chunk of chunks) {
      if (json) presenter.relay(chunk);
      else if (!print(chunk)) break;
    }
    presentRelayed(presenter, { exitCode });
    return;
  }
  const signal = await filterInForeground(pith, { command, exitCode, chunks }, presenter);
  if (signal === undefined) return;
  notice(`stopped by ${signal}, so the output may be incomplete`);
  exitAs({ exitCode: statusOfSignal(signal), signal });
}

export function define(command: Command): void {
  command
    .argument("[file]", "the output to condense", "-")
    .option("--command <line>", "the command that printed it, which helps to choose patterns")
    .option("--exit <status>", "its exit status; without it, no success is claimed", wholeNumber(0, 255))
    .option("--json", "print the classification as JSON")
    .action(filter);
}
