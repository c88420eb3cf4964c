/** Every subcommand, with its line of help. `commands/NAME.ts` defines the rest of it. */
export const SUBCOMMANDS: ReadonlyMap<string, string> = new Map([
  ["audit", "show what pith would have saved, and missed, in your past sessions"],
  ["filter", "condense output that already exists, from a file or stdin"],
  ["recall", "read or search what was left out"],
  ["runs", "list stored runs"],
  ["view", "see a run beside its display in a browser, and edit its pattern"],
  ["forget", "delete stored runs and archives"],
  ["stats", "show tokens saved, and where patterns fall short"],
  ["doctor", "check the store, the packs, the configuration and agent hooks"],
  ["compact", "fit an agent's transcript into a token budget"],
  ["pattern", "write, test, format, explain and trust patterns"],
  ["pack", "create, build, add and remove packs of patterns"],
  ["init", "plug pith into a coding agent"],
  ["hook", "answer an agent's hook (set up by init)"],
  ["lsp", "serve errors and completion in .pat files to an editor"],
  ["mcp", "serve recall to an agent over MCP"],
]);
