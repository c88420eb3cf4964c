import { claude } from "../hosts/claude/setup.js";
import { codex } from "../hosts/codex/setup.js";
import { copilot } from "../hosts/copilot/setup.js";
import { gemini } from "../hosts/gemini/setup.js";
import { opencode } from "../hosts/opencode/setup.js";
import { pi } from "../hosts/pi/setup.js";
import type { AgentName } from "../names.js";
import type { Agent } from "./agent.js";

export const AGENTS: Record<AgentName, Agent> = { claude, codex, gemini, copilot, opencode, pi };
