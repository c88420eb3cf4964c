// What a tool is, by its name in any host. The plugins bundle this file, so it imports nothing.

/**
 * - `shell`: runs a command line.
 * - `search`, `listing`: finds lines, or files.
 * - `remote`: an MCP tool, a web fetch, or a script that calls these.
 * - `untouched`: file reads and edits, sub-agents, pith's own tools, and a host's other tools.
 */
export type ToolKind = "shell" | "search" | "listing" | "remote" | "untouched";

const SHELL = /^((read_)?(bash|powershell)|shell|run_shell_command|exec_command|write_stdin)$/;
const SEARCH = /^(grep|rg|grep_search|search_file_content)$/;
const LISTING = /^(glob|find|ls|list_directory)$/;
const WEB_OR_SCRIPT = /^(webfetch|websearch|execute|codemode)$/;
/** Every host joins a server's name to its tool's with one of these. Most of their own tools have none. */
const SEPARATOR = /[_.-]/;

const FILE_ACCESS = /(read|view|open|edit|write)_?(\w+_)?(file|notebook|resource)|get_?file|apply_patch/;
const AGENT_OR_SKILL = /(^|_)((sub_?)?agents?|skills?)(_|$)|^(followup|complete)_task$|^tool_search$/;
/** By the tools' own names too, since the user chooses the server's. */
const RECALL = /(^|_)(pith|recall)(_|$)|(read_run|search_runs|list_runs)$/;

export function toolKindOf(tool: string): ToolKind {
  const name = tool.toLowerCase().replace(/[.-]/g, "_");
  if (SHELL.test(name)) return "shell";
  if (SEARCH.test(name)) return "search";
  if (LISTING.test(name)) return "listing";
  if ([FILE_ACCESS, AGENT_OR_SKILL, RECALL].some((kind) => kind.test(name))) return "untouched";
  return WEB_OR_SCRIPT.test(name) || SEPARATOR.test(tool) ? "remote" : "untouched";
}
