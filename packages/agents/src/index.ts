export { AGENT_NAMES, type AgentName, isAgentName } from "./names.js";
export type { Option } from "./setup/agents.js";
export { type Check, checkHooks } from "./setup/doctor.js";
export type { Change } from "./setup/files.js";
export type { Machine, Scope } from "./setup/installation.js";
export { type Plan, planSetup, type Request } from "./setup/plan.js";
export { SetupError } from "./setup/setup-error.js";
export { type AgentStatus, claudeLacksMods, findProgram, isSetUp, surveyAgents } from "./setup/status.js";
