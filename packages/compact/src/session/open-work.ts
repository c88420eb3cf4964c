import { asObject, asString, stringField } from "../json.js";
import { type Entry, textOf } from "../transcript/formats/format.js";
import type { ToolUse } from "./tool-uses.js";

const ENDED = /<status>(?:completed|failed|killed|stopped)<|successfully (?:stopped|killed)/i;

/** The unfinished tasks, as lines of a to-do list, for hosts where each task is created by a call of its own. */
export function openTasks(uses: readonly ToolUse[]): string[] {
  const tasks = new Map<string, { status: string; subject: string }>();
  for (const { call, output } of uses.filter(({ kind, failed }) => kind === "todo" && !failed)) {
    const input = asObject(call.input);
    const created = input.subject && !input.taskId ? /#(\w+)/.exec(output)?.[1] : undefined;
    if (created) tasks.set(created, { status: "pending", subject: asString(input.subject) });
    const task = tasks.get(String(input.taskId));
    if (!task) continue;
    task.status = stringField(input, "status") ?? task.status;
    task.subject = stringField(input, "subject") ?? task.subject;
  }
  return [...tasks]
    .filter(([, { status }]) => status !== "completed" && status !== "deleted")
    .map(([id, { status, subject }]) => `[${status}] #${id} ${subject}`);
}

/** Commands and sub-agents that went on in the background, and whose end no later message reports. */
export function runningUses(uses: readonly ToolUse[], entries: readonly Entry[]): ToolUse[] {
  const started = uses.filter(({ runningId }) => runningId);
  if (started.length === 0) return [];
  const reports = [
    ...uses.filter(({ output }) => ENDED.test(output)).map(({ call, output }) => `${call.text}\n${output}`),
    ...entries.map(textOf).filter((text) => ENDED.test(text)),
  ];
  const ended = new Set(reports.flatMap((text) => text.match(/[\w-]+/g) ?? []));
  return started.filter(({ runningId = "" }) => !ended.has(runningId));
}
