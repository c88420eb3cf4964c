export { type ArchiveOptions, keepArchive, markUsed, readArchive, saveArchive } from "./archive.js";
export { countNewlines } from "./bytes.js";
export { commandLine } from "./command.js";
export {
  describeRun,
  formatRuns,
  formatSize,
  formatTable,
  type RunSummary,
  summarizeRun,
} from "./describe.js";
export {
  type ContextEvent,
  type RecallEvent,
  type RunEvent,
  recordEvent,
} from "./events.js";
export type { Excerpt, ExcerptLine, Recalled } from "./excerpt.js";
export { type Environment, type Folders, findProject, type Project, pithFolders } from "./folders.js";
export { type EntryKind, FORMAT_VERSION, type Gap } from "./format.js";
export { checkStore, type StoreHealth } from "./health.js";
export { newRunId } from "./ids.js";
export { outputChunks, readOutput } from "./output.js";
export { type PathRequest, type RecalledPath, recallPath } from "./path.js";
export { previousRun, rememberRun } from "./previous.js";
export { parseSpan, rawLines } from "./range.js";
export { chooseRun, parseRecallWords, type RecallRequest, recall } from "./recall.js";
export { type ForgetTarget, forget, sweep } from "./removal.js";
export {
  type Entry,
  findRun,
  getRun,
  listRuns,
  pagePathOf,
  type RunFilter,
  type StoredRun,
  unusedRunId,
} from "./runs.js";
export { type FinishedCommand, saveOutput } from "./save-output.js";
export { claimSweep } from "./schedule.js";
export type { SearchProgress } from "./search/passages.js";
export type { SessionSavings } from "./session-stats.js";
export * from "./stats.js";
export {
  DEFAULT_RETENTION,
  openStore,
  type Retention,
  type Store,
  StoreError,
  type StoreOptions,
} from "./store.js";
export { beginRun, type NewRun, type RunWriter } from "./writer.js";
