import { BYTES_PER_TOKEN, HOST_CHARACTERS } from "@pith/core/internal";
import { dayOf, groupBy, readEvents, type StoredEvent } from "./events.js";
import { findEntry } from "./runs.js";
import { type SessionSavings, sessionSavings } from "./session-stats.js";
import type { Store } from "./store.js";

/** Estimated tokens. `saved` is `before` less `after` less `recalled`, and can be negative. */
export interface Savings {
  readonly runs: number;
  readonly before: number;
  readonly after: number;
  readonly recalled: number;
  readonly saved: number;
}

export interface PatternRecalls {
  readonly pattern: string;
  readonly runs: number;
  /** How many of those runs were recalled at least once. */
  readonly recalled: number;
}

export interface UnknownTool {
  readonly tool: string;
  readonly runs: number;
  readonly bytes: number;
}

export interface Statistics {
  readonly total: Savings;
  /** Most saved first. */
  readonly tools: readonly (Savings & { readonly tool: string })[];
  /** Oldest first. Days with no command are left out. */
  readonly days: readonly (Savings & { readonly day: string })[];
  /** What was left out of conversations inside agents. It is not part of `total`, and `runs` counts the times. */
  readonly conversations: readonly (Savings & { readonly how: string })[];
  /** Most recently used first. */
  readonly sessions: readonly SessionSavings[];
  /** Most often recalled first. */
  readonly patterns: readonly PatternRecalls[];
  /** Most output first. */
  readonly unknown: readonly UnknownTool[];
}

export interface StatisticsFilter {
  /** Today and the days before it. */
  readonly days: number;
  readonly thisProject?: boolean | undefined;
}

type Run = Extract<StoredEvent, { type: "run" }>;

function savingsOf(events: readonly StoredEvent[]): Savings {
  const bytes = { before: 0, after: 0, recalled: 0 };
  let runs = 0;
  for (const event of events) {
    if (event.type === "recall") {
      bytes.recalled += Math.min(event.size, HOST_CHARACTERS);
      continue;
    }
    if (event.type === "step") continue;
    runs++;
    bytes.before += event.before;
    bytes.after += event.after;
  }
  const tokens = (size: number): number => Math.round(size / BYTES_PER_TOKEN);
  const [before, after, recalled] = [tokens(bytes.before), tokens(bytes.after), tokens(bytes.recalled)];
  return { runs, before, after, recalled, saved: before - after - recalled };
}

function patternRecalls(runs: readonly Run[], events: readonly StoredEvent[]): PatternRecalls[] {
  const recalledIds = new Set(events.flatMap((event) => (event.type === "recall" && event.id) || []));
  // A run that was shown whole hid nothing, and cannot have been recalled.
  return groupBy(runs, (run) => (run.id && run.patterns) || [])
    .map(([pattern, group]) => ({
      pattern,
      runs: group.length,
      recalled: group.filter(({ id = "" }) => recalledIds.has(id)).length,
    }))
    .sort((a, b) => b.recalled / b.runs - a.recalled / a.runs || b.runs - a.runs);
}

function unknownTools(runs: readonly Run[]): UnknownTool[] {
  return groupBy(runs, (run) => (run.unknown ? [run.tool] : []))
    .map(([tool, group]) => ({
      tool,
      runs: group.length,
      bytes: group.reduce((total, run) => total + run.size, 0),
    }))
    .sort((a, b) => b.bytes - a.bytes);
}

function conversationSavings(events: readonly StoredEvent[]): Statistics["conversations"] {
  const archives = new Set(events.flatMap((event) => (event.type === "context" && event.id) || []));
  const howOf = (event: StoredEvent): string[] => {
    if (event.type === "context") return [event.how];
    return event.type === "recall" && archives.has(event.id ?? "") ? ["thinning"] : [];
  };
  return groupBy(events, howOf)
    .map(([how, group]) => ({ how, ...savingsOf(group) }))
    .sort((a, b) => b.saved - a.saved);
}

export function statistics(store: Store, filter: StatisticsFilter): Statistics {
  const firstDay = new Date();
  firstDay.setDate(firstDay.getDate() - filter.days + 1);
  const selected = readEvents(store, dayOf(firstDay)).filter(
    ({ project }) => !filter.thisProject || project === store.project.key,
  );
  const runs = selected.filter((event) => event.type === "run");
  const toolOfRun = new Map(runs.flatMap(({ id, tool }) => (id ? [[id, tool]] : [])));
  // Reading an archive counts against the thinning that wrote it, and against no command.
  const isArchive = (id?: string): boolean =>
    id !== undefined && !toolOfRun.has(id) && findEntry(store, id)?.kind === "archive";
  const events = selected.filter(
    (event) => (event.type === "run" || event.type === "recall") && !isArchive(event.id),
  );
  const toolOf = (event: StoredEvent): string =>
    event.type === "run" ? event.tool : (toolOfRun.get(event.id ?? "") ?? "pith recall");
  return {
    total: savingsOf(events),
    tools: groupBy(events, (event) => [toolOf(event)])
      .map(([tool, group]) => ({ tool, ...savingsOf(group) }))
      .sort((a, b) => b.saved - a.saved || b.runs - a.runs),
    days: groupBy(events, (event) => [event.day])
      .map(([day, group]) => ({ day, ...savingsOf(group) }))
      .sort((a, b) => a.day.localeCompare(b.day)),
    conversations: conversationSavings(selected),
    sessions: sessionSavings(selected),
    patterns: patternRecalls(runs, events),
    unknown: unknownTools(runs),
  };
}
