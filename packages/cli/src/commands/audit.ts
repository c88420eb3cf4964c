import { homedir } from "node:os";
import { Audit, logsAt, logsOf } from "@pith/agents/audit";
import { adviseOn, messageOf } from "@pith/runtime/internal";
import type { Command } from "commander";
import { auditText } from "../audit/text.js";
import type { Findings } from "../audit/wording.js";
import { isTerminal } from "../colour.js";
import { contextSize } from "../options.js";
import { writePage } from "../page-file.js";
import { notice, print, printJson } from "../print.js";
import { openPith } from "../startup/open.js";
import { StatusLine } from "../status-line.js";
import { bar } from "../tables.js";
import { readTranscriptFile } from "../transcript-file.js";

interface Options {
  readonly keepUnder?: number;
  readonly json?: true;
  readonly html?: string;
}

async function findingsIn(paths: readonly string[], keepUnder: number | undefined): Promise<Findings> {
  const pith = openPith();
  const loaded = await pith.loadRegistry();
  loaded.notices.forEach(notice);
  const audit = new Audit(pith.config, loaded.registry, keepUnder);
  const status = isTerminal(2) ? new StatusLine() : undefined;
  const unread: Findings["unread"][number][] = [];
  const skip = (path: string, error: unknown): void => {
    const reason = messageOf(error).replace(`cannot read ${path}: `, "");
    unread.push({ path, reason });
    status?.clear();
    notice(`skipped ${path}: ${reason}`);
  };

  const logs = paths.length > 0 ? logsAt(paths, skip) : logsOf({ env: process.env, home: homedir() }, skip);
  for (const [index, { name, read }] of logs.entries()) {
    status?.draw(`log ${index + 1} of ${logs.length} ${bar(index, logs.length)}`);
    try {
      await audit.add(read?.() ?? (await readTranscriptFile(name)), name);
    } catch (error) {
      skip(name, error);
    }
  }
  status?.clear();
  const report = audit.report();
  return { ...report, unknown: adviseOn(pith.installation, report.unknown, loaded), unread };
}

async function run(paths: readonly string[], options: Options): Promise<void> {
  const findings = await findingsIn(paths, options.keepUnder);
  if (findings.requests === 0) {
    const [first] = findings.unread;
    if (first) throw new Error(`no log could be replayed; of ${first.path}: ${first.reason}`);
    const advice = paths.length === 0 ? " on this machine. Name a log or a folder: pith audit PATH" : "";
    throw new Error(`found no session to replay${advice}`);
  }
  if (options.html !== undefined)
    writePage(options.html, (await import("../audit/page.js")).auditPage(findings));
  if (options.json) printJson(findings);
  else print(auditText(findings));
}

export function define(command: Command): void {
  command
    .argument("[paths...]", "logs, or folders of them (default: the logs of the agents on this machine)")
    .option("--keep-under <tokens>", "also thin whenever the context reaches this size", contextSize)
    .option("--json", "print the figures as JSON")
    .option("--html <file>", "also write them to a page with charts")
    .action(run);
}
