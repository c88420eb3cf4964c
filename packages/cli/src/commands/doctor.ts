import { type Check, checkSetup } from "@pith/runtime/internal";
import type { Command } from "commander";
import { paintMark } from "../colour.js";
import { print, printJson } from "../print.js";
import { openPith } from "../startup/open.js";
import { checkAgents } from "./init.js";

const MARKS = { ok: "✓", warning: "!", error: "✗" } as const;

async function doctor({ json }: { readonly json?: true }): Promise<void> {
  const agents = (await checkAgents()).map(
    ({ name, ok, detail }): Check => ({ name, status: ok ? "ok" : "error", detail }),
  );
  const checks = [...(await checkSetup(openPith())), ...agents];
  if (json) printJson(checks);
  else
    for (const { name, status, detail } of checks) print(paintMark(`${MARKS[status]} ${name}: ${detail}\n`));
  if (checks.some(({ status }) => status === "error")) process.exitCode = 1;
}

export function define(command: Command): void {
  command.option("--json", "print the checks as JSON").action(doctor);
}
