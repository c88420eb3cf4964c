// Statistics are lines of JSON, in one file for each day. An append is atomic, so runs need no lock.
import { appendFileSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { inWritableFolder, PRIVATE_FILE, pathsIn, type Store } from "./store.js";

const EVENT_VERSION = 1;

/** Holds no argument and no output. Sizes are bytes, since loading a tokenizer would take longer than most commands. */
export interface RunEvent {
  readonly type: "run";
  readonly tool: string;
  readonly size: number;
  /** What the agent would have seen without pith. */
  readonly before: number;
  readonly after: number;
  readonly id?: string | undefined;
  readonly patterns?: readonly string[] | undefined;
  /** Large output of a command that no pack knew. */
  readonly unknown?: true | undefined;
}

export interface RecallEvent {
  readonly type: "recall";
  /** The run that was read, or that a search ranked first. */
  readonly id?: string | undefined;
  readonly size: number;
}

/** A conversation inside a host became smaller. Sizes are bytes. */
export interface ContextEvent {
  readonly type: "context";
  readonly how: "thinning" | "references";
  readonly before: number;
  readonly after: number;
  /** The archive of what was left out. */
  readonly id?: string | undefined;
}

/** pith looked at a conversation inside a host. Sizes are bytes of the messages' text. */
export interface StepEvent {
  readonly type: "step";
  readonly agent: string;
  readonly session: string;
  /** Tells apart a session's sub-agents, and its stretches between summaries. */
  readonly conversation: string;
  /** How many replies the conversation held. Each took one request. */
  readonly replies: number;
  readonly size: number;
  /** What this step left out. */
  readonly removed: number;
  /** The archive, if this step thinned. */
  readonly id?: string | undefined;
  /** The files that the latest thinning shortened and the agent has read since. */
  readonly rereads?: { readonly id: string; readonly count: number; readonly size: number } | undefined;
}

type Event = RunEvent | RecallEvent | ContextEvent | StepEvent;

export type StoredEvent = Event & { readonly day: string; readonly project: string };

/** The local date, as YYYY-MM-DD. */
export function dayOf(date: Date): string {
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

/** Never throws, so that a command cannot fail because of statistics. */
export function recordEvent(store: Store, event: Event): void {
  // A leading newline keeps this event apart from one that a full disk cut short.
  const line = `\n${JSON.stringify({ v: EVENT_VERSION, project: store.project.key, ...event })}`;
  try {
    inWritableFolder(store, "stats", (folder) =>
      appendFileSync(join(folder, `${dayOf(new Date())}.jsonl`), line, { mode: PRIVATE_FILE }),
    );
  } catch {
    // Nowhere to write.
  }
}

function parseEvent(line: string, day: string): StoredEvent | undefined {
  try {
    const event = JSON.parse(line);
    return event.v === EVENT_VERSION ? { ...event, day } : undefined;
  } catch {
    return undefined;
  }
}

export function readEvents(store: Store, firstDay = ""): StoredEvent[] {
  return pathsIn(store, "stats").flatMap((path) => {
    const day = basename(path, ".jsonl");
    if (!path.endsWith(".jsonl") || day < firstDay) return [];
    const lines = readFileSync(path, "utf8").split("\n");
    return lines.flatMap((line) => parseEvent(line, day) ?? []);
  });
}

export function groupBy<T>(items: readonly T[], keysOf: (item: T) => readonly string[]): [string, T[]][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    for (const key of keysOf(item)) {
      const group = groups.get(key) ?? [];
      groups.set(key, group);
      group.push(item);
    }
  }
  return [...groups];
}
