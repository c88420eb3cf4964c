// An MCP server, built on the official SDK, whose tools give large results.
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import * as z from "zod";

const PIXEL =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==";
const text = (value) => ({ type: "text", text: value });
const numbers = (count) => Array.from({ length: count }, (_, index) => index + 1);

function orders(count) {
  const items = numbers(count).map((id) => ({ id, sku: `part-${id}-x`, cents: (id * 7919) % 10007 }));
  return JSON.stringify({ items }, null, 1);
}

const manual = (count) =>
  numbers(count)
    .map((number) => `Rule ${number}: a parcel that comes back is opened by two people.`)
    .join("\n");

const log = (count) =>
  numbers(count)
    .map((number) =>
      number === 77 ? "ERROR the till is out of paper" : `INFO sold ticket ${number} at the till`,
    )
    .join("\n");

const TOOLS = {
  orders: (count) => [text(orders(count))],
  // In two blocks, as a server may send it.
  log: (count) => [text(log(count)), text("INFO closed the till")],
  manual: (count) => [text(manual(count))],
  chart: (count) => [text(log(count)), { type: "image", data: PIXEL, mimeType: "image/png" }],
  read_file: (count) => [text(orders(count))],
};

serveStdio(() => {
  const server = new McpServer({ name: "shop", version: "1.0.0" });
  const inputSchema = z.object({ count: z.number() });
  for (const [name, content] of Object.entries(TOOLS)) {
    const definition = {
      description: `The shop's ${name}.`,
      inputSchema,
      annotations: { readOnlyHint: true },
    };
    server.registerTool(name, definition, ({ count }) => ({ content: content(count) }));
  }
  return server;
});
