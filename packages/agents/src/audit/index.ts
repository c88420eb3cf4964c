export { Audit, type AuditOptions } from "./audit.js";
export { logsAt, logsOf } from "./logs.js";
export type { AuditReport, StageReport } from "./report.js";
