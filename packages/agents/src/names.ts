export const AGENT_NAMES = [
  "claude",
  "codex",
  "gemini",
  "copilot",
  "opencode",
  "kilo",
  "cline",
  "pi",
] as const;

export type AgentName = (typeof AGENT_NAMES)[number];

export function isAgentName(name: string): name is AgentName {
  return AGENT_NAMES.some((known) => known === name);
}
