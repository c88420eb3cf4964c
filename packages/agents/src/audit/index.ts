export { Audit, type AuditOptions } from "./audit.js";
export { findLogs, logFolders } from "./logs.js";
export type { AuditReport, StageReport } from "./report.js";
