import { deleteHandovers } from "@pith/agents/hook";
import { type ForgetTarget, forget } from "@pith/store";
import { type Command, Option } from "commander";
import { print, printJson } from "../print.js";
import { openPith } from "../startup/open.js";

interface Options {
  readonly project?: true;
  readonly all?: true;
  readonly json?: true;
}

function run(ids: string[], { project, all, json }: Options, command: Command): void {
  const isBulk = Boolean(project || all);
  if (isBulk === ids.length > 0) command.error("error: forget takes ids, or --project, or --all");
  const target: ForgetTarget = isBulk ? { all: all ? "everywhere" : "project" } : { ids };
  const forgotten = forget(openPith().store, target);
  deleteHandovers();
  if (json) {
    printJson(forgotten.map(({ id, kind }) => ({ id, kind })));
    return;
  }
  const counts = ["run", "archive"].flatMap((kind) => {
    const count = forgotten.filter((entry) => entry.kind === kind).length;
    return count === 0 ? [] : `${count} ${kind}${count === 1 ? "" : "s"}`;
  });
  print(counts.length === 0 ? "Nothing was stored.\n" : `Forgot ${counts.join(" and ")}.\n`);
}

export function define(command: Command): void {
  command
    .argument("[ids...]", "runs or archives")
    .option("--project", "every run and archive of this project")
    .addOption(new Option("--all", "every run and archive of every project").conflicts("project"))
    .option("--json", "print what was deleted as JSON")
    .action(run);
}
