import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import type { Span } from "@pith/core";
// The SDK needs `~standard.jsonSchema`, which the schemas of zod/mini lack.
import * as z from "zod";

/**
 * The store, as the tools use it. Each function returns text of limited size, or throws an error written for the model.
 */
export interface RunReader {
  search(request: { query: string; id?: string | undefined; cwd?: string | undefined }): string;
  read(request: { id: string; span: Span }): string;
  readPath(request: { id: string; path: string }): { json: string; next: string | undefined };
  list(request: { limit: number; cwd?: string | undefined }): string;
}

const INSTRUCTIONS =
  "pith stores the output that it leaves out of a command's display. " +
  "Where a display says `pith recall ID`, these tools read that run, so there is no need to run the command again.";

const annotations = {
  readOnlyHint: true,
  destructiveHint: false,
  idempotentHint: true,
  openWorldHint: false,
};
const id = z.string().describe("A run id, as in `pith recall ID`.");
const line = z.int().min(1);
const path = z.string().optional().describe("In place of lines: a jq path, such as `.items[600:620]`.");
const cwd = z
  .string()
  .optional()
  .describe("A folder of the project. By default, where the server was started.");

function answer(...texts: readonly string[]): { content: { type: "text"; text: string }[] } {
  return { content: texts.map((text) => ({ type: "text", text })) };
}

/** A server whose tools only read. None of them runs a command. */
export function createMcpServer(runs: RunReader, version: string): McpServer {
  const server = new McpServer({ name: "pith", version }, { instructions: INSTRUCTIONS });

  server.registerTool(
    "search_runs",
    {
      description:
        "Search the stored output of this project's commands. Hits come with run id and line numbers.",
      inputSchema: z.object({
        query: z.string().min(1).describe("Plain words or identifiers."),
        id: id.optional().describe("Search only this run."),
        cwd,
      }),
      annotations,
    },
    (request) => answer(runs.search(request)),
  );

  server.registerTool(
    "read_run",
    {
      description:
        "Read lines of one stored run, or part of its JSON by `path`. A long answer says what to ask for next.",
      inputSchema: z
        .object({ id, from: line.default(1), to: line.optional().describe("The last line, included."), path })
        .refine(({ from, to = from }) => from <= to, "`to` comes before `from`"),
      annotations,
    },
    ({ id, path, from, to = Number.POSITIVE_INFINITY }) => {
      if (path === undefined) return answer(runs.read({ id, span: { from, to } }));
      const { json, next } = runs.readPath({ id, path });
      return next ? answer(json, `The rest starts at ${next}`) : answer(json);
    },
  );

  server.registerTool(
    "list_runs",
    {
      description: "List this project's stored runs, newest first, with id, age, exit status and command.",
      inputSchema: z.object({ limit: z.int().min(1).max(100).default(20), cwd }),
      annotations,
    },
    (request) => answer(runs.list(request)),
  );

  return server;
}

/** Serves on stdin and stdout until the client leaves. */
export function serveMcp(runs: RunReader, version: string): void {
  serveStdio(() => createMcpServer(runs, version));
}
