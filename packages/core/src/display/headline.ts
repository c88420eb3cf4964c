// The first and last lines of a display.

import { UNKNOWN_LABEL } from "../command/inspect.js";
import { HEADLINE_WIDTH } from "../limits.js";
import { GENERIC_PATTERN } from "../pack.js";
import { isError, isSpecific } from "../problem-kinds.js";
import type { PatternReport } from "../read/report-builder.js";
import { says } from "../read/words.js";
import { clip, counted } from "../text/size.js";
import type { Assessment } from "../verdict/assessment.js";
import { describeChange } from "../verdict/snapshot.js";
import { failsOnWarnings, hasErrors, hasTotals } from "../verdict/trust.js";
import { type Analysis, isOnlyText } from "./analysis.js";
import type { VerdictPart } from "./parts.js";

const CAUSE_WIDTH = 100;
const NAMED_IN_HEADLINE = 3;

type Headline = Pick<VerdictPart, "text" | "cause" | "after">;

function labelOf({ pattern }: PatternReport): string {
  return pattern.label ?? pattern.name;
}

function labelled(report: PatternReport): string {
  return `${labelOf(report)}: ${report.summary}`;
}

function totalsOf(reports: readonly PatternReport[], describe = labelled): string {
  return clip(reports.map(describe).join("; "), HEADLINE_WIDTH);
}

export function summaryOf({ inHeadline }: Assessment): string | undefined {
  return inHeadline.length > 1 ? inHeadline.map(labelled).join("; ") : inHeadline[0]?.summary;
}

/** Names the first error, for a failure that no tool's totals describe. */
function describeCause({ problems }: Assessment, opening: string): Headline {
  const errors = problems.filter(isError);
  const first = errors.find(isSpecific) ?? errors.find(({ name }) => name !== undefined);
  if (first) {
    const { name, file, line } = first;
    return {
      text: `${opening} first error ${name ? "in" : "at"}`,
      cause: { name: name && clip(name, CAUSE_WIDTH), file, line },
    };
  }
  // With several vague errors, quote only one that a pack found. The program may have recovered from the others.
  const only = errors.length === 1 ? errors[0] : errors.find(({ pattern }) => pattern !== GENERIC_PATTERN);
  return { text: `${opening} ${only ? clip(only.message, CAUSE_WIDTH) : "cause not recognised"}` };
}

/** Whether the summary starts with the number of errors, as in "3 broke", where the word is not one that pith knows. */
function opensWithErrorCount({ pattern, summary = "", problems }: PatternReport): boolean {
  const count = /^(\d+) (?!pass)/.exec(summary)?.[1];
  return pattern.checks !== undefined && Number(count) === problems.filter(isError).length;
}

/** Whether the summary describes the failure. It may list only passes, if the tool failed after its tests. */
function tellsOfFailure({ commandInfo, assessment }: Analysis, report: PatternReport): boolean {
  if (says("trouble", report.summary ?? "")) return true;
  if (hasErrors(report)) return report.pattern.category === "lint" || opensWithErrorCount(report);
  const isAboutWarnings = report.pattern.category === "lint" || /^\d+ warning/.test(report.summary ?? "");
  return isAboutWarnings && !assessment.tools.some(hasErrors) && failsOnWarnings(commandInfo, report);
}

function describeSteps(titles: readonly string[]): string {
  if (titles.length === 1) return `step "${titles[0]}" failed`;
  const named = titles.slice(0, NAMED_IN_HEADLINE).map((title) => `"${clip(title, CAUSE_WIDTH / 2)}"`);
  const others = titles.length - named.length;
  return `steps ${named.join(", ")}${others > 0 ? ` and ${others} more` : ""} failed`;
}

/** The programs that may have failed, leaving out any whose trusted report has no errors. */
function suspectsOf({ commandInfo, assessment }: Analysis): string {
  const cleared = assessment.trusted.filter((report) => !hasErrors(report)).map(labelOf);
  const suspects = commandInfo.tools.filter((tool) => !cleared.some((label) => label.split(" ")[0] === tool));
  return [...new Set(suspects)].slice(-NAMED_IN_HEADLINE).join(" or ") || commandInfo.label;
}

