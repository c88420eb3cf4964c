export type { Option } from "./install/agent.js";
export { type Check, checkHooks } from "./install/doctor.js";
export type { Change } from "./install/files.js";
export type { Machine, Scope } from "./install/installation.js";
export { type Plan, planSetup, type Request } from "./install/plan.js";
export { SetupError } from "./install/setup-error.js";
export { findProgram } from "./install/shells.js";
export { type AgentStatus, claudeLacksMods, isSetUp, surveyAgents } from "./install/status.js";
export { AGENT_NAMES, type AgentName, isAgentName } from "./names.js";
