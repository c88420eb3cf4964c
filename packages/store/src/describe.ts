// How runs are named to the reader, the same in listings, recall and search.
import type { Command } from "@pith/core";
import { commandLine } from "./command.js";
import type { StoredRun } from "./runs.js";

const LONGEST_COMMAND = 80;
const SIZE_UNITS = ["B", "KB", "MB", "GB", "TB"];
const AGE_UNITS = [
  ["d", 86_400_000],
  ["h", 3_600_000],
  ["m", 60_000],
] as const;

export function formatSize(bytes: number): string {
  const power = Math.min(Math.floor(Math.log2(Math.max(bytes, 1)) / 10), SIZE_UNITS.length - 1);
  const value = bytes / 1024 ** power;
  return `${Number(value.toFixed(value < 10 ? 1 : 0))} ${SIZE_UNITS[power]}`;
}

function formatAge(time: number): string {
  const elapsed = Math.max(0, Date.now() - time);
  const [unit, length] = AGE_UNITS.find(([, span]) => elapsed >= span) ?? ["s", 1000];
  return `${Math.floor(elapsed / length)}${unit} ago`;
}

function shortCommand(command: Command): string {
  const line = commandLine(command).replace(/[\s\p{Cc}]+/gu, " ");
  const characters = [...line.slice(0, 2 * LONGEST_COMMAND + 1)];
  return characters.length > LONGEST_COMMAND ? `${characters.slice(0, LONGEST_COMMAND).join("")}…` : line;
}

function outcomeOf(run: StoredRun): string {
  if (run.kind === "archive") return "archive";
  const status = run.signal ?? (run.exitCode === null ? undefined : `exit ${run.exitCode}`);
  const ending = run.background ? "in the background" : status;
  const parts = [ending, run.state === "complete" ? undefined : run.state];
  return parts.filter(Boolean).join(", ") || "filtered";
}

export function describeRun(run: StoredRun): string {
  return `${run.id}  ${shortCommand(run.command)}  (${outcomeOf(run)}, ${formatAge(run.startedAt)})`;
}

/** Pads every column but the last. Columns whose index is in `rightAligned` hold numbers. */
export function formatTable(rows: readonly (readonly string[])[], rightAligned: number[] = []): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, column) => {
      widths[column] = Math.max(widths[column] ?? 0, cell.length);
    });
  }
  const pad = (cell: string, column: number): string =>
    rightAligned.includes(column) ? cell.padStart(widths[column] ?? 0) : cell.padEnd(widths[column] ?? 0);
  return rows.map((row) => row.map(pad).join("  ").trimEnd());
}

/** One line for each run. */
export function formatRuns(runs: readonly StoredRun[]): string {
  if (runs.length === 0) return "No runs are stored for this project.\n";
  const rows = runs.map((run) => [
    run.id,
    formatAge(run.startedAt),
    outcomeOf(run),
    formatSize(run.size),
    shortCommand(run.command),
  ]);
  return `${formatTable(rows, [1, 3]).join("\n")}\n`;
}

/** A run without the details of its file, for JSON. */
export interface RunSummary
  extends Pick<StoredRun, "id" | "kind" | "command" | "cwd" | "state" | "exitCode" | "signal" | "headline"> {
  readonly startedAt: string;
  readonly size: number;
  readonly droppedBytes: number;
}

export function summarizeRun(run: StoredRun): RunSummary {
  const { id, kind, command, cwd, state, exitCode, signal, headline, size } = run;
  const startedAt = new Date(run.startedAt).toISOString();
  const droppedBytes = run.gap?.bytes ?? 0;
  return { id, kind, command, cwd, startedAt, state, exitCode, signal, headline, size, droppedBytes };
}
