export { AGENT_NAMES, type AgentName, isAgentName } from "./names.js";
export type { Option } from "./setup/agents.js";
export { type Check, checkHooks } from "./setup/doctor.js";
export type { Change } from "./setup/files.js";
export { type Plan, planSetup, type Request } from "./setup/plan.js";
export { Refusal } from "./setup/refusal.js";
export type { Machine, Scope } from "./setup/site.js";
export { type AgentStatus, claudeLacksMods, findProgram, isSetUp, surveyAgents } from "./setup/survey.js";
