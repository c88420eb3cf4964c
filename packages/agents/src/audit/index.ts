export { Audit } from "./audit.js";
export { logsAt, logsOf } from "./logs.js";
export type { AuditReport, StageReport, Timeline } from "./report.js";
