import type { RunReader } from "@pith/agents/mcp";
import { formatRuns, listRuns } from "@pith/store";
import type { Command } from "commander";
import { openPith } from "../startup/open.js";

declare const PITH_VERSION: string;

const runs: RunReader = {
  search: ({ cwd, ...request }) => openPith({ cwd }).recall(request).text,
  read: (request) => openPith().recall(request).text,
  readPath: (request) => openPith().recallPath(request),
  list: ({ cwd, limit }) => formatRuns(listRuns(openPith({ cwd }).store, { limit })),
};

export function define(command: Command): void {
  command.action(async () => {
    const { serveMcp } = await import("@pith/agents/mcp");
    serveMcp(runs, PITH_VERSION);
  });
}
