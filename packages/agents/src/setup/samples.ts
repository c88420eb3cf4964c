/** A payload of each agent, for a command that printed one error among many lines. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { AgentName } from "../names.js";

export const SAMPLE_ERROR = "this message must reach the agent";

// A repetitive log, since other output of this size is shown whole when its command has passed.
const steps = Array.from(
  { length: 300 },
  (_, index) => `INFO finished step ${index + 1} of the sample build\n`,
);
const output = steps.with(150, `sample.c:7:1: error: ${SAMPLE_ERROR}\n`).join("");
const input = { command: "sample-build" };
const session = "sample";

function settingsPayload(cwd: string, event: string, tool: string): object {
  return { hook_event_name: event, tool_name: tool, tool_input: input, session_id: session, cwd };
}

function codexPayload(cwd: string): object {
  const transcript = join(cwd, "transcript.jsonl");
  const item = { id: "call", cwd: pathToFileURL(cwd), exit_code: 1, aggregated_output: output };
  writeFileSync(transcript, JSON.stringify({ payload: { type: "item_completed", item } }));
  const call = { tool_use_id: "call", tool_response: output, transcript_path: transcript };
  return { ...settingsPayload(cwd, "PostToolUse", "Bash"), ...call };
}

const SAMPLES: Record<AgentName, (cwd: string, isPlugin: boolean) => object> = {
  claude(cwd, isPlugin) {
    const outcome = { isError: true, text: `Exit code 1\n${output}` };
    if (isPlugin) return { name: "tool.call", session, cwd, event: { call: input, outcome } };
    return {
      ...settingsPayload(cwd, "PostToolUse", "Bash"),
      tool_response: { stdout: output, interrupted: false },
    };
  },
  codex: codexPayload,
  gemini: (cwd) => ({
    // Gemini's temporary folder lies outside its workspace.
    ...settingsPayload(join(cwd, "workspace"), "AfterTool", "run_shell_command"),
    transcript_path: join(cwd, "chats", "session.jsonl"),
    tool_response: {
      llmContent: `<untrusted_context>\nOutput: ${output}\nExit Code: 1\n</untrusted_context>`,
    },
  }),
  copilot: (cwd) => ({
    sessionId: session,
    cwd,
    toolName: "bash",
    toolArgs: input,
    toolResult: {
      resultType: "success",
      textResultForLlm: `${output}<shellId: 0 completed with exit code 1>`,
    },
  }),
  opencode(cwd) {
    const metadata = { status: "completed", exit: 1, truncated: false };
    const result = { content: [{ type: "text", text: output }], metadata };
    return { name: "execute.after", session, cwd, event: { tool: "shell", input, result } };
  },
  pi(cwd) {
    const content = [{ type: "text", text: output }];
    const event = { toolName: "bash", input, content, structuredContent: { exit_code: 1 } };
    return { name: "tool_result", session, cwd, event };
  },
};

/** `folder` is a scratch folder for the files that the payload names. */
export function samplePayload(agent: AgentName, folder: string, isPlugin: boolean): string {
  return JSON.stringify(SAMPLES[agent](folder, isPlugin));
}
