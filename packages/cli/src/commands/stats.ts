import { adviseOn, type UnknownToolAdvice } from "@pith/runtime/internal";
import { type Savings, type Statistics, statistics } from "@pith/store";
import type { Command } from "commander";
import { wholeNumber } from "../options.js";
import { notice, print, printJson } from "../print.js";
import { openPith } from "../startup/open.js";
import { bar, count, percent, section, unknownSection } from "../tables.js";

const ROWS = 10;
const CHART_DAYS = 14;
/** How much of a session id's end is shown. Some hosts' ids start with the time, so only their ends differ. */
const SESSION_ID_CHARS = 8;

interface Options {
  readonly days: number;
  readonly project?: true;
  readonly json?: true;
}

function savingsSection(title: string, entries: [string, Savings][], unit = "runs"): string[] {
  const most = Math.max(1, ...entries.map(([, { saved }]) => saved));
  const rows = entries.map(([name, { runs, before, saved }]) => [
    name,
    count(runs),
    count(saved),
    percent(saved, before),
    bar(saved, most),
  ]);
  return section([title, unit, "saved", "share"], rows, [1, 2, 3]);
}

function sessionsSection(sessions: Statistics["sessions"]): string[] {
  const rows = sessions
    .slice(0, ROWS)
    .map(({ day, agent, session, requests, saved, before, thinnings, rereads }) => [
      `${day} ${agent} ${session.slice(-SESSION_ID_CHARS)}`,
      count(requests),
      count(saved),
      percent(saved, before),
      count(thinnings),
      count(rereads),
    ]);
  return section(["Session", "requests", "saved", "share", "thinned", "read again"], rows, [1, 2, 3, 4, 5]);
}

function report(
  { total, tools, days, conversations, sessions, patterns }: Statistics,
  unknown: UnknownToolAdvice[],
  span: number,
): string[] {
  const period = span === 1 ? "today" : `in the last ${span} days`;
  const inConversations = [
    ...sessionsSection(sessions),
    ...savingsSection(
      "Left out of conversations",
      conversations.map((row) => [row.how, row]),
      "times",
    ),
  ];
  if (total.runs === 0) return [`No commands were recorded ${period}.`, ...inConversations];
  return [
    `About ${count(total.saved)} tokens saved (${percent(total.saved, total.before)}) over ${count(total.runs)} runs ${period}.`,
    `Without pith ${count(total.before)}; with it ${count(total.after)} shown and ${count(total.recalled)} recalled.`,
    ...inConversations,
    ...savingsSection(
      "Tool",
      tools.slice(0, ROWS).map((row) => [row.tool, row]),
    ),
    ...savingsSection(
      "Day",
      days.slice(-CHART_DAYS).map((row) => [row.day, row]),
    ),
    ...section(
      ["Pattern", "condensed", "recalled", "share"],
      patterns
        .slice(0, ROWS)
        .map(({ pattern, runs, recalled }) => [
          pattern,
          count(runs),
          count(recalled),
          percent(recalled, runs),
        ]),
      [1, 2, 3],
    ),
    ...unknownSection(unknown.slice(0, ROWS)),
  ];
}

async function stats({ days, project, json }: Options): Promise<void> {
  const pith = openPith();
  pith.notices.forEach(notice);
  const figures = statistics(pith.store, { days, thisProject: project });
  const unknown = adviseOn(pith.installation, figures.unknown, await pith.loadRegistry());
  if (json) printJson({ ...figures, unknown });
  else print(`${report(figures, unknown, days).join("\n")}\n`);
}

export function define(command: Command): void {
  command
    .option("--days <count>", "how far to look back", wholeNumber(1, 366), 30)
    .option("--project", "only this project")
    .option("--json", "print the figures as JSON")
    .action(stats);
}
