/** What `pith doctor` gives each hook: a command that printed one error among many lines. */

export const SAMPLE_ERROR = "this message must reach the agent";

// A repetitive log, because pith shows other output of this size whole if the command passed.
const steps = Array.from(
  { length: 900 },
  (_, index) => `INFO finished step ${index + 1} of the sample build\n`,
);

export const SAMPLE = {
  session: "sample",
  input: { command: "sample-build" },
  output: steps.with(150, `sample.c:7:1: error: ${SAMPLE_ERROR}\n`).join(""),
};

/** The fields that the settings hooks of Claude Code, Codex and Gemini CLI share. */
export function settingsPayload(cwd: string, event: string, tool: string): object {
  return {
    hook_event_name: event,
    tool_name: tool,
    tool_input: SAMPLE.input,
    session_id: SAMPLE.session,
    cwd,
  };
}
