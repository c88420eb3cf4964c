import { type Entry, textOf } from "../formats/format.js";
import { asObject, asString, stringField } from "../json.js";
import type { Step } from "./steps.js";

const ENDED = /<status>(?:completed|failed|killed|stopped)<|successfully (?:stopped|killed)/i;

/** The tasks that were made one call at a time and are not done, as lines of a to-do list. */
export function openTasks(steps: readonly Step[]): string[] {
  const tasks = new Map<string, { status: string; subject: string }>();
  for (const { call, output } of steps.filter(({ failed }) => !failed)) {
    const input = asObject(call.input);
    const created = call.name === "TaskCreate" ? /#(\w+)/.exec(output)?.[1] : undefined;
    if (created) tasks.set(created, { status: "pending", subject: asString(input.subject) });
    const task = call.name === "TaskUpdate" ? tasks.get(String(input.taskId)) : undefined;
    if (!task) continue;
    task.status = stringField(input, "status") ?? task.status;
    task.subject = stringField(input, "subject") ?? task.subject;
  }
  return [...tasks]
    .filter(([, { status }]) => status !== "completed" && status !== "deleted")
    .map(([id, { status, subject }]) => `[${status}] #${id} ${subject}`);
}

/** Commands and sub-agents that went on in the background, and whose end no later message reports. */
export function runningSteps(steps: readonly Step[], entries: readonly Entry[]): Step[] {
  const started = steps.filter(({ runningId }) => runningId);
  if (started.length === 0) return [];
  const reports = [
    ...steps.filter(({ output }) => ENDED.test(output)).map(({ call, output }) => `${call.text}\n${output}`),
    ...entries.map(textOf).filter((text) => ENDED.test(text)),
  ];
  const ended = new Set(reports.flatMap((text) => text.match(/[\w-]+/g) ?? []));
  return started.filter(({ runningId = "" }) => !ended.has(runningId));
}
