import type { RunReader } from "@pith/agents/mcp";
import { formatRuns, listRuns } from "@pith/store";
import type { Command } from "commander";
import { loadContext } from "../context.js";
import { recallAndCount } from "../recall.js";

declare const PITH_VERSION: string;

const runs: RunReader = {
  search: ({ cwd, ...request }) => recallAndCount(loadContext({ cwd }), request).text,
  read: (request) => recallAndCount(loadContext(), request).text,
  list: ({ cwd, limit }) => formatRuns(listRuns(loadContext({ cwd }).store, { limit })),
};

export function define(command: Command): void {
  command.action(async () => {
    const { serveMcp } = await import("@pith/agents/mcp");
    serveMcp(runs, PITH_VERSION);
  });
}
