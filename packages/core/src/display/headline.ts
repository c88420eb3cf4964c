// The first and last lines of a display.
import type { PatternReport } from "../claims/report-builder.js";
import { isContentOrData } from "../command/inspect.js";
import { GENERIC_PATTERN } from "../pack.js";
import { isError, isSpecific } from "../problem-kinds.js";
import { clip, counted } from "../text/size.js";
import type { Assessment } from "../verdict/assessment.js";
import { describeChange } from "../verdict/snapshot.js";
import type { Analysis } from "./analysis.js";
import type { VerdictPart } from "./parts.js";

const HEADLINE_WIDTH = 300;
const CAUSE_WIDTH = 100;

function labelled({ pattern, summary }: PatternReport): string {
  return `${pattern.label ?? pattern.name}: ${summary}`;
}

export function summaryOf({ inHeadline }: Assessment): string | undefined {
  return inHeadline.length > 1 ? inHeadline.map(labelled).join("; ") : inHeadline[0]?.summary;
}

/** Says what failed, where no tool's totals do. */
function describeFailure({ problems }: Assessment, opening: string): Pick<VerdictPart, "text" | "cause"> {
  const errors = problems.filter(isError);
  const first = errors.find(isSpecific) ?? errors.find(({ name }) => name !== undefined);
  if (first) {
    const { name, file, line } = first;
    return {
      text: `${opening} first error ${name ? "in" : "at"}`,
      cause: { name: name && clip(name, CAUSE_WIDTH), file, line },
    };
  }
  // Of several lines that only say "error" and that no pack knows, any may be a thing that the program got over.
  const only = errors.length === 1 ? errors[0] : errors.find(({ pattern }) => pattern !== GENERIC_PATTERN);
  return { text: `${opening} ${only ? clip(only.message, CAUSE_WIDTH) : "cause not recognised"}` };
}

function describeRun({
  commandInfo,
  assessment,
  results,
  size,
  documents,
}: Analysis): Pick<VerdictPart, "text" | "cause"> {
  const { verdict, inHeadline, isExplained } = assessment;
  const { failedStep } = results;
  // What a file says of some earlier run is no verdict on the command that printed it.
  const isOwnReport = verdict === "failed" || !isContentOrData(commandInfo.category);
  const totals = isOwnReport ? clip(inHeadline.map(labelled).join("; "), HEADLINE_WIDTH) : "";
  if (verdict !== "failed" && !failedStep) {
    const amount = `${Math.ceil(size / 1024)} KiB`;
    const extent = documents?.isData ? `${amount} of JSON, as records` : `excerpt of ${amount}`;
    return { text: totals || `${commandInfo.label}: ${extent}` };
  }
  const step = failedStep?.kind === "package" ? undefined : failedStep?.title;
  const subject = step === undefined ? commandInfo.label : `step "${step}" failed`;
  if (totals === "") return describeFailure(assessment, `${subject}:`);
  const text = step === undefined ? totals : `${subject}: ${totals}`;
  const saysWhatFailed = isExplained && inHeadline.some(({ problems }) => problems.length > 0);
  return saysWhatFailed ? { text } : describeFailure(assessment, `${text};`);
}

function markOf({ commandInfo, assessment, results }: Analysis): VerdictPart["mark"] {
  const { verdict, toolsFoundErrors, inHeadline } = assessment;
  if (verdict === "failed") return verdict;
  if (isContentOrData(commandInfo.category)) return undefined;
  // Error lines in a log are shown, but only a tool's own report justifies a mark.
  const isReported = toolsFoundErrors || results.failedStep !== undefined || inHeadline.length > 0;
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
  const caveats = [end.partial && "partial", documents?.isBroken && "the document breaks off", end.remark];
  const remarks = caveats.filter((part) => part).join("; ");
  const extent = counted(documents?.lineCount ?? results.lineCount, "line") + (remarks && ` (${remarks})`);
  const ways = documents?.hasPaths ? "--path PATH | WORDS" : "FROM-TO | WORDS";
  return end.runId ? `${extent}: pith recall ${end.runId} [${ways}]` : `${extent} in all`;
}
