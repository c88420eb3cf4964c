// Tells what kind of tool a name stands for, in any host. The plugins bundle this file, so it imports nothing.

/** The first pattern that matches a name decides. Names are in lower case here, with `_` for any separator. */
const CATALOGUE = {
  /** pith's own tools. The user chooses the MCP server's name, so the tools' names are matched too. */
  recall: /(^|_)(pith|recall)(_|$)|(read_run|search_runs|list_runs)$/,
  question: /^(ask_?user(_?question)?|question|request_user_input|ask_(followup_)?question)$/,
  plan: /^(exit_?plan_?mode|create_?plan)$/,
  todo: /^(todo_?(write|read)?|(write|update)_(todos?|plan)|\w*todo_list|plan|task_?(list|tracker|create|update))$/,
  /** Answers with a sub-agent's report. */
  agent: /^(task|(followup|complete)_task|(task|agent)_?output|(\w+_)?(sub_?)?agents?)$/,
  skill: /(^|_)skills?$/,
  /** Runs code that calls other tools. */
  script: /^(exec|execute|codemode)$/,
  shell: /^(?!mcp_)\w*(bash|shell|terminal|command|cmd|_exec$)|^(run|sh|zsh|write_stdin)$/,
  search: /^(grep|rg|grep_search|search_(file_content|files|codebase))$/,
  listing: /^(glob|find|ls|list_(dir|directory|files))$/,
  read: /^(read|view|open|cat)$|(read|view|open)_?(\w+_)?(file|notebook|resource)|get_?file/,
  edit: /^(write|create|replace|insert)$|(edit|editor|patch|patch_call)$|str_replace|(edit|write|create|save|replace|delete|remove)_?(\w+_)?(file|notebook)/,
  /** A built-in tool whose name has a separator, and which would otherwise be taken for an MCP tool. */
  other: /^tool_search$/,
  /** A web fetch, or an MCP tool: every host joins a server's name to its tool's with a separator. */
  remote: /^web(fetch|search)$|_/,
};

export type ToolKind = keyof typeof CATALOGUE;

const KINDS = Object.keys(CATALOGUE) as ToolKind[];

export function toolKindOf(tool: string): ToolKind {
  const name = tool.toLowerCase().replace(/[.-]/g, "_");
  return KINDS.find((kind) => CATALOGUE[kind].test(name)) ?? "other";
}

/**
 * Whether the tool's result is output that may be condensed. Other tools return files, or text written for a reader.
 */
export function printsOutput(tool: string): boolean {
  return ["shell", "script", "search", "listing", "remote"].includes(toolKindOf(tool));
}