/** What failed comes first, and what went well comes after it. */
function describeFailure(analysis: Analysis, reports: readonly PatternReport[]): Headline {
  const { commandInfo, assessment, results, documents } = analysis;
  const steps = results.failedTitles.length > 0 ? describeSteps(results.failedTitles) : undefined;
  const failing = reports.filter((report) => tellsOfFailure(analysis, report));
  const after = totalsOf(reports.filter((report) => !failing.includes(report))) || undefined;
  const suspects = suspectsOf(analysis);
  if (failing.length === 0) return { ...describeCause(assessment, `${steps ?? suspects}:`), after };

  // Many tools print messages in the same format, so without totals, use the command's name instead of the pattern's.
  const isUnknownCommand =
    commandInfo.matched.length === 0 && !results.hasSteps && !documents && suspects !== UNKNOWN_LABEL;
  const totals = totalsOf(failing, (report) =>
    isUnknownCommand && !hasTotals(report) ? `${suspects}: ${report.summary}` : labelled(report),
  );
  const text = steps ? `${steps}: ${totals}` : totals;
  const isComplete = assessment.isExplained && failing.some(({ problems }) => problems.length > 0);
  return { ...(isComplete ? { text } : describeCause(assessment, `${text};`)), after };
}

function describeRun(analysis: Analysis): Headline {
  const { commandInfo, assessment, results, size, documents } = analysis;
  const { verdict, inHeadline } = assessment;
  // A printed file may hold the totals of an earlier run. They say nothing about this command.
  const reports = verdict === "failed" || !isOnlyText(analysis) ? inHeadline : [];
  if (verdict === "failed" || results.hasFailedStep) return describeFailure(analysis, reports);
  if (reports.length > 0) {
    const withErrorsFirst = reports.toSorted((a, b) => Number(hasErrors(b)) - Number(hasErrors(a)));
    return { text: totalsOf(withErrorsFirst) };
  }
  const form = documents?.isData ? "JSON, as records" : "output";
  return { text: `${commandInfo.label}: ${Math.ceil(size / 1024)} KiB of ${form}` };
}

function markOf(analysis: Analysis): VerdictPart["mark"] {
  const { assessment, results } = analysis;
  const { verdict, toolsFoundErrors, inHeadline } = assessment;
  if (verdict === "failed") return verdict;
  if (isOnlyText(analysis)) return undefined;
  // Error lines in a log are shown, but only a tool's own report justifies a mark.
  const isReported = toolsFoundErrors || results.hasFailedStep || inHeadline.length > 0;
  return verdict === "passed" || (verdict === "problems" && isReported) ? verdict : undefined;
}

export function verdictPart(analysis: Analysis): VerdictPart {
  const { end, snapshot } = analysis;
  const mark = markOf(analysis);
  const status = [end.exitCode !== null && `exit ${end.exitCode}`, end.signal]
    .filter((part) => part)
    .join(", ");
  return {
    kind: "verdict",
    mark,
    ...describeRun(analysis),
    status: mark === "passed" || status === "" ? undefined : status,
    change: describeChange(end.previous, snapshot),
  };
}

export function footer({ results, end, documents }: Analysis): string {
  const caveats = [
    end.partial && "partial",
    documents?.isReport && "the rest of the report is left out",
    documents?.isBroken && "the document breaks off",
    end.remark,
  ];
  const remarks = caveats.filter((part) => part).join("; ");
  const extent =
    counted(documents?.lineCount ?? results.numberOf(results.lastId), "line") + (remarks && ` (${remarks})`);
  const ways = documents?.hasPaths ? "--path PATH | WORDS" : "FROM-TO | WORDS";
  return end.runId ? `${extent}: pith recall ${end.runId} [${ways}]` : `${extent} in all`;
}
